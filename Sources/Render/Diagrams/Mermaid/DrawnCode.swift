import BookModel

/// Looks up in a type graph what a drawing shows. Drawings are looser than code: they leave out the
/// types that a type is nested in, and show at a protocol what the types that adopt it do.
struct DrawnCode {
    private static let constructorWords: Set = [
        "init", "__init__", "__construct", "constructor", "new", "create",
    ]

    let graph: TypeGraph
    private let byLastName: [String: ResolvedType]
    private let subtypes: [String: [ResolvedType]]
    private let mentioned: Set<String>

    init(_ graph: TypeGraph) {
        self.graph = graph
        byLastName = Dictionary(graph.types.map { ($0.name.lastNamePart, $0) }) { first, _ in first
        }
        subtypes = graph.types.reduce(into: [:]) { subtypes, type in
            for ancestor in type.ancestors { subtypes[ancestor, default: []].append(type) }
        }
        mentioned = Set(
            graph.types.flatMap { $0.ancestors + $0.members.flatMap(Self.names) }.map(
                \.lastNamePart))
    }

    var typeNames: [String] { graph.types.filter { $0.kind != .topLevel }.map(\.name) }

    func type(named name: String) -> ResolvedType? { graph[name] ?? byLastName[name.lastNamePart] }

    /// Not one that is only extended.
    func declaredType(named name: String) -> ResolvedType? {
        type(named: name).flatMap { $0.kind == .extension ? nil : $0 }
    }

    /// Whether the code names a type, as it does a framework's.
    func refers(to name: String) -> Bool { mentioned.contains(name.lastNamePart) }

    func has(_ member: String, in type: ResolvedType) -> Bool {
        members(of: type).contains { Self.bare($0.name) == Self.bare(member) }
    }

    func has(_ relation: Statement.Relation, from: String, to: String) -> Bool {
        guard let source = type(named: from) else { return false }
        let target = to.lastNamePart
        func names(_ names: [String]) -> Bool { names.contains { $0.lastNamePart == target } }
        switch relation {
        case .inherits:
            return names(source.ancestors)
        case .holds:
            // Holding a `Lookout` is a way to hold a `Pilot`, if the code puts one there.
            let held = members(of: source).filter { $0.isProperty || $0.kind == .enumCase }.flatMap(
                Self.names)
            let isHeldAbstractly = type(named: to)?.ancestors.contains(where: held.contains) == true
            return names(held) || (isHeldAbstractly && has(.uses, from: from, to: to))
        case .uses:
            return names(source.ancestors + members(of: source).flatMap(Self.names))
        case .touches:
            return has(.uses, from: from, to: to) || has(.uses, from: to, to: from)
        }
    }

    func isConstructor(_ name: String, of type: ResolvedType) -> Bool {
        Self.constructorWords.contains(name) || self.type(named: name)?.name == type.name
    }

    func has(_ sender: ResolvedType, calling method: String, on receiver: ResolvedType) -> Bool {
        !uses(in: members(of: sender), of: sender, calling: method, on: receiver).isEmpty
    }

    /// A call on a value whose type is not known counts, since it has the right name.
    func uses(
        in members: [ResolvedMember], of sender: ResolvedType, calling method: String,
        on receiver: ResolvedType
    ) -> [Use] {
        let family = Set(
            [receiver.name] + receiver.ancestors + subtypes[receiver.name, default: []].map(\.name))
        return members.flatMap(\.uses).filter { use in
            // A closure is called by the name of the property that holds it.
            guard (use.member ?? use.receiver.property).map(Self.bare) == Self.bare(method) else {
                return false
            }
            if use.member == nil || use.receiver.origin == .`self` {
                return family.contains(sender.name)
            }
            return use.receiver.types.isEmpty || use.receiver.types.contains(where: family.contains)
        }
    }

    func has(_ sender: ResolvedType, creating type: ResolvedType) -> Bool {
        let family = Set([type.name] + subtypes[type.name, default: []].map(\.name))
        return members(of: sender).flatMap(\.relations).contains { relation in
            relation.kind == .creates && relation.value.types.contains(where: family.contains)
        }
    }

    func isPartlyShown(_ type: ResolvedType) -> Bool {
        type.kind == .extension || type.declaration.isElided
            || members(of: type).contains(where: \.written.isElided)
    }

    /// Whether it holds something of which nothing is known, as code without written types may.
    func isUntyped(_ type: ResolvedType) -> Bool {
        members(of: type).contains { member in
            member.kind == .storedProperty && member.type == nil && !member.value.isKnown
                && member.value.origin != .literal
        }
    }

    /// False for a protocol that nothing adopts.
    func showsBodies(of type: ResolvedType) -> Bool {
        type.kind != .protocol || members(of: type).contains(where: \.written.isImplemented)
    }

    /// With those that it inherits; and for a protocol, those of the types that adopt it.
    func members(of type: ResolvedType) -> [ResolvedMember] {
        let adopters = type.kind == .protocol ? subtypes[type.name, default: []] : []
        return ([type] + type.ancestors.compactMap { graph[$0] } + adopters).flatMap(\.members)
    }

    private static func names(in member: ResolvedMember) -> [String] {
        let written = ([member.type] + member.parameters.map(\.type)).flatMap { $0?.names ?? [] }
        return written + member.relations.flatMap(\.value.namedTypes)
    }

    /// Without the prefix that makes a name private, since a drawing marks that in its own way.
    private static func bare(_ name: String) -> Substring {
        name.drop { "_#$".contains($0) }
    }
}
