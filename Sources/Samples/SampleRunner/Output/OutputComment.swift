import BookModel
import ByteText

/// A comment such as `// Output: 27` or `# prints 'a'`, which claims output less plainly than a
/// `PrintsComment` does.
struct OutputComment: Sendable {
    /// One line of a comment, without its markers.
    private struct Line {
        var text: String
        /// In the sample's code.
        var range: Range<Int>
        /// No code stands before it on its line.
        var isAlone: Bool
        /// The spaces between the comment's marker and `text`.
        var indentation: Int
    }

    private static let verb =
        #"(?:(?:this|it|will|should|would|expected|console|program)\s+)*(?:prints?|outputs?|logs)"#
    /// After a colon, anything may be claimed. Without one, only a quotation, a number, a truth
    /// value or a list is.
    private static let heading = try? TextPattern(
        #"(?i)\A(?:=>\s*)?\#(verb)(?:\s*:\s*(?<text>.*)|"#
            + #"\s+(?<value>["“'‘`\[{].*|(?:-?\d[\d.,]*|true|false)(?:\s*\(.*)?))\z"#
    )
    private static let description = try? TextPattern(
        #"\A(?:(?:the|an?|each|every|all|one|some|your|its|[a-z]+ of)\s+\w|"#
            + #"(?i:\(?(?:nothing|no output|varies|depends)\b)|<.*>\z)"#
    )
    /// Where a remark may start after the claimed text.
    private static let remark = try? TextPattern(
        #"\s+(?:\(|//|#|--?\s|—|<-|←|because\b|since\b)|"#
            + #"[,;]\s+[a-z]|\.\z|(?<=["”'’`])[\s.,]"#)

    /// The claimed lines.
    let lines: [String]
    let span: SourceSpan
    /// It follows the comment before it in straight-line code, so its text must be printed later
    /// than that one's.
    let followsPrevious: Bool

    /// `comments` are ranges of `code`, in order.
    static func all(among comments: [Range<Int>], in code: MappedText) -> [OutputComment] {
        let bytes = Array(code.text.utf8)
        let lines = comments.flatMap { Self.lines(of: $0, in: bytes) }
        var (all, previous, index) = ([OutputComment](), Line?.none, 0)
        while index < lines.count {
            let line = lines[index]
            // `Input:` and `Output:` together describe a function.
            let isDocumentation = index > 0 && lines[index - 1].text.lowercased().hasPrefix("input")
            index += 1
            guard let match = heading?.matches(in: line.text).first,
                let first = match["text"] ?? match["value"],
                !isDocumentation, description?.occurs(in: first) == false,
                PrintsComment(code[line.range]) == nil
            else { continue }
            let more =
                match["text"] == nil
                ? []
                : continuation(of: line, isBare: first.isEmpty, among: lines[index...], in: bytes)
            index += more.count
            let claimed = ([first] + more.map(\.text)).filter { !$0.isEmpty }
            guard !claimed.isEmpty else { continue }
            let isInOrder =
                more.isEmpty
                && previous.map { isStraightLine(from: $0, to: line, in: bytes) } == true
            all.append(
                OutputComment(
                    lines: claimed, span: code.span(of: line.range), followsPrevious: isInOrder))
            previous = more.isEmpty ? line : nil
        }
        return all
    }

    /// The ways to read one claimed line: whole, and up to each place where a remark may start.
    static func readings(of line: String) -> [String] {
        let ends = remark?.matches(in: line).map(\.range.lowerBound) ?? []
        return [line] + ends.map { String(decoding: line.utf16.prefix($0), as: UTF16.self) }
    }

    private static func lines(of comment: Range<Int>, in code: [UInt8]) -> [Line] {
        let isBlock = code.has("/*", at: comment.lowerBound)
        return code.lines(in: comment).map { range in
            var end = code.skippingBack(
                from: range.upperBound, to: range.lowerBound, while: \.isWhitespace)
            let start = code.skipping(from: range.lowerBound, to: end, while: \.isBlank)
            if isBlock, end - start >= 2, code.has("*/", at: end - 2) { end -= 2 }
            let isFirst = range.lowerBound == comment.lowerBound
            let marker = code.skipping(from: start, to: end) {
                isFirst ? $0.isOne(of: "/*#") : $0 == "*"
            }
            let words = code.skipping(from: marker, to: end, while: \.isBlank)
            let before = code.skippingBack(from: start, while: \.isBlank)
            return Line(
                text: code.string(words..<end).trimmed, range: start..<end,
                isAlone: before == 0 || code[before - 1] == .lineFeed, indentation: words - marker)
        }
    }

    /// The comment lines directly below a heading that continue its claim. Below a heading that
    /// claims a line itself, they must be indented further, or have no code directly after them
    /// that they might describe.
    private static func continuation(
        of heading: Line, isBare: Bool, among rest: ArraySlice<Line>, in code: [UInt8]
    )
        -> [Line]
    {
        var below: [Line] = []
        for line in rest {
            let end = code.lineEnd(from: (below.last ?? heading).range.upperBound)
            guard line.isAlone,
                code.skipping(from: end + 1, while: \.isBlank) == line.range.lowerBound,
                Self.heading?.occurs(in: line.text) == false
            else { break }
            below.append(line)
        }
        guard !isBare, let last = below.last else { return below }
        let next = code.skipping(
            from: min(code.lineEnd(from: last.range.upperBound) + 1, code.count), while: \.isBlank)
        let endsParagraph = next >= code.count || code[next].isOne(of: "\n}")
        return heading.isAlone && endsParagraph
            ? below : Array(below.prefix { $0.indentation > heading.indentation })
    }

    /// Whether both are in one block, with nothing from the first to the second that may run later
    /// or not at all.
    private static func isStraightLine(from first: Line, to second: Line, in code: [UInt8]) -> Bool
    {
        let start = code.skippingBack(from: first.range.lowerBound) { $0 != .lineFeed }
        let lines = code.lines(in: start..<second.range.upperBound).filter {
            !code.trimming($0).isEmpty
        }
        let margins = Set(
            lines.map { code.skipping(from: $0.lowerBound, while: \.isBlank) - $0.lowerBound })
        return margins.count == 1
            && !code.string(start..<second.range.lowerBound).contains(
                /=>|->|\{|\b(?:lambda|def|defer|go)\b/)
    }
}
