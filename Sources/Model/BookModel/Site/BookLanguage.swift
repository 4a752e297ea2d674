/// One of the languages that a book is published in.
package struct BookLanguage: Hashable, Encodable, Sendable {
    package var tag: String
    /// In the language itself.
    package var name: String
    /// The folder of the site that its pages are in: the empty path for the original.
    package var folder: String

    package init(tag: String, name: String, folder: String) {
        self.tag = tag
        self.name = name
        self.folder = folder
    }

    package static func isRightToLeft(_ tag: String) -> Bool {
        let subtags = tag.lowercased().split { $0 == "-" || $0 == "_" }
        if subtags.contains("latn") { return false }
        return subtags.contains("arab") || subtags.first.map(rightToLeftLanguages.contains) == true
    }

    private static let rightToLeftLanguages: Set<Substring> = [
        "ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi",
    ]
}

/// A chapter's page in one of the book's languages.
package struct PageAlternate: Hashable, Sendable {
    /// From that language's folder.
    package var url: String
    /// Whether it only shows the original's text.
    package var isFallback: Bool

    package init(url: String, isFallback: Bool) {
        self.url = url
        self.isFallback = isFallback
    }
}
