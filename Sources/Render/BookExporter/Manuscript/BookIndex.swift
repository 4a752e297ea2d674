import BookModel
import HTMLRenderer

/// The index at the back: a book's subjects and its types, in one alphabetical list.
struct BookIndex {
    private struct Entry {
        var name: String
        var isType: Bool
        var places: [(id: String, title: String)]
    }

    static let id = "index"

    let title: String
    private let letters: [IndexLetter<Entry>]

    /// Nil if there is nothing to list. A place that the export leaves out, as it does hidden
    /// lines, is not listed.
    init?(of book: ExportedBook, in manuscript: Manuscript) {
        let chapterIDs = Dictionary(manuscript.chapters.map { ($0.context.url, $0.id) }) {
            first, _ in first
        }
        func entry(_ listed: IndexEntry, isType: Bool) -> Entry {
            let places = listed.mentions.compactMap { mention -> (id: String, title: String)? in
                guard let chapter = chapterIDs[mention.url] else { return nil }
                let id = mention.anchor.map { chapter + "-" + $0 } ?? chapter
                return manuscript.owners[id] == nil ? nil : (id, mention.title)
            }
            return Entry(name: listed.name, isType: isType, places: places)
        }
        let entries =
            book.subjects.map { entry($0, isType: false) }
            + book.types.map { entry($0, isType: true) }
        title = book.theme.words["index"]
        letters = IndexLetter.all(of: entries.filter { !$0.places.isEmpty }, by: \.name)
        if letters.isEmpty { return nil }
    }

    /// On paper a place is named by its page, and elsewhere by its chapter.
    func article(pageNumbers: [String: Int]? = nil) -> Element {
        let groups = letters.flatMap { group in
            [
                Element("p", ["class": "pb-letter"], text: group.letter),
                Element(
                    "ul", holding: group.entries.map { line(for: $0, pageNumbers: pageNumbers) }),
            ]
        }
        let opening = Element(
            "header", ["class": "pb-opening"], holding: [Element("h1", text: title)])
        return Element(
            "article", ["id": Self.id, "class": "pb-chapter"],
            holding: [opening, Element("div", ["class": "pb-index"], holding: groups)])
    }

    private func line(for entry: Entry, pageNumbers: [String: Int]?) -> Element {
        let links = entry.places.flatMap { place -> [ExportNode] in
            let label = pageNumbers?[place.id].map(String.init) ?? place.title
            return [
                .text(", "), .element(Element("a", ["href": Href.fragment(place.id)], text: label)),
            ]
        }
        return Element(
            "li",
            nodes: [.element(Element(entry.isType ? "code" : "span", text: entry.name))] + links)
    }
}
