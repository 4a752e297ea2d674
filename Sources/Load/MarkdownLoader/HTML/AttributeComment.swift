import BookModel
import ByteText

/// `<!-- patternbook: run group=shop -->`: fence attributes in a form that other generators ignore.
struct AttributeComment {
    private static let keyword = "patternbook:"

    /// From `<!--` to the end of `-->`.
    let range: Range<Int>
    private let words: Range<Int>

    /// The offset after the keyword, if the comment whose text begins at `start` has it.
    static func wordsStart(from start: Int, in bytes: [UInt8]) -> Int? {
        let first = bytes.skipping(from: start) { $0.isWhitespace || $0.isOne(of: "->") }
        guard !bytes.string(start..<first).contains("->"), bytes.has(anyCase: keyword, at: first)
        else { return nil }
        return first + keyword.utf8.count
    }

    /// Those among the comments in `range`, which is raw HTML.
    static func all(in range: Range<Int>, of bytes: [UInt8]) -> [AttributeComment] {
        var (comments, offset) = ([AttributeComment](), range.lowerBound)
        while let start = bytes.find("<!--", from: offset, to: range.upperBound),
            let close = bytes.find("-->", from: start + 2, to: range.upperBound)
        {
            offset = close + "-->".utf8.count
            guard let first = wordsStart(from: start + "<!--".utf8.count, in: bytes) else {
                continue
            }
            let end = bytes.skippingBack(from: close, to: first) { $0 == "-" }
            comments.append(AttributeComment(range: start..<offset, words: first..<end))
        }
        return comments
    }

    /// The attributes on one line, without the markers of the quotes that the comment is in.
    func text(in mapped: MappedBytes) -> MappedText {
        var text = MappedBytes()
        for line in mapped.bytes.lines(in: words) {
            let start = mapped.bytes.skipping(from: line.lowerBound, to: line.upperBound) {
                $0.isBlank || $0 == ">"
            }
            let content = mapped.bytes.trimming(start..<line.upperBound)
            if content.isEmpty { continue }
            if !text.bytes.isEmpty { text.append(" ", at: start, of: mapped) }
            text.append(content, of: mapped)
        }
        return text.mappedText(of: text.bytes.indices)
    }
}

extension Diagnostic {
    static func misplacedAttributeComment(at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .fenceAttribute,
            "this comment has no effect: no code fence or heading follows it directly",
            at: span,
            fix: Fix("put it on a line of its own, directly above the fence or the heading"))
    }
}
