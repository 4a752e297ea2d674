import BookModel
import Mustache

extension PageData {
    /// The order in which pattern books have them. A book's own categories follow, by name.
    private static let usualCategories = [
        "creational", "structural", "behavioural", "architectural",
    ]

    mutating func addCatalogue(_ entries: [CatalogueEntry], words: Words) {
        let titles = Dictionary(entries.map { ($0.pattern.name, $0.pattern.title) }) { first, _ in
            first
        }
        let groups = Dictionary(
            grouping: entries.sorted { $0.pattern.name < $1.pattern.name }, by: \.pattern.category)
        let usual = Self.usualCategories
        var outline: [(title: String, id: String, isSubsection: Bool)] = []
        var categories: [MustacheValue] = []
        for name in usual + groups.keys.filter({ !usual.contains($0) }).sorted() {
            guard let members = groups[name] else { continue }
            let title = words.all["category-" + name] ?? name.capitalisingFirst
            let id = "pb-category-\(categories.count + 1)"
            outline +=
                [(title, id, false)] + members.map { ($0.pattern.title, $0.pattern.name, true) }
            let patterns = members.map { pattern($0, titles: titles) }
            categories.append([
                "title": .string(title), "id": .string(id), "patterns": .list(patterns),
            ])
        }
        self["categories"] = .list(categories)
        setOutline(outline)
    }

    /// Only the related patterns that the book shows are named: there is nowhere to send a reader
    /// for the others.
    private mutating func pattern(_ entry: CatalogueEntry, titles: [String: String])
        -> MustacheValue
    {
        let related = entry.pattern.related.compactMap { name in
            titles[name].map { PageMention(title: $0, url: url, anchor: name) }
        }
        return [
            "name": .string(entry.pattern.name),
            "title": .string(entry.pattern.title),
            "href": .init(entry.ownChapter.map { href(to: $0) }),
            "intent": .string(entry.pattern.intent),
            "roles": .list(entry.pattern.roles.map(MustacheValue.string)),
            "roleTitles": .list(entry.pattern.roles.map { .string($0.inWords.capitalisingFirst) }),
            "sketch": .string(PatternSketch.svg(of: entry.pattern)),
            "mentions": links(to: entry.mentions),
            "related": links(to: related),
            "hasRelated": .bool(!related.isEmpty),
        ]
    }
}

extension CatalogueEntry {
    /// The chapter that is named after the pattern, by its title or by its file. If none is,
    /// the first that shows it.
    fileprivate var ownChapter: PageMention? {
        func letters(_ text: some StringProtocol) -> String { text.lowercased().filter(\.isLetter) }
        let names = [letters(pattern.name), letters(pattern.title)]
        func fileName(of mention: PageMention) -> String {
            let isIndex = Path.name(of: mention.url) == SiteURL.home
            let path = isIndex ? Path.folder(of: mention.url) : Path.droppingExtension(mention.url)
            return letters(Path.name(of: path))
        }
        return mentions.first { names.contains(letters($0.title)) }
            ?? mentions.first { names.contains(fileName(of: $0)) }
            ?? mentions.first { names.contains(where: letters($0.title).contains) }
            ?? mentions.first
    }
}
