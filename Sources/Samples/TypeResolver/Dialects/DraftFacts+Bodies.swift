import BookModel
import SequenceAlgorithms

/// What the bodies of a program say about its declarations.
extension DraftFacts {
    mutating func spellOutBodies() {
        let speller = PathSpeller(makeResolver())
        updateMembers { member, owner in speller.spellOut(&member, of: owner) }
        for (index, type) in declarations.enumerated() where speller.copiedTypes.contains(type.name)
        {
            guard type.kind == .class || type.kind == .struct else { continue }
            var copier = Member(implied: "copy", kind: .method, at: type.span)
            copier.type = TypeReference(name: type.name)
            let maker = ValuePath(.type(TypeReference(name: type.name)))
            copier.actions = [(Action.Kind.call, maker), (.return, maker.then(.call))].map {
                kind, path in
                var action = Action(kind, path, setting: [], span: type.span)
                action.sources = [.`self`]
                return action
            }
            declarations[index].members.append(copier)
        }
    }

    /// A field is optional if it is compared with null. It is not private if other types use it.
    mutating func learnFromUses() {
        let resolver = makeResolver()
        for type in declarations {
            for member in type.members {
                let scope = Resolver.Scope(type: type, member: member)
                for action in member.actions { learn(from: action, in: scope, resolver: resolver) }
            }
        }
        updateMembers { member, _ in
            let mayBeNull =
                member.initialValues?.contains(.null) == true
                || member.actions.contains { $0.kind == .return && $0.path == .null }
            if mayBeNull { member.type?.isOptional = true }
            member.forgetNulls()
        }
    }

    private mutating func learn(from action: Action, in scope: Resolver.Scope, resolver: Resolver) {
        switch action.kind {
        case .assign, .read: learnAboutField(from: action, in: scope, resolver: resolver)
        case .call: learnInitializer(from: action, in: scope, resolver: resolver)
        case .return where dialect.conformsImplicitly:
            learnConformance(from: action, in: scope, resolver: resolver)
        default: break
        }
    }

    private mutating func learnAboutField(
        from action: Action, in scope: Resolver.Scope, resolver: Resolver
    ) {
        let meetsNull = action.values.contains(.null)
        let setsAnothersField =
            action.kind == .assign && action.path.root != .`self` && !action.path.steps.isEmpty
        guard meetsNull || setsAnothersField,
            let (owner, members) = resolver.target(of: action.path, in: scope),
            let field = members.first, field.isProperty,
            let index = resolver.table.indices[owner.name],
            let place = declarations[index].members.firstIndex(where: { $0.name == field.name })
        else { return }
        if meetsNull, field.type?.isMany == false, field.type?.names != ["Bool"],
            field.type?.names != ["Int"]
        {
            declarations[index].members[place].type?.isOptional = true
        }
        let insiders =
            scope.type.name.enclosingScopes + resolver.table.ancestors(of: scope.type.name)
        if action.kind == .assign, !insiders.contains(owner.name), dialect.needsSelf {
            declarations[index].members[place].modifiers.remove("private")
        }
    }

    private mutating func learnInitializer(
        from call: Action, in scope: Resolver.Scope, resolver: Resolver
    ) {
        guard !call.labels.isEmpty, call.path.steps.isEmpty, case .type = call.path.root,
            let name = resolver.follow(call.path, in: scope).value.types.first,
            let index = resolver.table.indices[name]
        else { return }
        declarations[index].implyInitializer(taking: call.labels)
    }

    /// From what is returned: an empty protocol, or a type that is shown in part, gives no other
    /// sign of it.
    private mutating func learnConformance(
        from result: Action, in scope: Resolver.Scope, resolver: Resolver
    ) {
        guard let written = scope.member.type?.names.first,
            let contract = resolver.table.lookUp(written, in: scope.type.name),
            resolver.table[contract]?.kind == .protocol,
            let made = resolver.follow(result.path, in: scope).value.created,
            let index = resolver.table.indices[made],
            !resolver.table.lineage(of: made).contains(contract)
        else { return }
        declarations[index].supertypes.append(Located(contract, at: declarations[index].span))
    }
}

extension Declaration {
    /// A literal such as `Taxi{tariff: flat}` sets fields as an initializer would.
    fileprivate mutating func implyInitializer(taking labels: [String]) {
        let initializers = members.filter { $0.kind == .initializer }
        let fields = members.filter { $0.kind == .storedProperty && !$0.isStatic }
        let isPositional = labels.allSatisfy(\.isEmpty) && initializers.allSatisfy(\.isImplied)
        let taken = Set(initializers.flatMap(\.parameters).map(\.name))
        let given =
            (isPositional
            ? Array(fields.prefix(labels.count)) : fields.filter { labels.contains($0.name) })
            .filter { !taken.contains($0.name) }
        guard !given.isEmpty else { return }
        let isHidden = !initializers.isEmpty && initializers.allSatisfy(\.isPrivate)
        members.append(Member(initializing: given, isPrivate: isHidden, at: span))
    }
}

extension Member {
    /// Null says nothing about a type.
    fileprivate mutating func forgetNulls() {
        if initialValues == [.null] { initialValues = nil }
        initialValues?.removeAll { $0 == .null }
        actions.removeAll { $0.kind == .read && ($0.values == [.null] || $0.path == .null) }
        for index in actions.indices {
            if actions[index].path == .null { actions[index].path = ValuePath(.unknown) }
            guard actions[index].values.contains(.null) else { continue }
            let standIn = actions[index].kind == .call ? ValuePath(.unknown) : nil
            actions[index].values = actions[index].values.compactMap { $0 == .null ? standIn : $0 }
        }
    }
}
