import BookModel
import Mustache

/// What templates know as `page`.
struct PageData {
    let url: String
    let root: String
    private(set) var members: [String: MustacheValue]
    /// A cache, by the target's URL. The index of a large book's types links to every page many
    /// times.
    private var relativePaths: [String: String] = [:]

    init(_ page: PageContext, book: BookInfo, words: Words) {
        let root = book.fixedRoot(ofPageAt: page.url) ?? Href.root(from: page.url)
        func neighbour(_ entry: ContentsEntry?) -> MustacheValue {
            guard let entry, let url = entry.url else { return .null }
            return [
                "title": .string(entry.title), "number": .init(entry.number),
                "href": .string(root + Href.path(url)),
            ]
        }
        self.root = root
        url = page.url
        members = [
            "title": .string(page.title),
            "address": .string(Href.path(page.url)),
            "root": .string(root),
            "url": .init(book.url(of: page.url)),
            "description": .init(book.description),
            "number": .init(page.number),
            "label": .init(page.number.map { words["chapter", name: $0] }),
            "part": .init(page.part),
            "previous": neighbour(page.previous),
            "next": neighbour(page.next),
            "editURL": .init(page.editURL.map(Href.asWritten)),
            "contents": .string(
                ContentsList.html(of: page.neighbourhood, root: root, current: page.url)),
            "isHome": .bool(page.url == SiteURL.home),
            "hasBookTitle": .bool(page.title == book.title),
        ]
        addSwitchers(of: page, in: book)
    }

    subscript(name: String) -> MustacheValue? {
        get { members[name] }
        set { members[name] = newValue }
    }

    mutating func setOutline(_ headings: [(title: String, id: String, isSubsection: Bool)]) {
        // An outline needs at least two headings.
        self["hasOutline"] = .bool(headings.count > 1)
        self["outline"] = .list(
            headings.map {
                [
                    "title": .string($0.title), "href": .string(Href.fragment($0.id)),
                    "isSubsection": .bool($0.isSubsection),
                ]
            })
    }

    mutating func links(to mentions: [PageMention]) -> MustacheValue {
        .list(mentions.map { ["title": .string($0.title), "href": .string(href(to: $0))] })
    }

    mutating func href(to mention: PageMention) -> String {
        if mention.url == url, mention.anchor != nil { return Href.fragment(mention.anchor) }
        let path = relativePaths[mention.url] ?? Href.relativePath(to: mention.url, from: url)
        relativePaths[mention.url] = path
        return path + Href.fragment(mention.anchor)
    }
}
