/// The result of checking one claim, with the reasons.
package struct ClaimVerdict: Hashable, Codable, Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        /// The pattern's shape is there, and no flaw was found.
        case holds
        /// The shape is there, but a part does not do its job.
        case flawed
        case mismatch
        /// The evidence may be in code that is not shown.
        case unverified

        package var hasShape: Bool { self == .holds || self == .flawed }
    }

    package struct Role: Hashable, Codable, Sendable {
        package struct Player: Hashable, Codable, Sendable {
            package var name: String
            /// Its whole declaration. Nil for a type that is declared elsewhere.
            package var extent: SourceSpan?
            /// The place of its name in that declaration.
            package var span: SourceSpan?

            package init(name: String, extent: SourceSpan?, span: SourceSpan? = nil) {
                self.name = name
                self.span = span
                self.extent = extent
            }
        }

        package var name: String
        package var players: [Player]

        package init(name: String, players: [Player]) {
            self.name = name
            self.players = players
        }
    }

    /// A rule that is met, with types in place of its roles, and the code that meets it.
    package struct Evidence: Hashable, Codable, Sendable {
        package var sentence: String
        package var span: SourceSpan?
        /// The role that the rule is about.
        package var role: String?

        package init(_ sentence: String, at span: SourceSpan?, role: String? = nil) {
            self.role = role
            self.sentence = sentence
            self.span = span
        }
    }

    /// The pattern's name, at the place of the claim.
    package var pattern: Located<String>
    package var language: String
    package var kind: Kind
    /// The form that holds, or else the nearest one. Nil for a pattern with one unnamed form.
    package var form: String?
    package var roles: [Role] = []
    package var proof: [Evidence] = []

    package init(pattern: Located<String>, language: String, kind: Kind) {
        self.pattern = pattern
        self.language = language
        self.kind = kind
    }

    package var withoutProof: ClaimVerdict {
        var verdict = self
        verdict.proof = []
        return verdict
    }
}
