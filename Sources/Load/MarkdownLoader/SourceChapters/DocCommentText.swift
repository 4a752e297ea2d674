import BookModel
import ByteText

/// Makes Markdown of a doc comment, which is seldom written as Markdown.
enum DocCommentText {
    /// The tags of Javadoc, Doxygen and C# that only mark the text, with what replaces each.
    private static let tags = [
        ("<p>", "\n"), ("</p>", ""), ("<summary>", ""), ("</summary>", ""), ("<remarks>", "\n"),
        ("</remarks>", ""), ("@brief ", ""),
    ]
    private static let codeTags = ["{@code ", "{@link ", "{@linkplain ", "{@literal "]

    /// Each line of `comment` ends in a line feed.
    static func markdown(of comment: MappedBytes) -> MappedBytes {
        let bytes = comment.bytes
        let lines = bytes.lines(in: bytes.indices).map { $0.dropLast() }
        let width = min(80, lines.map { length(of: bytes[$0]) }.max() ?? 0)
        var scanner = BlockScanner(bytes, reading: ReadingMode())
        var rewriter = Rewriter(comment)
        var (isInSession, next) = (false, 0)
        for (index, line) in lines.enumerated() {
            // The scanner takes all the lines of a container's opening at once.
            guard line.lowerBound >= next else { continue }
            let scanned = scanner.line(at: line.lowerBound)
            next = scanned.end + 1
            let following = lines.dropFirst(index + 1).first.map(bytes.trimming) ?? 0..<0
            if !isInSession, scanned.kind != .code, bytes.has(">>> ", at: line.lowerBound) {
                rewriter.insert("```pycon ignore\n", at: line.lowerBound)
                isInSession = true
            }
            if isInSession {
                isInSession = !following.isEmpty
                if !isInSession { rewriter.insert("\n```", at: line.upperBound) }
            } else if scanned.kind != .code {
                let isLabel = scanned.kind == .paragraphStart && Self.isLabel(bytes[line])
                if isLabel { rewriter.insert("*", at: line.lowerBound) }
                rewriteTags(in: line, with: &rewriter)
                if isLabel { rewriter.insert("**", at: bytes.trimming(line).upperBound) }
                if scanned.hasInlines,
                    endsOnPurpose(bytes[line], before: bytes[following], width: width)
                {
                    rewriter.insert("  ", at: line.upperBound)
                }
            }
        }
        return rewriter.finish()
    }

    /// A short line after one star, such as `*References:`, which is meant as a heading.
    private static func isLabel(_ line: ArraySlice<UInt8>) -> Bool {
        line.count < 50 && line.starts(with: "*".utf8)
            && line.dropFirst().first?.isUppercase == true
            && line.count { $0 == "*" } == 1
    }

    /// Whether the author broke the line, and did not just wrap it at `width`.
    private static func endsOnPurpose(
        _ line: ArraySlice<UInt8>, before next: ArraySlice<UInt8>, width: Int
    ) -> Bool {
        guard !next.isEmpty else { return false }
        let endsInURL = line.split(separator: .space).last?.starts(with: "http".utf8) == true
        let withNextWord = length(of: line) + length(of: next.prefix { !$0.isBlank })
        return endsInURL || next.starts(with: "@".utf8) || withNextWord < width * 3 / 4
    }

    private static func length(of text: ArraySlice<UInt8>) -> Int {
        text.count { !UTF8.isContinuation($0) }
    }

    /// Also puts Python's `__init__` in backticks, because Markdown would make it bold.
    private static func rewriteTags(in line: Range<Int>, with rewriter: inout Rewriter) {
        let bytes = rewriter.source.bytes
        var offset = line.lowerBound
        while offset < line.upperBound {
            let start = offset
            offset += 1
            if bytes[start] == "`" {
                let close = bytes.find(
                    byte: "`", from: bytes.runEnd(from: start), to: line.upperBound)
                offset = bytes.runEnd(from: close ?? start)
            } else if let (tag, text) = tags.first(where: { bytes.has($0.0, at: start) }) {
                offset = start + tag.utf8.count
                rewriter.replace(start..<offset, with: text)
            } else if let tag = codeTags.first(where: { bytes.has($0, at: start) }) {
                guard let close = bytes.find(byte: "}", from: start, to: line.upperBound) else {
                    return
                }
                offset = close + 1
                rewriter.replace(start..<start + tag.utf8.count, with: "`")
                rewriter.replace(close..<offset, with: "`")
            } else if bytes.has("__", at: start), !bytes[at: start - 1].isOne(of: "/_") {
                offset = bytes.skipping(from: start) { $0.isAlphanumeric || $0 == "_" }
                guard offset > start + 4, bytes.has("__", at: offset - 2), bytes[start + 2] != "_"
                else { continue }
                rewriter.insert("`", at: start)
                rewriter.insert("`", at: offset)
            }
        }
    }
}
