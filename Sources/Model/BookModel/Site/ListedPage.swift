/// A page as the sitemap, the feed and `llms.txt` list it.
package struct ListedPage: Hashable, Sendable {
    package var title: String
    package var url: String
    package var description: String?
    /// In RFC 3339 form.
    package var date: String?
    package var authors: [String]

    package init(
        title: String, url: String, description: String? = nil, date: String? = nil,
        authors: [String] = []
    ) {
        self.title = title
        self.url = url
        self.description = description
        self.date = date
        self.authors = authors
    }
}
