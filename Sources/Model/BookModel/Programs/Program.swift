/// Samples that are one piece of code, with what is asked of it: a sample, a group, a run of
/// continuations, or all that a chapter has in one language.
package struct Program: Equatable, Sendable {
    /// The author's statement that the program implements a pattern.
    package struct Claim: Equatable, Sendable {
        package var pattern: Located<String>
        /// As in `view:LoginView model:User`.
        package var roles: Located<String>?
        /// Only a title or a name makes it, under `claims: titles`.
        package var isFromTitle: Bool

        package init(
            pattern: Located<String>, roles: Located<String>?, isFromTitle: Bool = false
        ) {
            self.isFromTitle = isFromTitle
            self.pattern = pattern
            self.roles = roles
        }
    }

    /// See `CodeSample.languageName`.
    package var language: String
    /// Indices into the chapter's samples, in order. None is ignored.
    package var samples: [Int]
    /// The sample that is wrong on purpose. Each such sample makes a program with the other members
    /// of its group.
    package var failing: Int?
    /// Its syntax and its shape are judged. If not, the author was told so or did not ask.
    package var isChecked: Bool
    package var depth = CheckDepth.syntax
    package var claims: [Claim] = []
    package var smells: [Located<String>] = []
    package var drawsDiagram = false
    /// Nil if its code is just that of its samples, in order.
    package var source: ComposedSource?

    package init(language: String, samples: [Int], failing: Int? = nil, isChecked: Bool) {
        self.language = language
        self.samples = samples
        self.failing = failing
        self.isChecked = isChecked
    }

    /// Whether its facts are needed: for a claim, a smell or a diagram.
    package var asksAboutShape: Bool { !claims.isEmpty || !smells.isEmpty || drawsDiagram }
}
