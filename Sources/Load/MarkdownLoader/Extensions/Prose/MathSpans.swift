import BookModel
import ByteText

extension MarkdownExtension {
    static let math = MarkdownExtension(directives: [
        Directive(
            "$", expand: MathSpans.expandMath,
            mayOccur: { $1.options.readsMath && $0.find(byte: "$", from: 0) != nil })
    ])
}

/// `$…$`, `$$…$$` and GitHub's ``$`…`$``. Their stand-ins are code, in which
/// Markdown changes nothing.
private enum MathSpans {
    static func expandMath(at start: Int, in prose: inout ProseWalker) -> Bool {
        let bytes = prose.bytes
        guard prose.reading.options.readsMath, prose.line.hasInlines else { return false }
        let isDisplay = bytes[at: start + 1] == "$"
        if isDisplay { prose.skip(to: start + 2) }
        if isDisplay, start == prose.line.content, expandMathBlock(at: start, in: &prose) {
            return true
        }
        let isQuoted = bytes[at: start + 1] == "`"
        let closer = isDisplay ? "$$" : isQuoted ? "`$" : "$"
        let first = start + closer.utf8.count
        var close = first
        while close < prose.paragraphEnd, !bytes[close].isOne(of: "$`") {
            close += bytes[close] == "\\" ? 2 : 1
        }
        guard close > first, close < prose.paragraphEnd, bytes.has(closer, at: close) else {
            return false
        }
        let end = close + closer.utf8.count
        // Pandoc's rule, by which "$5 or $6" and "$0+$1" are prose.
        guard
            closer != "$"
                || !(bytes[first].isWhitespace || bytes[close - 1].isWhitespace
                    || bytes[at: end].isDigit)
        else { return false }
        func gap(beside offset: Int) -> String {
            bytes[at: offset].isOne(of: "`$") ? "<!---->" : ""
        }
        prose.rewriter.replace(start..<first, with: gap(beside: start - 1) + "`` ")
        prose.rewriter.mark(prose.rewriter.outputCount - 3, as: .formula(isDisplay: isDisplay))
        prose.rewriter.replace(close..<end, with: " ``" + gap(beside: end))
        prose.skip(to: end)
        return true
    }

    /// On lines of its own, where a line that starts with `-` or `=` must not start a block.
    private static func expandMathBlock(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard let close = prose.find("$$", from: start + 2), close > prose.line.end,
            close < prose.find("\n\n", from: start) ?? .max,
            prose.bytes[at: prose.bytes.skippingSpaces(from: close + 2)] == "\n"
        else { return false }
        let (whole, tex) = (start..<close + 2, prose.content(of: start + 2..<close))
        prose.replace(
            whole, with: StandInCode(info: "math", code: tex, at: prose.mapped.span(of: whole)))
        return true
    }
}
