import BookModel

extension DraftFacts {
    /// Inference runs in rounds. What one round finds lets the next follow paths one step further.
    /// Few samples need more than three.
    private static let mostRounds = 5

    /// Works out the types that are not written, from what is put into each slot and what is done
    /// with it.
    mutating func inferTypes() {
        let (written, open) = (self, openSlots)
        guard !open.isEmpty else { return }
        for _ in 0..<Self.mostRounds {
            let next = written.typed(open, knowing: self)
            if next.declarations == declarations { break }
            self = next
        }
    }

    private var openSlots: [Slot] {
        func isOpen(_ type: TypeReference) -> Bool {
            // A union of types says which values there may be, but not what they have in common.
            dialect.isDuckTyped && type.function == nil
                && (type.names.count != 1 || type.names == ["Any"])
        }
        return declarations.flatMap { type in
            type.members.flatMap { member -> [Slot] in
                let own = Slot(type: type.name, member: member.name)
                let mayHaveValue =
                    dialect.isDuckTyped && member.kind == .method || member.isProperty
                    || member.kind == .method
                        && member.actions.contains {
                            $0.kind == .return && $0.path != ValuePath(.unknown)
                        }
                let parameters = member.parameters.indices.filter {
                    isOpen(member.parameters[$0].type)
                }
                let isRawCollection =
                    member.isProperty
                    && member.type.map {
                        $0.isMany && $0.function == nil
                            && $0.names.allSatisfy(dialect.anyTypes.contains)
                    } == true
                return
                    (mayHaveValue && member.type.map(isOpen) != false || isRawCollection
                    ? [own] : [])
                    + parameters.map { Slot(type: type.name, member: member.name, parameter: $0) }
            }
        }
    }

    /// These declarations with a type in each open slot, found by following paths through `known`.
    private func typed(_ open: [Slot], knowing known: DraftFacts) -> DraftFacts {
        let resolver = known.makeResolver()
        let speller = PathSpeller(resolver)
        var spelled = known
        spelled.updateMembers { member, owner in speller.spellOut(&member, of: owner) }
        let survey = SlotSurvey(of: spelled.declarations, open: Set(open), resolver: resolver)

        var own = survey.evidence
        var result = self
        result.updateSlots { slot, type in
            guard let type, type.names.count > 1 || type.isMany else { return }
            own[slot, default: SlotEvidence()].types += type.names
            if type.isMany { own[slot]?.isMany = true }
        }

        let slots = open + known.slotsOfDuckProtocols
        let groups = Dictionary(grouping: slots, by: survey.leader)
        var ducks = DuckTypes(table: resolver.table, dialect: dialect)
        var types: [Slot: TypeReference] = [:]
        for slot in slots where types[slot] == nil {
            let group = groups[survey.leader(of: slot)] ?? [slot]
            types.merge(ducks.types(of: group, own: own)) { _, new in new }
        }
        if dialect.isDuckTyped { ducks.groupLookalikes() }
        for (contract, adopters) in ducks.protocols {
            result.declare(contract, adoptedBy: adopters)
        }
        result.fillSlots(with: types)
        return result
    }

    private var slotsOfDuckProtocols: [Slot] {
        var slots: [Slot] = []
        var protocols = self
        protocols.declarations.removeAll { !$0.isDuckProtocol }
        protocols.updateSlots { slot, _ in slots.append(slot) }
        return slots
    }

    private mutating func declare(_ contract: Declaration, adoptedBy adopters: [String]) {
        for index in declarations.indices where adopters.contains(declarations[index].name) {
            declarations[index].supertypes.append(
                Located(contract.name, at: declarations[index].span))
        }
        declarations.append(contract)
    }

    private mutating func fillSlots(with types: [Slot: TypeReference]) {
        updateSlots { slot, type in
            guard var found = types[slot], found != TypeReference() else { return }
            found.isOptional = found.isOptional || type?.isOptional == true
            // A parameter's spelling is a part of the signature by which overrides are matched.
            if let spelling = type?.spelling, !spelling.isEmpty || slot.parameter != nil {
                found.spelling = spelling
            }
            if found.spelling == "Any", type == nil { found.spelling = "" }
            type = found
        }
    }

    private mutating func updateSlots(_ update: (Slot, inout TypeReference?) -> Void) {
        updateMembers { member, owner in
            if member.isProperty || member.kind == .method {
                update(Slot(type: owner.name, member: member.name), &member.type)
            }
            for index in member.parameters.indices {
                var type: TypeReference? = member.parameters[index].type
                update(Slot(type: owner.name, member: member.name, parameter: index), &type)
                member.parameters[index].type = type ?? TypeReference()
            }
        }
    }
}
