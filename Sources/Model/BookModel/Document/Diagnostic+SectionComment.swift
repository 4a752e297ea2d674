extension Diagnostic {
    /// For a `<!-- patternbook: ... -->` comment above a heading that reaches no sample.
    package static func unusedSectionComment(_ comment: MappedText, because cause: String)
        -> Diagnostic
    {
        Diagnostic(
            .fenceAttribute, "this comment has no effect: \(cause)", at: comment.wholeSpan,
            fix: Fix("move it above the fence or the heading that it is meant for"))
    }
}

extension MappedText {
    package var wholeSpan: SourceSpan { span(of: 0..<text.utf8.count) }
}
