import BookModel

/// What a capture in `facts.scm` says about a node. docs/facts.md explains each.
enum FactLabel: Equatable, Sendable {
    /// What the node is, as in `@class`.
    case construct(Term.Construct)
    /// What it is to the construct around it, as in `@its.name`.
    case role(Term.Role)
    /// Something true of the construct at or around it, as in `@is.static`.
    case mark(Term.Mark)
    /// Where the code in it stands: `@try` or `@catch`.
    case setting(Action.Setting)
    /// Its value may be an error that is passed on to the caller.
    case fails
    /// That construct also has the members which `facts.yml` lists under this name.
    case idiom(String)
    /// Its text is an annotation on that construct.
    case attribute
    /// Its text is what the language calls that construct.
    case keyword
    /// All else that its pattern captures is about this node, wherever that stands.
    case marked
    /// Without it, the code around it can be parsed further, as a Rust macro's arguments can
    /// without the `!`.
    case erase
    /// Only a predicate reads it.
    case unused

    init?(capture name: String) {
        let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
        let label: FactLabel? =
            switch (parts.first ?? "", parts.dropFirst().first) {
            case ("its", let role?): Term.Role(rawValue: role).map(Self.role)
            case ("is", let mark?): Term.Mark(rawValue: mark).map(Self.mark)
            case ("idiom", let idiom?): .idiom(idiom)
            case ("try", nil): .setting(.tried)
            case ("catch", nil): .setting(.caught)
            case ("fails", nil): .fails
            case ("attribute", nil): .attribute
            case ("keyword", nil): .keyword
            case ("marked", nil): .marked
            case ("erase", nil): .erase
            default:
                name.hasPrefix("_") ? .unused : Term.Construct(rawValue: name).map(Self.construct)
            }
        guard let label else { return nil }
        self = label
    }
}
