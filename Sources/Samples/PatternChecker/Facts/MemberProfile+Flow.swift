import BookModel

/// Follows calls and values from a member into the other members of the same object.
extension MemberProfile {
    /// Itself, and the members of its own object and the free functions that it calls, however
    /// indirectly.
    func withHelpers(in index: TypeIndex) -> [MemberProfile] {
        var (found, seen, next) = ([self], Set([ObjectIdentifier(self)]), 0)
        while next < found.count, found.count < Self.mostHelpers {
            let helpers = found[next].steps.flatMap { $0.helpers(in: index) }
            found += helpers.filter { seen.insert(ObjectIdentifier($0)).inserted }
            next += 1
        }
        return found
    }

    func stepsWithHelpers(in index: TypeIndex) -> Answer {
        let members = withHelpers(in: index)
        return Answer(
            matches: members.flatMap(\.steps).map(\.match),
            hasGap: members.count >= Self.mostHelpers || members.contains { $0.member.isElided })
    }

    /// The steps that a parameter's value may go into. A helper may get it as any of its
    /// parameters.
    func steps(receiving parameter: String, in index: TypeIndex) -> Answer {
        var answer = Answer()
        var waiting = [(member: self, names: [parameter])]
        var seen = Set([ObjectIdentifier(self)])
        while let (profile, names) = waiting.popLast() {
            let steps = profile.steps.filter { $0.receives(names) }
            answer.matches += steps.map(\.match)
            answer.hasGap = answer.hasGap || profile.member.isElided
            for helper in steps.flatMap({ $0.helpers(in: index) })
            where seen.insert(ObjectIdentifier(helper)).inserted {
                waiting.append((helper, helper.member.parameters.map(\.name)))
            }
        }
        return answer
    }

    /// Keeps the work in step with the code, however long a chain of helpers is.
    private static let mostHelpers = 64
}

extension StepProfile {
    /// The methods and accessors of its own object, or the free functions, that it runs.
    func helpers(in index: TypeIndex) -> [MemberProfile] {
        let owners = [owner.member.owner, Declaration.topLevelName]
        let isOwn =
            use.receiver.origin == .`self` || use.receiver.origin == .super
            || use.receiver.isType && use.receiver.types.contains(where: owners.contains)
        guard isOwn, use.kind == .call || use.kind == .read || use.kind == .assign else {
            return []
        }
        return index.members(usedBy: use).filter { $0.member.kind != .storedProperty }
    }

    /// The stored properties and globals whose values may go into it.
    func properties(in index: TypeIndex) -> Answer {
        let scopes = owner.member.owner.enclosingScopes + [Declaration.topLevelName]
        let types = scopes.flatMap { index.type(named: $0).lineage }.map(index.type(named:))
        var names = operands.compactMap(\.property)
        for case .name(let name) in use.sources { names.append(name) }
        let named = names.flatMap { name in types.flatMap { $0.ownMembersByName[name] ?? [] } }
        let helpers = named.filter { $0.member.kind != .storedProperty }.flatMap {
            $0.withHelpers(in: index)
        }
        let helperUses = helpers.flatMap(\.member.uses).filter { $0.kind != .assign }
        let read = Set(
            names
                + helperUses.flatMap {
                    [$0.value.property, $0.receiver.property].compactMap { $0 }
                })
        let takesAll =
            use.sources.contains { $0 == .`self` || $0 == .unknown }
            || helperUses.contains { $0.sources.contains(.`self`) }
        let stored = types.flatMap(\.ownMembers).filter { $0.member.kind == .storedProperty }
        var answer = index.words(
            stored.filter { takesAll || read.contains($0.member.name) }.map(\.name))
        answer.hasGap = helpers.contains { $0.member.isElided }
        return answer
    }

    fileprivate func receives(_ parameters: [String]) -> Bool {
        parameters.contains { name in
            use.sources.contains { $0 == .parameter(name) || $0 == .unknown }
                || operands.contains { $0.origin == .parameter(name) }
        }
    }

    private var operands: [Value] {
        use.kind == .assign ? use.inputs : [use.receiver, use.value] + use.inputs
    }
}
