import BookModel
import HTMLRenderer

/// A line of an export's contents.
struct ContentsLine {
    var title: String
    var number: String?
    /// A part, or a folder without a page, has none.
    var id: String?
    var children: [ContentsLine] = []

    /// A part holds the entries that follow it. An entry that leads nowhere is left out.
    static func all(of book: ExportedBook, in manuscript: Manuscript, withSections: Bool)
        -> [ContentsLine]
    {
        var unlisted = Dictionary(manuscript.chapters.map { ($0.context.url, $0) }) { first, _ in
            first
        }
        func line(for entry: ContentsEntry) -> ContentsLine {
            let chapter = entry.url.flatMap { unlisted.removeValue(forKey: $0) }
            let children = lines(for: entry.children)
            let sections = withSections && children.isEmpty ? chapter?.sections ?? [] : []
            return ContentsLine(
                title: entry.title, number: entry.number, id: chapter?.id,
                children: sections + children)
        }
        func lines(for entries: [ContentsEntry]) -> [ContentsLine] {
            var lines: [ContentsLine] = []
            var isInPart = false
            for entry in entries {
                if entry.kind == .part || entry.kind == .separator { isInPart = false }
                let line = line(for: entry)
                if !isInPart {
                    lines.append(line)
                } else if line.leadsSomewhere {
                    lines[lines.count - 1].children.append(line)
                }
                if entry.kind == .part { isInPart = true }
            }
            return lines.filter(\.leadsSomewhere)
        }
        let listed = lines(for: book.contents)
        // The home page comes first, whether or not the author's list has it.
        let front = manuscript.chapters.prefix {
            unlisted[$0.context.url] != nil && $0.context.url != SiteURL.key
        }
        let key = unlisted[SiteURL.key].map { ContentsLine(title: $0.context.title, id: $0.id) }
        let index = manuscript.index.map { ContentsLine(title: $0.title, id: BookIndex.id) }
        return front.map { ContentsLine(title: $0.context.title, id: $0.id) } + listed
            + [key, index].compactMap { $0 }
    }

    private var leadsSomewhere: Bool { id != nil || !children.isEmpty }

    /// `label` gives what a line shows, which is then made a link.
    static func list(_ lines: [ContentsLine], label: (ContentsLine) -> [ExportNode]) -> Element {
        let items = lines.map { line in
            let head =
                line.id.map { Element("a", ["href": Href.fragment($0)], nodes: label(line)) }
                ?? Element("span", ["class": "pb-part"], nodes: label(line))
            return Element(
                "li",
                holding: [head, line.children.isEmpty ? nil : list(line.children, label: label)])
        }
        return Element("ol", holding: items)
    }
}

extension Manuscript.Chapter {
    fileprivate var sections: [ContentsLine] {
        article.elements.filter { $0.name == "h2" && $0["id"] != nil && !$0.text.isBlank }
            .map { ContentsLine(title: $0.text, id: $0["id"]) }
    }
}
