import BookModel
import ByteText
import Synchronization

/// A file that the author would edit. Its last line always ends in a line feed.
final class SourceFile: Sendable {
    let name: String
    let bytes: [UInt8]
    let lines: LineTable
    /// Places are asked for in the order of the text, so this saves most searches.
    private let latestLine = Atomic(1)

    init(_ content: [UInt8], name: String) throws(Diagnostic) {
        guard content.count <= Limits.chapterBytes else {
            throw Diagnostic(
                .limit, "this file is larger than \(Limits.chapterBytes >> 20) MiB",
                at: SourceSpan(file: name),
                fix: Fix("split it into smaller files"))
        }
        var bytes = Array(try String(source: content, file: name).utf8)
        if bytes[at: bytes.count - 1] != "\n" { bytes.append(UInt8(ascii: "\n")) }
        self.name = name
        self.bytes = bytes
        lines = LineTable(bytes)
    }

    convenience init(reading name: String, with read: (String) -> Result<[UInt8], AccessFailure>)
        throws(Diagnostic)
    {
        let content = read(name).mapError {
            Diagnostic(.encoding, "this file \($0)", at: SourceSpan(file: name))
        }
        try self.init(content.get(), name: name)
    }

    func span(from start: Int, to end: Int) -> SourceSpan {
        SourceSpan(file: name, start: position(of: start), end: position(of: max(start, end)))
    }

    func position(of offset: Int) -> SourcePosition {
        let offset = min(offset, bytes.count - 1)
        var line = latestLine.load(ordering: .relaxed)
        if offset > lines.end(of: line) { line += 1 }
        if offset < lines.start(of: line) || offset > lines.end(of: line) {
            line = lines.line(at: offset)
        }
        latestLine.store(line, ordering: .relaxed)
        return SourcePosition(line: line, column: offset - lines.start(of: line) + 1)
    }
}
