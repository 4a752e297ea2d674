import BookModel
import SequenceAlgorithms

/// Every type that a program declares or refers to, indexed for the evaluator.
final class TypeIndex {
    /// The declared types in order, and then those that are only referred to.
    private(set) var all: [TypeProfile] = []
    private let graph: TypeGraph
    private var subtypes: [String: [String]] = [:]
    private var types: [String: TypeProfile] = [:]
    private var words: [String: Word] = [:]
    private var closures: [ClosureProfile] = []

    var dialect: CodeDialect { graph.dialect }

    /// The functions outside any type, and the globals that are closures. They are not among `all`.
    private(set) lazy var functions = type(named: Declaration.topLevelName).ownMembers
        .filter {
            $0.member.kind == .method || $0.member.isProperty && $0.member.value.function != nil
        }
        .distinct(by: \.name).map(TypeProfile.init(function:))

    /// For each name, the members that read or call something of that name.
    private lazy var users: [String: Set<SourceSpan>] = graph.types.flatMap(\.members).reduce(
        into: [:]) {
            users, member in
            for use in member.uses where use.kind != .assign {
                for name in [use.member, use.receiver.property].compactMap({ $0 }) {
                    users[name, default: []].insert(member.span)
                }
            }
        }

    init(_ graph: TypeGraph) {
        self.graph = graph
        for type in graph.types {
            for ancestor in type.ancestors { subtypes[ancestor, default: []].append(type.name) }
        }
        let referred = graph.types.flatMap {
            $0.ancestors + $0.members.flatMap(\.relations).flatMap(\.value.namedTypes)
        }
        for name in graph.types.map(\.name) + referred where types[name] == nil {
            all.append(type(named: name))
        }
    }

    func type(named name: String) -> TypeProfile {
        if let known = types[name] { return known }
        let type = TypeProfile(name: name, subtypes: subtypes[name] ?? [], graph: graph)
        types[name] = type
        return type
    }

    /// Also finds a nested type by its own name.
    func find(_ name: String) -> TypeProfile? {
        all.first { $0.name == name } ?? all.first { $0.name.lastNamePart == name }
            ?? functions.first { $0.name == name }
    }

    /// Whether another member reads or calls it, or code that is not shown may. Names alone decide.
    func isUsed(_ member: ResolvedMember) -> Bool {
        if users[member.name]?.contains(where: { $0 != member.span }) == true { return true }
        let family = type(named: member.owner).relatives.compactMap { graph[$0] }
        return family.contains { $0.declaration.isElided || $0.members.contains { $0.isElided } }
    }

    func types(_ names: [String]) -> Answer {
        Answer(names.map(type(named:)))
    }

    func words(_ names: [String]) -> Answer {
        Answer(names.map(word))
    }

    func closure(_ function: TypeReference.Function) -> ClosureProfile {
        let (takesArguments, hasResult) = (function.parameterCount > 0, !function.results.isEmpty)
        let known = closures.first {
            $0.takesArguments == takesArguments && $0.hasResult == hasResult
        }
        if let known { return known }
        let closure = ClosureProfile(takesArguments: takesArguments, hasResult: hasResult)
        closures.append(closure)
        return closure
    }

    /// The overloads that a use may mean, in the nearest of its receiver's types that has any.
    func members(usedBy use: Use) -> [MemberProfile] {
        guard let name = use.member, !use.receiver.isMany else { return [] }
        let owners = use.receiver.types.flatMap { [$0] + type(named: $0).ancestors }
        return owners.lazy.compactMap { self.type(named: $0).ownMembersByName[name] }.first ?? []
    }

    private func word(_ name: String) -> Word {
        if let known = words[name] { return known }
        let word = Word(name)
        words[name] = word
        return word
    }
}
