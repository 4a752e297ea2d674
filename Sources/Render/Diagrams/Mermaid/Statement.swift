/// One thing that a Mermaid diagram says about code.
enum Statement: Hashable {
    enum Relation {
        case inherits, holds, uses
        /// A line without a head, which may be meant either way round.
        case touches
    }

    case type(String)
    /// `Type name` and `name Type` are both written, so any of the words may be the name.
    case member(of: String, words: [String])
    case relation(Relation, from: String, to: String)
    /// Each end has the names that it may go by. A word without brackets may be prose.
    case call(from: [String], to: [String], method: String, hasBrackets: Bool)
}

/// A solid arrow of a sequence diagram.
struct SequenceArrow {
    /// A method that is running, as Mermaid's activation bars show it.
    struct Activation: Hashable {
        /// The index of the arrow that started it.
        var arrow: Int
        var method: String?
    }

    /// The names that each end may go by. An actor has none.
    var from: [String]
    var to: [String]
    /// The method or the property that the label starts with.
    var member: String?
    /// What the sender was running.
    var caller: Activation?
}
