import BookModel

extension Diagnostic {
    /// For two parts of one sample that have no prose between them.
    static func split(between first: CodeSample, and second: CodeSample) -> Diagnostic {
        Diagnostic(
            .sampleSplit,
            "this sample continues the one above with no prose between, as after a page break",
            at: SourceSpan(
                file: second.span.file, start: second.span.start, end: second.span.start),
            fix: Fix("join the two fences", edits: joining(first, and: second)),
            isGuess: first.isLanguageGuessed || second.isLanguageGuessed)
    }

    /// Removes the lines from one closing fence to the next opening one, unless that would lose or
    /// change anything.
    private static func joining(_ first: CodeSample, and second: CodeSample) -> [Fix.Edit] {
        let (above, below) = (first.span, second.span)
        let marksLines = [\SampleAttributes.markedLines, \.insertedLines, \.deletedLines].contains {
            !second.attributes[keyPath: $0].isEmpty
        }
        guard above.file == below.file, above.start.column == below.start.column,
            above.end.line < below.start.line,
            first.block.opening == second.block.opening,
            second.attributes == SampleAttributes()
                || (second.attributes == first.attributes && !marksLines)
        else { return [] }
        let lines = SourceSpan(
            file: above.file, start: SourcePosition(line: above.end.line),
            end: SourcePosition(line: below.start.line + 1))
        return [Fix.Edit(lines, replacement: "")]
    }
}
