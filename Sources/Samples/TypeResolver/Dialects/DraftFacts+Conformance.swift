import BookModel

/// Languages in which a type adopts a protocol by having its methods.
extension DraftFacts {
    /// A protocol that no type names is adopted by every type that has its methods, unless that is
    /// by accident.
    mutating func adoptProtocolsImplicitly() {
        guard dialect.conformsImplicitly else { return }
        let table = makeTable()
        let named = Set(
            declarations.filter { $0.kind != .protocol }.flatMap { table.ancestors(of: $0.name) })
        for contract in declarations
        where contract.kind == .protocol && !named.contains(contract.name) {
            let required = table.requirements(of: contract.name)
            guard !required.isEmpty else { continue }
            let candidates = declarations.filter { fulfils($0, required, in: table) }
            var adopters = Set(candidates.map(\.name))
            if let context = context(among: candidates, of: contract, required: required) {
                adopters.remove(context)
            }
            for (index, type) in declarations.enumerated() where adopters.contains(type.name) {
                guard !table.ancestors(of: type.name).contains(where: adopters.contains) else {
                    continue
                }
                declarations[index].supertypes.append(Located(contract.name, at: type.span))
            }
        }
    }

    /// A union of declared types, as in `type Action = Add | Clear`, is a protocol that they adopt.
    mutating func declareUnions() {
        guard dialect.isDuckTyped, declarations.contains(where: { $0.kind == .alias }) else {
            return
        }
        let table = makeTable()
        for (index, union) in declarations.enumerated() {
            guard let type = union.aliased, !type.isMany, type.spelling.contains("|") else {
                continue
            }
            let kinds = type.names.compactMap {
                table.lookUp($0, in: union.name).flatMap { table.indices[$0] }
            }
            guard kinds.count > 1, kinds.count == type.names.count else { continue }
            (declarations[index].kind, declarations[index].keyword, declarations[index].aliased) = (
                .protocol, "type", nil
            )
            for var member in declarations[kinds[0]].members
            where member.kind != .initializer && !member.isPrivate {
                guard
                    kinds.allSatisfy({
                        declarations[$0].members.contains { $0.name == member.name }
                    })
                else {
                    continue
                }
                (member.isImplemented, member.isImplied, member.actions, member.initialValues) = (
                    false, true, [], nil
                )
                declarations[index].members.append(member)
            }
            for kind in kinds {
                declarations[kind].supertypes.append(
                    Located(union.name, at: declarations[kind].span))
            }
        }
    }

    private func fulfils(_ type: Declaration, _ requirements: [Member], in table: TypeTable) -> Bool
    {
        guard type.kind != .protocol, type.kind != .topLevel else { return false }
        func sameNamed(of requirement: Member) -> [Member] {
            table.members(named: requirement.name, of: type.name)?.members ?? []
        }
        func isMet(_ requirement: Member) -> Bool {
            sameNamed(of: requirement).contains {
                $0.meets(requirement, comparingTypes: !dialect.isDuckTyped)
            }
        }
        // A type that embeds a protocol and implements none of its methods only uses it.
        let answersAny = requirements.contains { sameNamed(of: $0).first?.isImplied == false }
        return answersAny && requirements.allSatisfy(isMet)
    }

    /// The type that only names its methods as the protocol does. It alone holds one of several
    /// adopters, it can swap that or adds nothing to it, and no code uses it in the protocol's
    /// place.
    private func context(
        among candidates: [Declaration], of contract: Declaration, required: [Member]
    ) -> String? {
        func field(of type: Declaration) -> Member? {
            type.members.first { $0.kind == .storedProperty && $0.type?.names == [contract.name] }
        }
        let holders = candidates.filter { field(of: $0) != nil }
        guard holders.count == 1, candidates.count > 2, let holder = holders.first,
            let field = field(of: holder),
            field.type?.isMany == false, !field.isEmbedded,
            holder.members.count(where: { $0.isProperty && $0.type?.names == [contract.name] })
                == 1,
            !declarations.contains(where: { $0.supertypes.contains { $0.value == holder.name } })
        else { return nil }
        let names = Set(required.map(\.name))
        let methods = holder.members.filter { $0.kind == .method }
        let swaps = methods.filter { !names.contains($0.name) }.flatMap(\.actions).contains {
            $0.kind == .assign && $0.path.lastName == field.name
        }
        let onlyForwards =
            holder.members.count { $0.kind == .storedProperty } == 1
            && methods.filter { names.contains($0.name) }.flatMap(\.actions).allSatisfy {
                $0.path.startsAtParameter || $0.path.firstMember(of: .`self`) == field.name
            }
        return (swaps || onlyForwards) && !isUsed(holder, as: contract.name) ? holder.name : nil
    }

    /// Whether a value of the type is passed, stored, cast or returned where the protocol may be
    /// expected.
    private func isUsed(_ type: Declaration, as contract: String) -> Bool {
        let makers = Set([type.name] + type.members.filter { $0.kind == .initializer }.map(\.name))
        func isOne(_ path: ValuePath) -> Bool {
            guard !path.steps.contains(where: { if case .member = $0 { true } else { false } })
            else { return false }
            switch path.root {
            case .type(let made): return made.names == [type.name]
            case .name(let name): return makers.contains(name)
            default: return false
            }
        }
        return declarations.flatMap(\.members).contains { member in
            let isDeclaredAsOne = member.type?.names == [contract]
            return isDeclaredAsOne && (member.initialValues ?? []).contains(where: isOne)
                || member.actions.contains { action in
                    action.values.contains(where: isOne)
                        || isDeclaredAsOne && action.kind == .return && isOne(action.path)
                }
        }
    }
}

extension TypeTable {
    func requirements(of contract: String) -> [Member] {
        lineage(of: contract).flatMap { self[$0]?.members ?? [] }.filter { !$0.isImplemented }
    }
}

extension Member {
    fileprivate func meets(_ requirement: Member, comparingTypes: Bool) -> Bool {
        guard isProperty == requirement.isProperty, parameters.count == requirement.parameters.count
        else {
            return false
        }
        // A generic protocol's types cannot be compared with those of its adopters.
        func agree(_ own: TypeReference?, _ wanted: TypeReference?) -> Bool {
            own?.names == wanted?.names || wanted?.names.contains { $0.utf8.count == 1 } == true
        }
        return !comparingTypes
            || agree(type, requirement.type)
                && zip(parameters, requirement.parameters).allSatisfy { agree($0.type, $1.type) }
    }
}
