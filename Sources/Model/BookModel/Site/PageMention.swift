/// A place in the book that a generated page points to.
package struct PageMention: Hashable, Sendable {
    package var title: String
    package var url: String
    package var anchor: String?

    package init(title: String, url: String, anchor: String? = nil) {
        self.title = title
        self.url = url
        self.anchor = anchor
    }
}

/// A pattern that the book shows, and the chapters that show it.
package struct CatalogueEntry: Hashable, Sendable {
    package var pattern: PatternDescription
    package var mentions: [PageMention]

    package init(pattern: PatternDescription, mentions: [PageMention]) {
        self.pattern = pattern
        self.mentions = mentions
    }
}

/// A type or a subject, and the places that are about it.
package struct IndexEntry: Hashable, Sendable {
    package var name: String
    package var mentions: [PageMention]

    package init(name: String, mentions: [PageMention]) {
        self.name = name
        self.mentions = mentions
    }
}
