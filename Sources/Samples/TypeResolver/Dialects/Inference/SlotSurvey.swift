import BookModel

/// Goes through a program's bodies once, and notes what is put into each open slot and what is done
/// with it.
struct SlotSurvey {
    private(set) var evidence: [Slot: SlotEvidence] = [:]
    private var leaders: [Slot: Slot] = [:]
    private let open: Set<Slot>
    private let resolver: Resolver
    private var table: TypeTable { resolver.table }

    init(of declarations: [Declaration], open: Set<Slot>, resolver: Resolver) {
        self.open = open
        self.resolver = resolver
        for type in declarations {
            for member in type.members {
                let scope = Resolver.Scope(type: type, member: member)
                linkToOverridden(scope)
                let own = Slot(type: type.name, member: member.name)
                for value in member.initialValues ?? [] { put(value, into: own, in: scope) }
                for action in member.actions { note(action, in: scope) }
            }
        }
    }

    /// The one slot that stands for all which hand values to each other.
    func leader(of slot: Slot) -> Slot {
        var leader = slot
        while let next = leaders[leader] { leader = next }
        return leader
    }

    private func isOpen(_ slot: Slot) -> Bool {
        open.contains(slot) || table[slot.type]?.isDuckProtocol == true
    }

    private mutating func link(_ first: Slot, _ second: Slot) {
        let (kept, merged) = (leader(of: first), leader(of: second))
        if kept != merged { leaders[merged] = kept }
        if second != kept { leaders[second] = kept }
    }

    private mutating func linkToOverridden(_ scope: Resolver.Scope) {
        let member = scope.member
        guard member.kind != .initializer, member.kind != .statements else { return }
        for ancestor in table.ancestors(of: scope.type.name) {
            guard let base = table[ancestor]?.members.first(where: { $0.name == member.name })
            else { continue }
            let parameters: [Int?] = member.parameters.indices.prefix(base.parameters.count).map {
                $0
            }
            for index in [nil] + parameters {
                let own = Slot(type: scope.type.name, member: member.name, parameter: index)
                let theirs = Slot(type: ancestor, member: member.name, parameter: index)
                guard isOpen(own) else { continue }
                if isOpen(theirs) {
                    link(theirs, own)
                } else {
                    evidence[own, default: SlotEvidence()].inherited =
                        index.map { base.parameters[$0].type } ?? base.type
                }
            }
        }
    }

    private mutating func note(_ action: Action, in scope: Resolver.Scope) {
        switch action.kind {
        case .return:
            let result = Slot(type: scope.type.name, member: scope.member.name)
            put(action.path, into: result, in: scope)
            let isNothing = action.path == ValuePath(.unknown) || action.path == .null
            if !isNothing,
                action.path.steps.last != .call
                    || resolver.follow(action.path, in: scope).value.isKnown
            {
                evidence[result, default: SlotEvidence()].hasValue = true
            }
            return
        case .assign:
            if let (slot, isElement) = slot(of: action.path, in: scope) {
                for value in action.values {
                    put(value, into: slot, asElement: isElement, in: scope)
                }
            }
        case .call:
            noteArguments(of: action, in: scope)
        case .read:
            break
        case .switch, .mention, .throw:
            return
        }
        noteUses(along: action, in: scope)
    }

    private mutating func noteUses(along action: Action, in scope: Resolver.Scope) {
        let steps = action.path.steps + (action.kind == .call ? [.call] : [])
        for (index, step) in steps.enumerated() {
            let prefix = ValuePath(action.path.root, steps: steps[..<index])
            guard let (slot, isElement) = slot(of: prefix, in: scope), isOpen(slot) else {
                continue
            }
            switch step {
            case .member(let name) where !resolver.follow(prefix, in: scope).value.isMany:
                let isCall = steps.dropFirst(index + 1).first == .call
                evidence[slot, default: SlotEvidence()].uses.append((name, isCall))
                if isCall, resolver.dialect.method(name, .invokes) {
                    noteCall(of: slot, by: action, in: scope)
                }
            case .element where !isElement:
                evidence[slot, default: SlotEvidence()].isMany = true
            case .call where index == steps.count - 1 && action.kind == .call:
                noteCall(of: slot, by: action, in: scope)
            default:
                break
            }
        }
    }

    private mutating func noteCall(of slot: Slot, by call: Action, in scope: Resolver.Scope) {
        let result = call.path.then(.call)
        let isAnswerUsed = scope.member.actions.contains {
            $0.values.contains(result) || $0.kind != .call && $0.path == result
        }
        let function = TypeReference.Function(
            parameterCount: call.labels.count, results: isAnswerUsed ? ["Any"] : [])
        evidence[slot, default: SlotEvidence()].add(SlotEvidence(function: function))
    }

