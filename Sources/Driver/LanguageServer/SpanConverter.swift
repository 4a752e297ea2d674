import BookBuilder
import BookModel

/// Gives a book's spans as the client counts them. It splits each file into lines once.
struct SpanConverter {
    private let documents: Documents
    private var files: [String: SourceLines] = [:]

    init(_ documents: Documents) {
        self.documents = documents
    }

    mutating func location(of span: SourceSpan, in book: OpenBook) -> LSP.Location {
        let path = book.realPath(of: span.file)
        return LSP.Location(
            uri: documents.uri(of: path),
            range: documents.encoding.range(of: span, in: lines(at: path)))
    }

    /// The notes that have no place, and the fix, follow the message.
    mutating func diagnostic(for finding: Finding, in book: OpenBook) -> LSP.Diagnostic {
        let diagnostic = finding.diagnostic
        let related = diagnostic.notes.compactMap { note in
            note.span.map {
                LSP.Diagnostic.Related(location: location(of: $0, in: book), message: note.message)
            }
        }
        let lines =
            [diagnostic.message] + diagnostic.notes.filter { $0.span == nil }.map(\.message)
            + (diagnostic.fix.map { ["fix: " + $0.message] } ?? [])
        return LSP.Diagnostic(
            range: location(of: diagnostic.span, in: book).range,
            severity: finding.severity == .error ? 1 : 2, code: diagnostic.rule.rawValue,
            message: lines.joined(separator: "\n"),
            relatedInformation: related.isEmpty ? nil : related)
    }

    mutating func textEdit(for edit: Fix.Edit, in book: OpenBook) -> (uri: String, LSP.TextEdit) {
        let place = location(of: edit.span, in: book)
        let bytes = lines(at: book.realPath(of: edit.span.file)).replacement(for: edit)
        return (
            place.uri,
            LSP.TextEdit(range: place.range, newText: String(decoding: bytes, as: UTF8.self))
        )
    }

    private mutating func lines(at path: String) -> SourceLines {
        let lines = files[path] ?? documents.lines(at: path)
        files[path] = lines
        return lines
    }
}
