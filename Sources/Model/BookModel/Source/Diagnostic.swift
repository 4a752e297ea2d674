/// One finding. Its severity is not part of it: settings decide that once, when all findings are
/// in.
package struct Diagnostic: Error, Hashable, Codable, Sendable {
    package struct Note: Hashable, Codable, Sendable {
        /// May have several lines, as a diff does.
        package var message: String
        package var span: SourceSpan?

        package init(_ message: String, at span: SourceSpan? = nil) {
            self.message = message
            self.span = span
        }
    }

    package var rule: Rule
    /// One line that starts in lower case and has no full stop, like the compiler's.
    package var message: String
    package var span: SourceSpan
    package var notes: [Note]
    package var fix: Fix?
    /// It is based on a guess, such as that an unlabelled fence is Swift, so it is never more than
    /// a warning.
    package var isGuess: Bool

    package init(
        _ rule: Rule, _ message: String, at span: SourceSpan, notes: [Note] = [], fix: Fix? = nil,
        isGuess: Bool = false
    ) {
        self.rule = rule
        self.message = message
        self.span = span
        self.notes = notes
        self.fix = fix
        self.isGuess = isGuess
    }
}

/// What the author should do about a finding.
package struct Fix: Hashable, Codable, Sendable {
    package struct Edit: Hashable, Codable, Sendable {
        package var span: SourceSpan
        /// A line feed in it is written as the file's own line end.
        package var replacement: String

        package init(_ span: SourceSpan, replacement: String) {
            self.span = span
            self.replacement = replacement
        }
    }

    /// An instruction, such as "put a space after the #".
    package var message: String
    /// Given only where the change is mechanical, because it is applied without asking.
    package var edits: [Edit]

    package init(_ message: String, edits: [Edit] = []) {
        self.message = message
        self.edits = edits
    }
}

/// A value that was read from a file, with the place to report if it turns out to be wrong.
package struct Located<Value: Hashable & Codable & Sendable>: Hashable, Codable, Sendable {
    package var value: Value
    package var span: SourceSpan

    @inlinable package init(_ value: Value, at span: SourceSpan) {
        self.value = value
        self.span = span
    }
}
