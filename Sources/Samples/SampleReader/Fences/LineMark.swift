import ByteText

/// A comment that marks lines: Docusaurus's `// highlight-next-line`, or VitePress's
/// `// [!code ++]`.
struct LineMark {
    enum Style {
        case marked, inserted, deleted
        /// We have no way to show it, but the comment is still no part of the code.
        case unmarked
    }

    enum Reach {
        /// From its own line, or from the next if the comment has a line to itself.
        case lines(Int)
        case start, end
    }

    private static let comments = [
        ("{/*", "*/}"), ("/*", "*/"), ("<!--", "-->"), ("//", ""), ("#", ""), ("--", ""), ("%", ""),
        (";", ""),
    ]
    private static let reaches: [String: Reach] = [
        "highlight-next-line": .lines(1), "highlight-line": .lines(1), "highlight-start": .start,
        "highlight-end": .end,
    ]
    private static let styles: [Substring: Style] = [
        "++": .inserted, "--": .deleted, "highlight": .marked, "hl": .marked, "focus": .marked,
        "error": .marked,
        "warning": .marked, "word": .unmarked,
    ]

    let style: Style
    let reach: Reach
    /// What to take out of the line: the mark, and its comment unless that says more.
    let range: Range<Int>

    /// `line` has no line feed. The mark ends it, but for the end of its comment.
    init?(in line: Range<Int>, of bytes: [UInt8]) {
        let words: Range<Int>
        if let start = bytes.find("[!code ", from: line.lowerBound, to: line.upperBound),
            let close = bytes.find(byte: "]", from: start, to: line.upperBound),
            case let fields = bytes.string(start + "[!code ".utf8.count..<close).trimmed.split(
                separator: ":"),
            let style = fields.first.flatMap({ Self.styles[$0] })
        {
            (self.style, reach, words) = (
                style, .lines(fields.last.flatMap { Int($0) } ?? 1), start..<close + 1
            )
        } else if let start = bytes.find("highlight-", from: line.lowerBound, to: line.upperBound),
            case let word = start..<bytes.skipping(from: start, while: \.isInName),
            let reach = Self.reaches[bytes.string(word)]
        {
            (style, self.reach, words) = (.marked, reach, word)
        } else {
            return nil
        }
        let before = bytes.skippingBack(
            from: words.lowerBound, to: line.lowerBound, while: \.isBlank)
        let rest = bytes.string(words.upperBound..<line.upperBound).trimmed
        let opener = Self.comments.first { opener, closer in
            let start = before - opener.utf8.count
            // Without a space after it, `#highlight-end` or `--highlight-line` is a name.
            return closer == rest && bytes.has(opener, at: start)
                && (before < words.lowerBound || opener.contains("/"))
        }?.0
        if let opener {
            let start = bytes.skippingBack(
                from: before - opener.utf8.count, to: line.lowerBound, while: \.isBlank)
            range = start..<line.upperBound
        } else if bytes[words.lowerBound] == "[", rest.isEmpty,
            ["// ", "# "].contains(where: {
                bytes.find($0, from: line.lowerBound, to: before) != nil
            })
        {
            range = before..<line.upperBound
        } else {
            return nil
        }
    }
}
