import BookModel
import HTMLRenderer
import Host

/// A book's chapters as valid markup that needs nothing else.
///
/// Every id is unique in the whole book, and every link inside the book is `#` and an id that
/// exists.
struct Manuscript {
    struct Chapter {
        /// It has the chapter's id, with which all ids inside it start.
        var article: Element
        var id: String
        var context: PageContext
    }

    private(set) var chapters: [Chapter] = []
    private(set) var index: BookIndex?
    /// For each id, the id of the chapter that has it.
    private(set) var owners: [String: String] = [:]

    init(_ book: ExportedBook, medium: ContentOptions.Medium, embedder: Embedder) throws(FileError)
    {
        let pairs = book.pages.enumerated().map { ($0.element.context.url, "c\($0.offset + 1)") }
        let ids = Dictionary(pairs) { first, _ in first }
        for ((content, context), (_, id)) in zip(book.pages, pairs) {
            var options = ContentOptions(medium: medium, idPrefix: id + "-") {
                Self.href(to: $0, chapterIDs: ids)
            }
            options.linksToKey = ids[SiteURL.key] != nil
            let html = ContentWriter.chapter(
                content, in: context, options: options, words: book.theme.words)
            let written = Self.article(html, id: id, context: context, words: book.theme.words)
            var article = try embedder.embedding(written) ?? written
            article.update { element in
                guard let wanted = element["id"].map(Self.validID) else { return }
                element["id"] = wanted.hasPrefix(id) && owners[wanted] == nil ? wanted : nil
                if let granted = element["id"] { owners[granted] = id }
            }
            chapters.append(Chapter(article: article, id: id, context: context))
        }
        chapters = chapters.map { chapter in
            var linked = chapter
            linked.article.updateLinks { id in
                // A link to an anchor that is gone still leads to its chapter.
                let candidates = [Self.validID(id), String(id.prefix { $0 != "-" })]
                return Href.fragment(candidates.first { owners[$0] != nil } ?? chapter.id)
            }
            return linked
        }
        index = BookIndex(of: book, in: self)
        if index != nil { owners[BookIndex.id] = BookIndex.id }
    }

    private static func article(_ html: ChapterHTML, id: String, context: PageContext, words: Words)
        -> Element
    {
        let tidier = Tidier(idPrefix: id + "-")
        var title = Element("h1", nodes: tidier.line(of: html.title))
        title["id"] = html.titleID
        let number = context.number.map { words["chapter", name: $0] }
        let place = [number, context.part].compactMap { $0 }.joined(separator: " · ")
        let opening = Element(
            "header", ["class": "pb-opening"],
            holding: [
                place.isEmpty ? nil : Element("p", ["class": "pb-place"], text: place), title,
            ])
        let body = tidier.blocks(of: html.body)
        return Element(
            "article", ["id": id, "class": "pb-chapter"], nodes: [.element(opening)] + body)
    }

    private static func href(to target: LinkTarget, chapterIDs: [String: String]) -> String? {
        switch target {
        case .page(let url, let anchor, _):
            chapterIDs[url].map { id in Href.fragment(anchor.map { id + "-" + $0 } ?? id) }
        case .file(let url, let suffix): Referent.href(ofFile: url) + suffix.drop { $0 != "#" }
        case .image(let url, _, _, _): Referent.href(ofFile: url)
        case .missing: nil
        }
    }

    private static func validID(_ id: String) -> String {
        id.split(omittingEmptySubsequences: false, whereSeparator: \.isWhitespace).joined(
            separator: "_")
    }
}

extension Element {
    /// Gives each link to an id the URL that `href` makes of that id.
    mutating func updateLinks(_ href: (String) -> String) {
        update { element in
            for attribute in ["href", "xlink:href"] {
                guard let written = element[attribute], written.hasPrefix("#"),
                    case .id(let id) = Referent(written)
                else { continue }
                element[attribute] = href(id)
            }
        }
    }
}
