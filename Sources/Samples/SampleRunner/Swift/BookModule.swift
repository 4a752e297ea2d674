import BookModel
import SwiftScanner

/// Code that the book supplies for its samples to import.
package struct BookModule: Sendable {
    package var name: String
    /// Where `book.yml` names it.
    package var span: SourceSpan
    package var files: [MappedText]
    /// The book's settings. A chapter's do not apply, because a module is built only once.
    package var checks: CheckSettings

    package init(name: String, span: SourceSpan, files: [MappedText], checks: CheckSettings) {
        self.name = name
        self.span = span
        self.files = files
        self.checks = checks
    }
}

extension BookModule {
    /// One for each file.
    var imports: [Imports] { files.map { Imports(in: Scan($0.text)) } }

    /// The files under names that no other module's or sample's file has, and that need no quoting.
    var namedFiles: [(name: String, code: MappedText)] {
        files.enumerated().map { ("\(name)-\($0.offset + 1).swift", $0.element) }
    }
}
