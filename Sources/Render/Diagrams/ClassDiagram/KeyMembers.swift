import BookModel

/// Chooses the members that a class diagram shows at first: those that matter to the pattern.
struct KeyMembers {
    private let graph: TypeGraph
    /// Nil if there is no pattern.
    private let players: Set<String>?
    private let evidence: Set<SourceLine>
    /// By type: the members that another type with a role uses.
    private var usedByPlayers: [String: Set<String>] = [:]

    init(of diagram: ClassDiagram) {
        graph = diagram.graph
        players = diagram.pattern.map { Set($0.roles.flatMap(\.types)) }
        evidence = Set(diagram.pattern?.roles.flatMap(\.evidence) ?? [])
        for player in players ?? [] where player != Declaration.topLevelName {
            for use in graph[player]?.members.flatMap(\.uses) ?? [] where use.kind == .call {
                guard let member = use.member else { continue }
                for type in use.receiver.types where type != player {
                    usedByPlayers[type, default: []].insert(member)
                }
            }
        }
    }

    /// Without a pattern, these are all that are not private. With one, they are the members that
    /// meet one of its rules, and those through which the roles call each other.
    func contains(_ member: ResolvedMember, of type: ResolvedType) -> Bool {
        guard let players else { return !member.isPrivate }
        guard players.contains(type.name) else { return false }
        // An arrow has the name of a property that holds another role.
        if member.kind == .storedProperty, !member.isStatic,
            member.value.types.contains(where: players.contains)
        {
            return false
        }
        if ([member.span] + member.uses.map(\.span)).contains(where: {
            evidence.contains(SourceLine($0))
        }) {
            return true
        }
        return !member.isPrivate
            && (!member.isImplemented || member.kind == .enumCase
                || usedByPlayers[type.name]?.contains(member.name) == true)
    }
}
