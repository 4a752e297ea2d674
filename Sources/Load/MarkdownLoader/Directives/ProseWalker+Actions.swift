import BookModel
import ByteText

/// What a directive can do, besides replacing text.
extension ProseWalker {
    func report(_ finding: Diagnostic) {
        expander.findings.append(finding)
    }

    /// Leaves `range` as text. `advice` says what to write in its place.
    mutating func reportUnknown(_ name: String, at range: Range<Int>, advice: String? = nil) {
        report(
            Diagnostic(
                .directiveUnknown,
                "'\(name)' is not a directive that patternbook knows, so it is shown as text",
                at: mapped.span(of: range),
                fix: Fix(
                    advice
                        ?? "write it in Markdown, or put it in backticks if it is meant to be shown"
                )))
        skip(to: range.upperBound)
    }

    /// Puts included Markdown in place of `range`. It stays inside the list item, the quote or the
    /// container.
    mutating func include(
        _ directive: IncludeDirective, at range: Range<Int>, reportedAt written: Range<Int>? = nil
    ) throws(Diagnostic) {
        skip(to: range.upperBound)
        let span = mapped.span(of: written ?? range)
        guard let excerpt = try expander.includes.enter(directive, at: span, asCode: false) else {
            return
        }
        let text = try expander.expand(excerpt.mapped)
        expander.includes.leave()
        let prefix = scanner.prefix
        try expander.includes.charge(prefix.utf8.count * text.bytes.lineCount, at: span)
        rewriter.replace(range, with: text, prefix: prefix)
    }

    /// Puts a code block in place of `range`, whose code is included from a file.
    mutating func replace(_ range: Range<Int>, withCodeOf include: IncludeDirective, info: String) {
        let code = StandInCode(info: info, at: mapped.span(of: range), include: include)
        replace(range, with: code)
    }

    /// Puts a code block in place of `range`. Its stand-in is an empty fence on lines of its own.
    mutating func replace(_ range: Range<Int>, with code: StandInCode) {
        let newLine = "\n" + scanner.prefix
        let after = bytes.skippingSpaces(from: range.upperBound)
        let opening = range.lowerBound > line.content || line.continuesParagraph ? newLine : ""
        // Only a blank line ends a block of HTML.
        let leavingHTML = line.kind == .html ? newLine : ""
        let fence = "```" + newLine + "```" + (bytes[at: after] == "\n" ? "" : newLine)
        if line.continuesParagraph, range.lowerBound == line.content {
            rewriter.replace(line.start - 1..<range.lowerBound, with: "")
        }
        replace(range.lowerBound..<after, with: leavingHTML + opening + fence)
        rewriter.mark(rewriter.outputCount - fence.utf8.count, as: .code(code))
        scanner.closeLeaf()
    }

    /// The text of a directive's body, without the markers of the containers that it is in.
    func content(of body: Range<Int>) -> MappedBytes {
        contentLines(in: body).reduce(into: MappedBytes()) { $0.append($1, of: mapped) }
    }

    /// Starts a new line at `start`, if the closer of an open container stands there after other
    /// text, as in `<TabItem>Words</TabItem>`. `BlockScanner` only looks at the starts of lines.
    mutating func breakLine(beforeCloserAt start: Int) throws(Diagnostic) -> Bool {
        guard start > line.content, line.kind != .tableRow,
            scanner.closing(start..<line.end, matched: scanner.depth) != nil
        else { return false }
        let newLine = "\n" + scanner.prefix
        try expander.includes.charge(newLine.utf8.count, at: mapped.span(at: start))
        rewriter.insert(newLine, at: start)
        startLine(at: start)
        return true
    }
}
