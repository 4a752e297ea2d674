import BookModel
import ByteText

/// Replaces the directives in a chapter's prose by the Markdown that they stand for.
///
/// Code, code spans and comments are stepped over. The includes in code are expanded later, once
/// the code is known, so that an included line can never close its fence.
struct DirectiveExpander {
    var includes: IncludeReader
    /// An `import` of a component makes MDX of it.
    var reading: ReadingMode
    var standIns: [SourceSpan: StandInCode] = [:]
    var findings: [Diagnostic] = []

    mutating func expand(_ source: MappedBytes) throws(Diagnostic) -> MappedBytes {
        let mapped = unwrappingMDXFences(in: source)
        guard DirectiveSigns.areIn(mapped.bytes, for: reading) else { return mapped }
        var prose = ProseWalker(mapped, reading: reading)
        while let offset = prose.nextCandidate() {
            if try !expandBeyondPlain(at: offset, in: &prose) {
                try expandPlain(at: offset, in: &prose)
            }
        }
        return prose.rewriter.finish()
    }

    private mutating func expandPlain(at offset: Int, in prose: inout ProseWalker)
        throws(Diagnostic)
    {
        let bytes = prose.bytes
        switch bytes[offset] {
        case "@": expandDocCDirective(at: offset, in: &prose)
        case "!": expandGravizoImage(at: offset, in: &prose)
        case "<" where bytes.has("<img", at: offset): expandGravizoImage(at: offset, in: &prose)
        case "<" where bytes.has("<!--", at: offset): prose.skipComment(at: offset)
        case "{" where bytes.has("{{#", at: offset): try expandInclude(at: offset, in: &prose)
        case "{" where bytes.has("{:", at: offset): expandAttributeList(at: offset, in: &prose)
        case "{": expandLiquid(at: offset, in: &prose)
        default: break
        }
    }

    /// Returns whether anything was read at `offset`, as do the functions that it calls.
    private mutating func expandBeyondPlain(at offset: Int, in prose: inout ProseWalker)
        throws(Diagnostic) -> Bool
    {
        let bytes = prose.bytes
        if try breakLine(beforeCloserAt: offset, in: &prose) { return true }
        switch bytes[offset] {
        case "$": return expandMath(at: offset, in: &prose)
        case "*", "_": return prose.mendIdeographicEmphasis(at: offset)
        case "]": return prose.mendLinkURL(after: offset)
        case "i", "e": return expandModuleStatement(at: offset, in: &prose)
        case "-", ";": return try expandSnippet(at: offset, in: &prose)
        case "@": return expandDocCMedia(at: offset, in: &prose)
        case "<":
            return try expandVitePress(at: offset, in: &prose)
                ? true : expandElement(at: offset, in: &prose)
        case "{" where offset < prose.rawEnd?.lowerBound ?? -1:
            return prose.escapeRawContainerTag(at: offset)
        case "{" where bytes[at: offset + 1].isOne(of: "{%"):
            return try expandTemplateTag(at: offset, in: &prose)
        case "{": return expandExpression(at: offset, in: &prose)
        default: return false
        }
    }

    mutating func reportUnknown(_ name: String, at range: Range<Int>, in prose: inout ProseWalker) {
        findings.append(
            Diagnostic(
                .directiveUnknown,
                "'\(name)' is not a directive that patternbook knows, so it is shown as text",
                at: prose.mapped.span(of: range),
                fix: Fix(DirectiveAdvice.replacement(for: name))))
        prose.skip(to: range.upperBound)
    }

    mutating func reportUnclosed(
        _ name: String, at range: Range<Int>, closer: String, in mapped: MappedBytes
    ) {
        findings.append(
            Diagnostic(
                .fenceUnclosed, "'\(name)' is never closed, so it is shown as text",
                at: mapped.span(of: range),
                fix: Fix("end it with \(closer)")))
    }

    /// Puts an empty fence, on lines of its own, in place of `range`.
    mutating func replace(_ range: Range<Int>, with code: StandInCode, in prose: inout ProseWalker)
    {
        let newLine = "\n" + prose.scanner.prefix
        let after = prose.bytes.skippingSpaces(from: range.upperBound)
        let opening =
            range.lowerBound > prose.line.content || prose.line.continuesParagraph ? newLine : ""
        // Only a blank line ends a block of HTML.
        let leavingHTML = prose.line.kind == .html ? newLine : ""
        let closing = prose.bytes[at: after] == "\n" ? "" : newLine
        if prose.line.continuesParagraph, range.lowerBound == prose.line.content {
            prose.rewriter.replace(prose.line.start - 1..<range.lowerBound, with: "")
        }
        standIns[prose.mapped.span(at: range.lowerBound)] = code
        prose.replace(
            range.lowerBound..<after,
            with: leavingHTML + opening + "```" + newLine + "```" + closing)
        prose.scanner.closeLeaf()
    }
}
