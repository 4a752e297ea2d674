import BookModel
import ByteText
import Foundation
import SequenceAlgorithms

/// Maps the lines that a tool names in our temporary files back to the book, and removes the
/// temporary paths from its messages.
struct SourceMap {
    /// Of a long output, only this many lines at each end are read, and each is cut short.
    private static let linesRead = 200
    private static let lineLengthRead = 500

    private let files: [SourceFile]
    let folder: String
    private let shared: String?
    /// Where a message goes that names no line.
    let whole: SourceSpan

    /// The first file is meant where a tool names none. `shared` holds the book's modules.
    init(files: [SourceFile], folder: String, shared: String? = nil, whole: SourceSpan) {
        self.files = files
        self.folder = folder
        self.shared = shared
        self.whole = whole
    }

    /// Reads the groups `file`, `line` and `column`. Nil for a place that is not the book's.
    func span(of match: TextPattern.Match) -> SourceSpan? {
        guard let code = file(named: match["file"])?.code,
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

    /// The first of the matches that names a place in the book.
    func span(ofFirstIn matches: [TextPattern.Match]?) -> SourceSpan? {
        matches?.lazy.compactMap(span).first
    }

    /// A tool may give only the end of a file's path. Our own folders are removed from messages, so
    /// a path that is still absolute is not the book's.
    private func file(named path: String?) -> SourceFile? {
        guard let path else { return files.first }
        guard !path.hasPrefix("/") else { return nil }
        let names = Path.names(in: path).reversed()
        let scores = files.map { Path.names(in: $0.name).reversed().sharedPrefixCount(with: names) }
        guard let best = scores.max(), best > 0 else { return nil }
        return scores.firstIndex(of: best).map { files[$0] }
    }

    /// Without our folders' names, colours and empty lines.
    func lines(of bytes: [UInt8]) -> [String] {
        var text = String(decoding: bytes, as: UTF8.self)
        for path in [folder, shared].compactMap(\.self) {
            for (old, new) in [("file://\(path)/", ""), (path + "/", ""), (path, ".")] {
                text = text.replacingOccurrences(of: old, with: new)
            }
        }
        let lines = text.printedLines.filter { !$0.isEmpty }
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
