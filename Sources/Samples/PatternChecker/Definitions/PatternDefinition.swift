import BookModel

/// A pattern, as its YAML file defines it.
struct PatternDefinition: Sendable {
    var description: PatternDescription
    var roles: [Role]
    /// A claim holds if any one of them does. Each has the rules that they all share.
    var forms: [Form]
    var example: PatternExample?
    /// A type of such a name shows which pattern the author means, so nothing has to be
    /// distinguished.
    var usualNames: NamePattern?
    /// Those under its `define:`.
    var ownPhrases: [Phrase]
}

/// A part in a pattern, which types are assigned to.
struct Role: Sendable {
    enum Count: String, CaseIterable, Sendable {
        case one = "1"
        case any = "0+"
        case some = "1+"
        case several = "2+"

        var least: Int {
            switch self {
            case .any: 0
            case .one, .some: 1
            case .several: 2
            }
        }
    }

    /// What may play a role besides a type that the samples declare.
    enum Extra: String, CaseIterable, Sendable {
        case outside
        /// A function outside any type, or a global that is a closure.
        case function
        /// Such a function, or else all the code outside any type.
        case topLevel = "top-level"
    }

    var name: String
    var about = ""
    var count = Count.one
    var extras: [Extra] = []
    /// If a type of this sort has all that the role requires, no other type is tried.
    var preference: Noun?
    /// Each declared type of such a name plays it, as if the author had said so with `roles=`.
    var names: NamePattern?
}

/// One way of writing a pattern.
struct Form: Sendable {
    var name: String?
    /// Those that its required rules name.
    var roles: [Role]
    var required: [PatternRule]
    var forbidden: [PatternRule]
    /// Its own, and then those of the pattern.
    var flaws: [Flaw] = []
    /// Empty if it can be written in any.
    var languages: [String] = []
    var example: PatternExample?
}
