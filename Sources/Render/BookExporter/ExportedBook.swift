import BookModel
import Foundation
import HTMLRenderer
import SequenceAlgorithms

/// All that an export is made from.
///
///     ContentWriter --> libxml2 --> Tidier --> Manuscript --> EPUB, or one HTML file --> PDF
package struct ExportedBook: Sendable {
    package var info: BookInfo
    package var theme: Theme
    package var contents: [ContentsEntry]
    /// The date of the newest chapter, in RFC 3339 form.
    package var date: String?
    /// In reading order.
    package var pages: [(content: ChapterContent, context: PageContext)]
    /// Paths on disk, by URL in the site.
    package var files: [String: String]
    /// What the index is made from.
    package var subjects: [IndexEntry] = []
    package var types: [IndexEntry] = []

    package init(
        info: BookInfo, theme: Theme, contents: [ContentsEntry], date: String?,
        pages: [(content: ChapterContent, context: PageContext)], files: [String: String]
    ) {
        self.info = info
        // Where the book names no author, its chapters may.
        if info.authors.isEmpty {
            self.info.authors = pages.flatMap(\.content.chapter.frontMatter.authors).distinct()
        }
        self.theme = theme
        self.contents = contents
        self.date = date
        self.pages = pages
        self.files = files
    }

    var languageTag: String { info.language.split(separator: "_").joined(separator: "-") }
    var direction: String { theme.isRightToLeft ? "rtl" : "ltr" }

    /// In UTC. The formats require a date, and the current time would make each export differ from
    /// the last.
    var modified: String {
        date.flatMap { try? Date($0, strategy: .iso8601) }?.formatted(.iso8601)
            ?? "2000-01-01T00:00:00Z"
    }
}
