/// What every page says about its book.
package struct BookInfo: Hashable, Encodable, Sendable {
    package var title: String
    package var description: String?
    package var authors: [String]
    package var language: String
    /// Ends in a slash.
    package var baseURL: String?
    /// The cover image's path in the site.
    package var cover: String?
    package var hasCatalogue: Bool
    package var hasTypeIndex: Bool
    package var hasSubjectIndex = false
    /// Whether a page explains the diagrams' arrows and the smells.
    package var hasKey = false
    /// Those of `SiteURL.downloads` that the site has.
    package var downloads: [String] = []
    package var hasFeed: Bool
    package var hasMarkdownCopies = false
    /// Whether each page's sidebar lists the whole contents.
    package var pagesHoldAllContents: Bool
    /// Whether a page's web URL leaves out `index.html`.
    package var hasFolderURLs = false
    /// The folder of the site that these pages are in. Their paths and `baseURL` are relative to
    /// it.
    package var folder = ""
    /// The original first. Empty for a book without translations.
    package var languages: [BookLanguage] = []
    package var versions: [BookVersion] = []

    package init(
        title: String, description: String? = nil, authors: [String] = [], language: String = "en",
        baseURL: String? = nil, cover: String? = nil, hasCatalogue: Bool = false,
        hasTypeIndex: Bool = false,
        hasFeed: Bool = false, pagesHoldAllContents: Bool = true
    ) {
        self.title = title
        self.description = description
        self.authors = authors
        self.language = language
        self.baseURL = baseURL
        self.cover = cover
        self.hasCatalogue = hasCatalogue
        self.hasTypeIndex = hasTypeIndex
        self.hasFeed = hasFeed
        self.pagesHoldAllContents = pagesHoldAllContents
    }
}
