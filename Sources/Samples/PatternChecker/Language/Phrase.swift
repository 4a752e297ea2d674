/// Something that a sentence can say of its subject, with one object or none.
final class Phrase: Sendable {
    enum Meaning: Sendable {
        case fact(Fact)
        case quality(Quality)
        case measure(Measure, [NamePattern])
        /// It holds if any of them does. Variable 0 is the subject, and variable 1 the object.
        case alternatives([FactQuery])
        /// Its objects are the types that play this role, whatever its subject is.
        case role(String)
    }

    /// As in `holds _ weakly`.
    let wording: Wording
    let meaning: Meaning
    /// Its definition as the author wrote it, for `explain`.
    let source: String
    /// How many conditions are open at once while it is worked out.
    let depth: Int

    init(_ wording: Wording, _ meaning: Meaning, source: String = "") {
        self.wording = wording
        self.meaning = meaning
        self.source = source
        if case .alternatives(let queries) = meaning {
            depth = queries.map(\.depth).max() ?? 0
        } else {
            depth = 0
        }
    }

    /// Its object is the subject itself.
    var isIdentity: Bool {
        if case .fact(.isSame) = meaning { true } else { false }
    }

    /// Most types would pass, so it is no sign of a pattern.
    var isTrueOfMostTypes: Bool {
        isIdentity || wording.text == "has a method" || wording.text == "keeps state"
    }
}

/// What stands for an object when neither a role nor a variable does.
enum Noun: Sendable {
    case anything, itself, ownKind
    /// Whatever a phrase such as `is a view` holds for.
    case sort(Phrase)
    case name(NamePattern)
    /// In a flaw, a type that plays the role; `withRelatives` adds their supertypes and subtypes.
    case role(String, withRelatives: Bool)

    var depth: Int {
        if case .sort(let phrase) = self { phrase.depth } else { 0 }
    }
}
