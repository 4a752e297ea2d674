import BookModel
import ByteText

/// `$…$`, `$$…$$` and GitHub's ``$`…`$``. They are respelled as code, in which Markdown changes
/// nothing.
///
/// `InlineConverter` knows such a code span by the `$` that its first backtick stands for.
extension DirectiveExpander {
    mutating func expandMath(at start: Int, in prose: inout ProseWalker) -> Bool {
        let bytes = prose.bytes
        guard reading.options.readsMath, prose.line.hasInlines else { return false }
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
        prose.rewriter.replace(close..<end, with: " ``" + gap(beside: end))
        prose.skip(to: end)
        return true
    }

    /// On lines of its own, where a line that starts with `-` or `=` must not start a block.
    private mutating func expandMathBlock(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard let close = prose.find("$$", from: start + 2), close > prose.line.end,
            close < prose.find("\n\n", from: start) ?? .max,
            prose.bytes[at: prose.bytes.skippingSpaces(from: close + 2)] == "\n"
        else { return false }
        var tex = MappedBytes()
        for line in prose.contentLines(in: start + 2..<close) { tex.append(line, of: prose.mapped) }
        let span = prose.mapped.span(of: start..<close + 2)
        let info = MappedText("math", file: span.file, at: span.start)
        replace(
            start..<close + 2, with: StandInCode(info: info, code: tex, span: span, form: .fenced),
            in: &prose)
        return true
    }
}
