import BookModel
import ByteText

extension ProseWalker {
    /// Puts a code block in place of Jekyll's or Hugo's `highlight` tag, up to its closing tag.
    /// `info` is what a fence would say, and findings about it are placed at `arguments`.
    mutating func replaceHighlight(_ tag: TemplateTag, info: String, at arguments: Range<Int>) {
        guard let closing = closingTag(of: tag) else { return skip(to: tag.range.upperBound) }
        let whole = tag.range.lowerBound..<closing.upperBound
        let code = Self.droppingRawTags(
            from: content(of: tag.range.upperBound..<closing.lowerBound))
        var block = StandInCode(
            info: info, code: Self.droppingBlankEnds(from: code), at: mapped.span(of: arguments))
        (block.span, block.opening) = (mapped.span(of: whole), "{%")
        replace(whole, with: block)
    }

    /// Jekyll's manual says to wrap code that has braces in `{% raw %}`.
    private static func droppingRawTags(from code: MappedBytes) -> MappedBytes {
        func next(from start: Int, isClosing: Bool) -> Range<Int>? {
            TemplateTag.first(in: code.bytes, from: start) {
                $0.closer == "{% endraw %}" && $0.isClosing == isClosing
            }?.range
        }
        var rewriter = Rewriter(code)
        var offset = 0
        while let opening = next(from: offset, isClosing: false),
            let closing = next(from: opening.upperBound, isClosing: true)
        {
            rewriter.replace(opening, with: "")
            rewriter.replace(closing, with: "")
            offset = closing.upperBound
        }
        return rewriter.finish()
    }

    /// Without the blank lines at either end, and with a line feed after the last line.
    private static func droppingBlankEnds(from code: MappedBytes) -> MappedBytes {
        let text = code.bytes.trimming(code.bytes.indices)
        guard !text.isEmpty else { return MappedBytes() }
        let start = code.bytes.skippingBack(from: text.lowerBound, while: \.isBlank)
        let end = code.bytes.lineEnd(from: text.upperBound)
        var lines = code[start..<min(end + 1, code.bytes.count)]
        if end == code.bytes.count { lines.append("\n", at: end, of: code) }
        return lines
    }
}
