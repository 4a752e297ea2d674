import ByteText
import CCMark

/// What ends a block of raw HTML, which depends on how it began.
enum HTMLBlockEnd {
    case blankLine, comment, instruction, data, declaration, literalElement
    /// A blank line, or a line of Markdown.
    case markdown

    private static let literalElements = ["script", "pre", "style", "textarea"]

    /// Fails if `line` opens no such block.
    init?(opening line: Range<Int>, in bytes: [UInt8], followsParagraph: Bool) {
        let start = line.lowerBound
        let nameEnd = bytes.skipping(from: start + 1) { $0.isLetter }
        if bytes.has("<!--", at: start) {
            self = .comment
        } else if bytes.has("<?", at: start) {
            self = .instruction
        } else if bytes[at: nameEnd] == ":"
            || !Self.opensBlock(bytes[line], followsParagraph: followsParagraph)
        {
            return nil
        } else if bytes.has("<!", at: start) {
            self = bytes[at: start + 2] == "[" ? .data : .declaration
        } else {
            let isWhole = bytes[at: nameEnd].isWhitespace || bytes[at: nameEnd] == ">"
            let name = bytes.string(start + 1..<nameEnd).lowercased()
            self = isWhole && Self.literalElements.contains(name) ? .literalElement : .blankLine
        }
    }

    /// Text that ends the block. Nil where a blank line does.
    var closer: String? {
        switch self {
        case .blankLine, .markdown: nil
        case .comment: "-->"
        case .instruction: "?>"
        case .data: "]]>"
        case .declaration: ">"
        case .literalElement: "</pre>"
        }
    }

    func isReached(by line: Range<Int>, in bytes: [UInt8]) -> Bool {
        guard let closer else { return line.isEmpty }
        guard self == .literalElement else {
            return bytes.find(closer, from: line.lowerBound, to: line.upperBound) != nil
        }
        return line.contains { offset in
            bytes.has("</", at: offset)
                && Self.literalElements.contains {
                    bytes.has(anyCase: $0 + ">", at: offset + 2)
                }
        }
    }

    /// Python-Markdown's `<div markdown>` and Kramdown's `markdown="1"`.
    static func asksForMarkdown(_ line: Range<Int>, in bytes: [UInt8]) -> Bool {
        guard let word = bytes.find(" markdown", from: line.lowerBound, to: line.upperBound),
            let tag = ElementTag(at: bytes.skippingBack(from: word) { $0 != "<" } - 1, in: bytes)
        else { return false }
        return tag.arguments.has("markdown") && tag.arguments["markdown"] != "0"
    }

    /// Asks libcmark, which knows the tags. Brackets are masked first, because `ParserLimits` has
    /// not checked this line yet.
    private static func opensBlock(_ line: ArraySlice<UInt8>, followsParagraph: Bool) -> Bool {
        let kept = "<![CDATA[".utf8.count
        let harmless =
            line.prefix(kept)
            + line.dropFirst(kept).map { $0 == "[" || $0 == "!" ? UInt8(ascii: "%") : $0 }
        return CMarkNode.withDocument((followsParagraph ? Array("a\n".utf8) : []) + harmless) {
            $0.lastChild?.type == CMARK_NODE_HTML_BLOCK
        }
    }
}
