import BookBuilder
import BookModel

/// A finding as it is shown to the user: paths from the working folder, and columns that count
/// characters.
struct ShownFinding {
    struct Place {
        var file: String
        /// From the root of the git repository, which is where code hosts start.
        var repositoryPath: String
        var start: SourcePosition
        var end: SourcePosition
        /// The line that it starts on.
        var sourceLine: [Unicode.Scalar]

        var description: String { "\(file):\(start.line):\(start.column)" }
    }

    var rule: Rule
    var severity: Severity
    var message: String
    var place: Place
    var notes: [(message: String, place: Place?)]
    var fix: Fix?

    var isMechanical: Bool { fix?.edits.isEmpty == false }

    /// The message with its notes and its fix, for formats that have one field for them all.
    var wholeMessage: String {
        let notes = notes.map { note in
            (note.place.map { "\($0.repositoryPath):\($0.start.line): " } ?? "") + note.message
        }
        return ([message] + notes + (fix.map { ["fix: " + $0.message] } ?? [])).joined(
            separator: "\n")
    }

    static func all(_ findings: [Finding], in location: BookLocation, console: Console)
        -> [ShownFinding]
    {
        var placer = Placer(location: location, console: console)
        return findings.map { finding in
            let diagnostic = finding.diagnostic
            return ShownFinding(
                rule: diagnostic.rule, severity: finding.severity, message: diagnostic.message,
                place: placer.place(diagnostic.span),
                notes: diagnostic.notes.map { ($0.message, $0.span.map { placer.place($0) }) },
                fix: diagnostic.fix)
        }
    }
}

/// Turns spans, which count bytes from the book's root, into places.
private struct Placer {
    private let location: BookLocation
    private let console: Console
    private var sources: SourceCache
    /// The line last looked at, since one long line may hold thousands of findings.
    private var recent: (span: SourceSpan, scalars: [Unicode.Scalar], columns: [Int])?

    init(location: BookLocation, console: Console) {
        self.location = location
        self.console = console
        sources = SourceCache(in: location)
    }

    mutating func place(_ span: SourceSpan) -> ShownFinding.Place {
        let path = location.absolute(span.file)
        // The start comes last, so that its line is the recent one.
        let end = position(span.end, in: span.file)
        let start = position(span.start, in: span.file)
        return ShownFinding.Place(
            file: console.display(path),
            repositoryPath: Path.relative(path, from: location.boundary), start: start,
            end: end,
            sourceLine: recent?.scalars ?? [])
    }

    private mutating func position(_ position: SourcePosition, in file: String) -> SourcePosition {
        let line = SourceSpan(file: file, line: position.line)
        if recent?.span != line {
            let scalars = Array(
                String(decoding: sources.lines(of: file)[position.line] ?? [], as: UTF8.self)
                    .unicodeScalars)
            var columns: [Int] = []
            for (index, scalar) in scalars.enumerated() {
                columns += repeatElement(index + 1, count: UTF8.width(scalar))
            }
            recent = (line, scalars, columns + [scalars.count + 1])
        }
        return SourcePosition(
            line: position.line, column: recent?.columns.prefix(position.column).last ?? 1)
    }
}
