import BookModel
import ByteText
import Foundation

/// Maps the lines that a tool names in our temporary files back to the book, and removes the
/// temporary paths from its messages.
struct SourceMap {
    /// Of a long output, only this many lines at each end are read, and each is cut short.
    private static let linesRead = 200
    private static let lineLengthRead = 500

    private let files: [(name: String, code: MappedText)]
    let folder: String
    /// Where a message goes that names no line.
    let whole: SourceSpan

    /// The first file is meant where a tool names none.
    init(files: [(name: String, code: MappedText)], folder: String, whole: SourceSpan) {
        self.files = files
        self.folder = folder
        self.whole = whole
    }

    /// Reads the groups `file`, `line` and `column`. Nil for a place that is not the book's.
    func span(of match: TextPattern.Match) -> SourceSpan? {
        let name = match["file"].map(Path.name)
        guard let code = files.first(where: { name == nil || $0.name == name })?.code,
            let number = match["line"].flatMap({ Int($0) })
        else { return nil }
        let lines = code.lineRanges
        guard let line = lines.prefix(max(number, 0)).last else { return nil }
        let column =
            match["column"].flatMap { Int($0) } ?? code[line].text.utf8.prefix(while: \.isBlank)
            .count + 1
        let lineEnd = line.upperBound - 1
        return code.span(
            at: number > lines.count ? lineEnd : min(line.lowerBound + max(column, 1) - 1, lineEnd))
    }

    /// Without our folder's name, colours and empty lines.
    func lines(of bytes: [UInt8]) -> [String] {
        let lines = String(decoding: bytes, as: UTF8.self)
            .replacingOccurrences(of: folder + "/", with: "").replacingOccurrences(
                of: folder, with: "."
            )
            .printedLines.filter { !$0.isEmpty }
        return
            (lines.prefix(Self.linesRead) + lines.dropFirst(Self.linesRead).suffix(Self.linesRead))
            .map { String($0.prefix(Self.lineLengthRead)) }
    }

    /// Whether the book's code has this text itself.
    func hasCode(_ text: String) -> Bool { files.contains { $0.code.text.contains(text) } }

    /// A tool's message, without the lines of code that it quotes.
    func messageLines(of bytes: [UInt8]) -> [String] {
        let code = Set(files.flatMap { $0.code.text.printedLines.map(\.trimmed) })
        return lines(of: bytes).filter {
            !code.contains(String($0.trimmingPrefix(/[\s>]*\d+\s*\|/)).trimmed)
        }
    }

    func text(of bytes: [UInt8]) -> String {
        lines(of: bytes).map { $0 + "\n" }.joined()
    }
}

extension TextPattern.Match {
    /// The groups `message` and `detail` as one line, or else all that matched.
    var message: String {
        [self["message"] ?? whole, self["detail"]].compactMap { part in
            part?.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        }
        .joined(separator: ": ")
    }
}
