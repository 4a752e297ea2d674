import BookModel
import ByteText

/// `BlockScanner` finds containers at the starts of lines. These two see to it that the right tags
/// stand there.
extension DirectiveExpander {
    /// `<TabItem>Words</TabItem>`: a closer after other text gets a line of its own.
    mutating func breakLine(beforeCloserAt start: Int, in prose: inout ProseWalker)
        throws(Diagnostic) -> Bool
    {
        let line = prose.line
        guard start > line.content, line.kind != .tableRow,
            prose.scanner.closing(start..<line.end, matched: prose.scanner.depth) != nil,
            closesNothingInItsLine(at: start, in: prose)
        else { return false }
        let newLine = "\n" + prose.scanner.prefix
        try includes.charge(newLine.utf8.count, at: prose.mapped.span(at: start))
        prose.rewriter.insert(newLine, at: start)
        prose.startLine(at: start)
        return true
    }

    private func closesNothingInItsLine(at start: Int, in prose: ProseWalker) -> Bool {
        let (bytes, line) = (prose.bytes, prose.line)
        switch bytes[start] {
        case "}":
            return line.openings.last?.closer == DocCBlock.closer
                && bytes.find(byte: "{", from: line.content, to: start) == nil
        case "<":
            let name = bytes.string(
                start + 2..<bytes.skipping(from: start + 2, while: \.isAlphanumeric))
            return bytes.find("<" + name, from: line.content, to: start) == nil
        default: return true
        }
    }
}

extension ProseWalker {
    /// The `{% raw %}` around a tag is taken out, so an escape has to keep the tag text.
    mutating func escapeRawContainerTag(at start: Int) -> Bool {
        guard
            TemplateBlock.opening(start..<line.end, in: bytes, isMDX: false) != nil
                || TemplateBlock.closing(start..<line.end, in: bytes) != nil
        else { return false }
        replace(start..<start + 1, with: "&#123;")
        return true
    }
}