    private mutating func noteArguments(of call: Action, in scope: Resolver.Scope) {
        var arguments = Array(zip(call.labels, call.values))
        if let name = call.path.lastName, !call.path.steps.isEmpty,
            resolver.dialect.method(name, .adds),
            resolver.follow(call.path.parent, in: scope).value.isMany
        {
            guard let (slot, _) = slot(of: call.path.parent, in: scope),
                let added = arguments.last?.1
            else { return }
            return put(added, into: slot, asElement: true, in: scope)
        }
        guard let (owner, callee) = callee(of: call.path, in: scope) else { return }
        // As in `Base.__init__(self, name)`.
        if call.path.root == .super, arguments.first?.1 == ValuePath(.`self`) {
            arguments.removeFirst()
        }
        for (position, (label, value)) in arguments.enumerated() {
            let rest =
                callee.parameters.last?.type.isMany == true ? callee.parameters.count - 1 : position
            let index =
                label.isEmpty
                ? min(position, rest) : callee.parameters.firstIndex { $0.name == label }
            if let index {
                put(
                    value, into: Slot(type: owner, member: callee.name, parameter: index), in: scope
                )
            } else if callee.kind == .initializer {
                // It takes a table of options, and most likely keeps each under its name.
                put(value, into: Slot(type: owner, member: label), in: scope)
            }
        }
    }

    private func callee(of path: ValuePath, in scope: Resolver.Scope) -> (
        owner: String, member: Member
    )? {
        if let (owner, members) = resolver.target(of: path, in: scope) {
            return members.first { !$0.isProperty }.map { (owner.name, $0) }
        }
        let made = resolver.follow(path.lastName == "init" ? path.parent : path, in: scope).value
        guard made.isType || made.origin == .super, let type = made.types.first else { return nil }
        for owner in table.lineage(of: type) {
            if let found = table[owner]?.members.first(where: { $0.kind == .initializer }) {
                return (owner, found)
            }
        }
        return nil
    }

    private mutating func put(
        _ path: ValuePath, into slot: Slot, asElement: Bool = false, in scope: Resolver.Scope
    ) {
        guard isOpen(slot) else { return }
        var found = evidence[slot] ?? SlotEvidence()
        defer { evidence[slot] = found }
        guard path != .null else {
            found.isOptional = found.isOptional || !asElement
            return
        }
        let value = resolver.follow(path, in: scope).value
        found.isMany = found.isMany || asElement || value.isMany
        found.isOptional = found.isOptional || value.isOptional && !value.isElement
        if let (source, _) = self.slot(of: path, in: scope), isOpen(source) {
            return link(slot, source)
        }
        if let function = resolver.target(of: path, in: scope)?.members.first,
            function.kind == .method
        {
            let results = function.type?.names ?? []
            found.add(
                SlotEvidence(
                    function: .init(parameterCount: function.parameters.count, results: results)))
        } else if !value.isType {
            let types = value.types.filter { table[$0]?.isDuckProtocol != true }
            let written = scope.member.parameters.first { path == ValuePath(.parameter($0.name)) }?
                .type
            found.add(SlotEvidence(types: types, function: value.function, written: written))
        } else if resolver.dialect.isDuckTyped, value.types.contains(where: { table[$0] != nil }) {
            found.add(SlotEvidence(types: value.types, holdsClasses: true))
        }
    }

    /// The slot whose value a path gives, or one of whose elements.
    private func slot(of path: ValuePath, in scope: Resolver.Scope) -> (
        slot: Slot, isElement: Bool
    )? {
        switch (path.steps.last, path.root) {
        case (nil, .parameter(let name)):
            let index = scope.member.parameters.firstIndex { $0.name == name }
            return index.map {
                (Slot(type: scope.type.name, member: scope.member.name, parameter: $0), false)
            }
        case (.element?, _):
            return slot(of: path.parent, in: scope).map { ($0.slot, true) }
        case (.collected?, _):
            return slot(of: path.parent, in: scope)
        case (.call?, _):
            let callee = path.parent
            if let (owner, members) = resolver.target(of: callee, in: scope) {
                return members.first { $0.kind == .method }.map {
                    (Slot(type: owner.name, member: $0.name), false)
                }
            }
            guard !callee.steps.isEmpty,
                let meanings = callee.lastName.flatMap({ resolver.dialect.meanings[$0] }),
                !meanings.isDisjoint(with: [.fetches, .removes, .searches, .keeps]),
                resolver.follow(callee.parent, in: scope).value.isMany
            else { return nil }
            return slot(of: callee.parent, in: scope).map { ($0.slot, !meanings.contains(.keeps)) }
        default:
            guard let (owner, members) = resolver.target(of: path, in: scope) else { return nil }
            return members.first(where: \.isProperty).map {
                (Slot(type: owner.name, member: $0.name), false)
            }
        }
    }
}
