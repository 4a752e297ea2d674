/// The URLs of generated files. Most are in one folder, out of the way of the author's.
package enum SiteURL {
    package static let home = "index.html"
    package static let themeFolder = "pb/"
    package static let searchFolder = "pb/search/"
    package static let contents = "pb/contents.html"
    package static let contentsScript = "pb/all-contents.js"
    package static let catalogue = "pb/patterns.html"
    package static let typeIndex = "pb/types.html"
    package static let subjectIndex = "pb/subjects.html"
    package static let key = "pb/key.html"
    /// Exports that the home page offers, where the book publishes them.
    package static let downloads = ["book.pdf", "book.epub"]
    package static let notFound = "404.html"
    package static let sitemap = "sitemap.xml"
    package static let feed = "feed.xml"
    package static let llmsIndex = "llms.txt"
    package static let llmsFullText = "llms-full.txt"

    /// The Markdown copy that stands beside a chapter's page.
    package static func markdownCopy(of page: String) -> String {
        (page.hasSuffix(".html") ? String(page.dropLast(".html".count)) : page) + ".md"
    }

    /// The files that a host tries for a path.
    package static func servedFor(_ path: String) -> [String] {
        [path, Path.join(path, home), path + ".html"]
    }
}
