extension TermSource {
    /// Moves into a type's primary initializer the code that runs as a part of it: the call of the
    /// superclass's initializer, initializer blocks, and each initial value that uses one of its
    /// parameters.
    func gatheringPrimaryInitializer(among members: [Term]) -> [Term] {
        let written = members.first { $0.has(.primary) }
        guard
            let anchor = written
                ?? members.first(where: { $0.construct == .superCall && !$0.children.isEmpty })
        else { return members }
        let initializer = Term(.function, range: anchor.range, children: written?.children ?? [])
        initializer.notes = anchor.notes
        initializer.notes.marks.append(.initializer)
        let names = Set(initializer.all(.parameter).flatMap(parameterNames))
        var steps: [Term] = []
        var others: [Term] = []
        for member in members where member !== written {
            if member.construct == .variable, !member.has(.static), let name = member[.name],
                let value = member[.value],
                mentions(names, in: value)
            {
                let target = Term(.member, range: name.range, roles: [.target], children: [name])
                steps.append(Term(.assignment, range: member.range, children: [target, value]))
                let field = Term(
                    .variable, range: member.range,
                    children: member.children.filter { $0 !== value })
                field.notes = member.notes
                others.append(field)
            } else if member.construct.isDeclaration {
                others.append(member)
            } else {
                steps.append(member)
            }
        }
        initializer.children += steps
        return [initializer] + others
    }

    /// One that is taken apart and has no type, as in `({ tariff, meter })`, has the name of each
    /// part.
    func parameterNames(of parameter: Term) -> [String] {
        let parts = (parameter[.name] ?? parameter).all(.field)
        if parameter[.type] == nil, !parts.isEmpty {
            return parts.map { name(of: $0[.value] ?? $0) }
        }
        let names = parameter.all(.name).map(name)
        return names.isEmpty
            ? [
                parameter[.type].map { parameter.range.overlaps($0.range) } == true
                    ? "_" : name(of: parameter)
            ] : names
    }
}
