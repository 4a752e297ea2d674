import BookModel
import ByteText

extension CodeBlock {
    /// The edit that gives this fence other lines, also inside a list or a quote. There is none for
    /// a fence that is not closed, or whose lines come from an include.
    func edit(replacingCodeWith lines: [String], in source: String) -> Fix.Edit? {
        if let sourceFile {
            let old = source.utf8.split(separator: .lineFeed, omittingEmptySubsequences: false)
            let end = SourcePosition(line: old.count, column: (old.last?.count ?? 0) + 1)
            return Fix.Edit(
                SourceSpan(file: sourceFile, start: SourcePosition(line: 1), end: end),
                replacement: lines.map { $0 + "\n" }.joined())
        }
        let sourceLines = source.utf8.split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false
        )
        .prefix(span.end.line).dropFirst(span.start.line - 1).map { Substring($0) }
        guard sourceLines.count > 1, let opening = sourceLines.first,
            let closing = sourceLines.last,
            let fenceStart = opening.firstIndex(where: { $0 == "`" || $0 == "~" }),
            code.lineRanges.allSatisfy({ code.span(at: $0.lowerBound).file == span.file })
        else { return nil }
        let (container, marker) = (opening[..<fenceStart], opening[fenceStart])
        let oldFence = opening[fenceStart...].prefix { $0 == marker }
        guard let closingStart = closing.firstIndex(of: marker),
            closing[closingStart...].hasPrefix(oldFence)
        else {
            return nil
        }

        // A printed line that looks like a fence would close this one, unless it is made longer.
        let longestInside =
            lines.map { $0.drop(while: \.isWhitespace).prefix { $0 == marker }.count }.max() ?? 0
        let fence = String(repeating: marker, count: max(oldFence.count, longestInside + 1))
        let margin = String(container.map { $0 == ">" || $0 == "\t" ? $0 : " " })
        // The one space after a `>` belongs to the quote, so without it a line would lose its
        // first.
        let gap = margin.last == ">" ? " " : ""
        let lines = lines.map(\.withoutDirectives)
        let body = lines.map {
            ($0.isEmpty ? margin.printedLines.joined() : margin + gap + $0) + "\n"
        }.joined()
        let closingColumn = closing[..<closingStart].utf8.count + oldFence.count + 1
        return Fix.Edit(
            SourceSpan(
                file: span.file,
                start: SourcePosition(line: span.start.line, column: container.utf8.count + 1),
                end: SourcePosition(line: span.end.line, column: closingColumn)),
            replacement: fence + opening[oldFence.endIndex...] + "\n" + body
                + closing[..<closingStart] + fence)
    }
}

extension String {
    /// With the escapes of mdBook and MkDocs, so that no printed line is read back as an include.
    fileprivate var withoutDirectives: String {
        guard hasBytes("{{") || hasBytes("8<") else { return self }
        return replacing(/\{\{\s*#\s*(?:rustdoc_)?include\b(?=.*\}\})/) { "\\" + $0.output }
            .replacing(/^(\s*)(;*-+8<-+)/) { $0.1 + ";" + $0.2 }
    }
}
