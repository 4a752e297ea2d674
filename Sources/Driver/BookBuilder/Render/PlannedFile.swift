import BookModel
import Host

/// How to make one file of the site, other than a chapter's page.
struct PlannedFile: Sendable {
    var url: String
    /// The hash of all that the file is made from, where it takes long enough to make to be worth
    /// one.
    var key: Lazy<ContentHash>?
    /// Throws a `Diagnostic` for a fault in the book.
    var make: @Sendable () throws -> SiteFile
}

extension PlannedFile {
    init(_ file: SiteFile) {
        self.init(url: file.url) { file }
    }

    init(copying copy: CopiedFile, askedAt span: SourceSpan, in location: BookLocation) {
        self.init(url: copy.url) {
            let bytes = location.read(copy.file).mapError {
                Diagnostic(.linkBroken, "'\(copy.file)' \($0)", at: span)
            }
            return SiteFile(url: copy.url, bytes: try bytes.get())
        }
    }
}
