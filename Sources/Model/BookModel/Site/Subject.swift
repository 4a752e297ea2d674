import SequenceAlgorithms

/// Something that a chapter is about, as the subject index lists it.
package struct Subject: Hashable, Codable, Sendable {
    package var name: String
    /// Nil if the whole chapter is about it.
    package var anchor: String?

    package static func anchor(ofPattern name: String) -> String { "pb-pattern-" + name }
    package static func anchor(ofSmell name: String) -> String { "pb-smell-" + name }

    package static func all(in matter: FrontMatter, patterns: [VerifiedPattern], smells: [String])
        -> [Subject]
    {
        let named = (patterns.map(\.title) + matter.keywords + matter.tags).map {
            Subject(name: $0)
        }
        let roles = patterns.flatMap { pattern in
            pattern.roles.filter { !$0.types.isEmpty }.map {
                Subject(name: $0.name.inWords, anchor: anchor(ofPattern: pattern.name))
            }
        }
        let shown = smells.map { Subject(name: $0.inWords, anchor: anchor(ofSmell: $0)) }
        return (named + roles + shown).distinct { $0.name.lowercased() }
    }
}
