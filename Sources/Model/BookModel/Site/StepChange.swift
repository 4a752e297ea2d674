/// The whole program before and after a step, for a page to compare.
package struct StepChange: Sendable {
    /// As `after=` gives it.
    package var baseName: String
    package var before: CodeSample
    package var beforeTokens: [Token]
    package var after: CodeSample
    package var afterTokens: [Token]

    package init(
        baseName: String, before: CodeSample, beforeTokens: [Token], after: CodeSample,
        afterTokens: [Token]
    ) {
        self.baseName = baseName
        self.before = before
        self.beforeTokens = beforeTokens
        self.after = after
        self.afterTokens = afterTokens
    }
}
