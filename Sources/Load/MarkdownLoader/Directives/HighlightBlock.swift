import BookModel
import ByteText

/// `{% highlight LANG linenos mark_lines="1 2" %}`, Jekyll's way to write a fence.
enum HighlightBlock {
    static func code(from tag: LiquidTag, to closing: Range<Int>, in prose: ProseWalker)
        -> StandInCode
    {
        code(
            between: tag.range, and: closing, info: info(prose.bytes[tag.arguments]),
            at: tag.arguments, in: prose)
    }

    /// The code between any two tags. `info` stands for what is written at `arguments`.
    static func code(
        between opening: Range<Int>, and closing: Range<Int>, info: String,
        at arguments: Range<Int>,
        in prose: ProseWalker
    ) -> StandInCode {
        let mapped = prose.mapped
        var code = MappedBytes()
        for line in prose.contentLines(in: opening.upperBound..<closing.lowerBound) {
            code.append(line, of: mapped)
        }
        let place = mapped.span(of: arguments)
        return StandInCode(
            info: MappedText(info, file: place.file, at: place.start),
            code: droppingBlankEnds(from: droppingRawTags(from: code)),
            span: mapped.span(of: opening.lowerBound..<closing.upperBound), form: .fenced,
            opening: "{%")
    }

    /// Jekyll's manual says to wrap code that has braces in `{% raw %}`.
    private static func droppingRawTags(from code: MappedBytes) -> MappedBytes {
        var rewriter = Rewriter(code)
        var offset = 0
        while let opening = LiquidTag.find("raw", in: code.bytes, from: offset),
            let closing = LiquidTag.find("endraw", in: code.bytes, from: opening.upperBound)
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

    /// The arguments in the words of our fences.
    private static func info(_ arguments: ArraySlice<UInt8>) -> String {
        arguments.wordsKeepingQuotes.map { $0.replacing("\n", with: " ") }.map { word in
            if word.hasPrefix("linenos") { return "linenos" }
            guard word.hasPrefix("mark_lines=") || word.hasPrefix("hl_lines=") else { return word }
            return "{" + word.split { !$0.isNumber && $0 != "-" }.joined(separator: ",") + "}"
        }.joined(separator: " ")
    }
}
