import BookModel

/// A program's types, one declaration each, while their implicit members and types are being added.
struct DraftFacts {
    var declarations: [Declaration]
    let dialect: CodeDialect

    init(_ facts: Facts) {
        dialect = facts.dialect
        // A book may show the library's type that an idiom brings with it.
        let shown = Set(
            facts.declarations.filter { !$0.isImplied && $0.kind != .extension }.map(\.name))
        let written = facts.declarations.filter { !$0.isImplied || !shown.contains($0.name) }
        declarations = TypeTable(written.withDefinitionsInPlace).declarations
        for index in declarations.indices
        where dialect.isDuckTyped && declarations[index].kind == .extension {
            // A constructor function and its prototype are all that there is of such a class.
            declarations[index].kind = .class
        }
    }

    /// Of the declarations as they stand, and in their order.
    func makeTable() -> TypeTable { TypeTable(declarations) }

    func makeResolver() -> Resolver { Resolver(makeTable(), dialect: dialect) }

    mutating func updateMembers(_ update: (inout Member, _ owner: Declaration) -> Void) {
        for (index, owner) in declarations.enumerated() {
            for place in owner.members.indices {
                update(&declarations[index].members[place], owner)
            }
        }
    }
}

extension [Declaration] {
    /// A member that is defined outside its type takes the place, and the modifiers, of its
    /// declaration inside. One that an idiom implies gives way to one that is written.
    fileprivate var withDefinitionsInPlace: [Declaration] {
        guard contains(where: { $0.kind == .extension }) else { return self }
        var all = self
        let types = indices.filter { self[$0].kind != .extension }
        let homes = Dictionary(types.map { (self[$0].name.lastNamePart, $0) }) { _, later in later }
        let written = Dictionary(grouping: self, by: \.name.lastNamePart).mapValues { parts in
            Set(parts.flatMap(\.members).filter { !$0.isImplied }.map(\.nameAndArity))
        }
        for index in indices where self[index].kind == .extension {
            guard let home = homes[self[index].name.lastNamePart] else { continue }
            all[index].members = self[index].members.filter { definition in
                if definition.isImplied {
                    return written[self[home].name.lastNamePart]?.contains(definition.nameAndArity)
                        != true
                }
                guard let place = all[home].members.firstIndex(where: definition.defines) else {
                    return true
                }
                let modifiers = all[home].members[place].modifiers
                all[home].members[place] = definition
                all[home].members[place].modifiers.formUnion(modifiers)
                return false
            }
        }
        return all
    }
}

extension Declaration {
    /// It was made up for the types that can stand in one place, so no language has a word for it.
    package var isDuckProtocol: Bool { isImplied && kind == .protocol && keyword == nil }
}

extension Member {
    init(implied name: String, kind: Kind, modifiers: Set<String> = [], at span: SourceSpan) {
        self.init(name: name, kind: kind, span: span)
        self.modifiers = modifiers
        isImplied = true
    }

    var isInstanceMethod: Bool { kind == .method && !isStatic }

    /// Replaces each path in its body.
    mutating func rewritePaths(_ rewrite: (ValuePath) -> ValuePath) {
        initialValues = initialValues?.map(rewrite)
        for index in actions.indices {
            actions[index].path = rewrite(actions[index].path)
            actions[index].values = actions[index].values.map(rewrite)
        }
    }

    /// Sends to a field the uses of those members of `root` that pass the test.
    mutating func redirect(
        _ root: ValuePath.Root, to field: String, where isMoved: (String) -> Bool
    ) {
        var moved: Set<Action.Source> = []
        rewritePaths { path in
            guard let name = path.firstMember(of: root), isMoved(name) else { return path }
            moved.insert(.name(name))
            return ValuePath(.`self`, steps: [.member(field)] + path.steps)
        }
        for index in actions.indices where actions[index].sources.contains(where: moved.contains) {
            actions[index].sources.append(.name(field))
        }
    }

    /// An implied member of the same signature, which passes its arguments to this one of a field.
    func forwarded(to field: String, at span: SourceSpan, setting: Action.Setting = []) -> Member {
        var member = self
        (member.isImplemented, member.isImplied, member.isElided, member.span) = (
            true, true, false, span
        )
        member.initialValues = nil
        if kind == .storedProperty { member.kind = .computedProperty }
        let path = ValuePath(.`self`, steps: [.member(field), .member(name)])
        let arguments = parameters.map { ValuePath(.parameter($0.name)) }
        var use = Action(
            isProperty ? .read : .call, path, values: arguments, setting: setting, span: span)
        use.labels = arguments.map { _ in "" }
        use.sources = [.name(field)] + parameters.map { .parameter($0.name) }
        var result = Action(
            .return, isProperty ? path : path.then(.call), setting: setting, span: span)
        result.sources = use.sources
        member.actions = type == nil ? [use] : [use, result]
        return member
    }

    /// An implied initializer that sets these fields from its parameters.
    init(initializing fields: [Member], isPrivate: Bool = false, at span: SourceSpan) {
        self.init(
            implied: "init", kind: .initializer, modifiers: isPrivate ? ["private"] : [], at: span)
        for field in fields {
            parameters.append(
                Parameter(label: field.name, name: field.name, type: field.type ?? TypeReference()))
            var assignment = Action(
                .assign, ValuePath(.`self`).then(.member(field.name)),
                values: [ValuePath(.parameter(field.name))],
                setting: [], span: field.span)
            assignment.sources = [.parameter(field.name)]
            actions.append(assignment)
        }
    }

    fileprivate var nameAndArity: String { "\(name)/\(parameters.count)" }

    fileprivate func defines(_ declared: Member) -> Bool {
        declared.name == name && declared.kind == kind && declared.actions.isEmpty
            && declared.isImplemented
            && declared.parameters.map(\.type.names) == parameters.map(\.type.names)
    }
}
