import BookModel

/// Code in a pattern file that shows the pattern, one of its forms or one of its flaws.
package struct PatternExample: Sendable {
    package let code: String
    /// Nil if the file does not say.
    package let language: String?
    let span: SourceSpan
}
