import BookModel

/// Reads the fields, properties, functions and enum cases of one type.
struct MemberReader {
    let declarations: DeclarationReader
    let owner: Declaration

    private var source: TermSource { declarations.source }

    func members(of term: Term) -> [Member] {
        switch term.construct {
        case .function: function(term)
        case .case: [enumCase(term)]
        case .forward: forwarders(term)
        default: globalFunction(boundBy: term).map(function) ?? variables(term)
        }
    }

    func members(running statements: [Term]) -> [Member] {
        guard let first = statements.first else { return [] }
        var member = Member(name: "", kind: .statements, span: source.span(of: first))
        let body = BodyReader(declarations: declarations, owner: owner.name)
        body.walk(Term(.block, range: first.range, children: statements))
        member.actions = body.actions
        member.isElided =
            owner.kind != .topLevel && statements.contains { source.gapCount(in: $0) > 0 }
        return member.actions.isEmpty && !member.isElided ? [] : [member]
    }

    private func member(_ term: Term, name: Term?, kind: Member.Kind) -> Member {
        var member = Member(
            name: name.map(source.name) ?? owner.name.lastNamePart, kind: kind,
            span: source.span(of: name ?? term))
        if term.has(.static), !term.has(.instance) { member.modifiers.insert("static") }
        // Subclasses fill in protected methods. Whatever else is protected is as hidden from
        // clients as if it were private.
        let isHidden =
            term.has(.protected) ? kind != .method : term.has(.private) && !term.has(.public)
        if isHidden { member.modifiers.insert("private") }
        for mark in [Term.Mark.protected, .volatile, .copying] where term.has(mark) {
            member.modifiers.insert(mark.rawValue)
        }
        if term.has(.constant) { member.modifiers.insert("let") }
        if term.has(.embedded) { member.modifiers.insert(Member.embeddedModifier) }
        if term.has(.sole) { member.modifiers.insert(Member.soleModifier) }
        if term.has(.fallback) { member.modifiers.insert(Member.fallbackModifier) }
        member.attributes = term.notes.attributes
        member.generics = source.generics(of: term)
        // The steps of a primary initializer stand outside it.
        member.isElided = ([term] + (term.has(.primary) ? term.children : [])).contains {
            source.gapCount(in: $0) > 0
        }
        return member
    }

    private func function(_ term: Term) -> [Member] {
        if term.has(.finalizer) { return members(running: term[.body]?.bare.children ?? []) }
        let initializes =
            term.has(.initializer) && owner.kind != .topLevel
            && (source.type(of: term[.type]) == nil
                || source.builds(owner.name.lastNamePart, in: term))
        let kind: Member.Kind =
            initializes ? .initializer : term.has(.getter) ? .computedProperty : .method
        var member = member(term, name: term[.name], kind: kind)
        if initializes || owner.kind == .topLevel { member.modifiers.remove("static") }
        let written = term.all(.parameter).filter { !$0.roles.contains(.selfName) }
        member.parameters = written.flatMap(parameters)
        member.type = initializes ? nil : source.type(of: term[.type])

        let body = BodyReader(declarations: declarations, owner: owner.name, member: member)
        if let name = term[.selfName].map(source.name) {
            let (receiver, others) = (
                ValuePath(member.isStatic ? .name("Self") : .`self`), body.captured
            )
            body.captured = CapturedNames { $0 == name ? receiver : others?[$0] }
        }
        body.blockName = written.first { $0.has(.block) }.map(source.name)
        for parameter in written { body.prepare(parameter) }
        let fields = written.filter { $0.has(.stored) }.map { field(storing: $0, in: body) }
        for step in term.children where step.roles.isEmpty && step.construct != .parameter {
            body.statement { body.walk(step) }
        }
        if let code = term[.body] {
            body.read(code, returnsValue: member.type != nil || term[.type] == nil)
        }
        body.finish(&member)

        // Some languages let an abstract method have a body for subclasses to call.
        let onlyThrows =
            term[.body]?.bare.children.allSatisfy { $0.bare.construct == .throw } == true
        let isHollow = onlyThrows || member.actions.allSatisfy { $0.kind == .return }
        if term.has(.abstract) && isHollow || owner.kind == .protocol && term[.body] == nil {
            (member.isImplemented, member.isElided, member.actions) = (false, false, [])
        } else if term[.body] == nil, !initializes {
            // It is defined somewhere else.
            member.isElided = true
        }
        member.isInExtension = owner.kind == .protocol && member.isImplemented
        return fields + body.statics + [member]
    }

    private func parameters(_ term: Term) -> [Member.Parameter] {
        source.parameterNames(of: term).map { name in
            var type = source.declaredType(of: term) ?? TypeReference()
            if term[.value]?.bare.construct == .null { type.isOptional = true }
            let hasDefault = term[.value] != nil || term.has(.many) || term.has(.optional)
            return Member.Parameter(label: "_", name: name, type: type, hasDefault: hasDefault)
        }
    }

    /// The field that a parameter declares, as those of a record do.
    private func field(storing parameter: Term, in body: BodyReader) -> Member {
        let name = parameter[.name] ?? parameter
        var field = member(parameter, name: name, kind: .storedProperty)
        field.type = parameters(parameter).first.map(\.type).flatMap {
            $0.spelling.isEmpty ? nil : $0
        }
        body.statement {
            let given = [ValuePath(.parameter(field.name))]
            body.record(.read, given, at: name)
            let values = given + (parameter[.value].map(body.values) ?? [])
            body.record(.assign, [ValuePath(ownMember: field.name)], values: values, at: name)
        }
        return field
    }

    /// A global that is bound to a lambda is a function of that name, unless its written type says
    /// more.
    private func globalFunction(boundBy variable: Term) -> Term? {
        guard owner.kind == .topLevel, variable[.type] == nil, variable.all(.name).count == 1,
            let closure = variable[.value]?.bare, closure.construct == .closure,
            source.rules.implicitParameter == nil || !closure.all(.parameter).isEmpty
        else { return nil }
        return closure.function(named: variable[.name])
    }

    /// The methods that a declaration such as `def_delegators` passes on to a field.
    private func forwarders(_ term: Term) -> [Member] {
        guard let target = term[.receiver].map(source.name) else { return [] }
        return term.all(.name).map { name in
            var member = member(term, name: name, kind: .method)
            var rest = TypeReference()
            rest.isMany = true
            member.parameters = [
                Member.Parameter(label: "_", name: "arguments", type: rest, hasDefault: true)
            ]
            let body = BodyReader(declarations: declarations, owner: owner.name, member: member)
            let (callee, arguments) = (
                ValuePath(ownMember: target).then(.member(member.name)),
                body.lookUp(name: "arguments")
            )
            body.record(.read, arguments, at: name)
            body.record(.call, [callee], values: arguments, at: name)
            body.record(.return, [callee.then(.call)], at: name)
            body.finish(&member)
            return member
        }
    }

    private func variables(_ term: Term) -> [Member] {
        source.declarators(of: term).flatMap { name, value in
            var member = member(
                term, name: name, kind: term[.getter] == nil ? .storedProperty : .computedProperty)
            if owner.kind == .topLevel { member.modifiers.remove("static") }
            if name === term[.type], !term.has(.embedded) { member.name = "0" }
            member.type = source.declaredType(of: term)
            let body = BodyReader(declarations: declarations, owner: owner.name)
            body.setting = .initialValue
            // In an object literal, a name by itself is also the value.
            member.initialValues =
                term.children.isEmpty
                ? body.labelledValues(of: term)
                : body.initialValues(of: term, named: name, value: value)
            body.setting = []
            if let getter = term[.getter] { body.read(getter, returnsValue: true) }
            let setters = term.all(.setter)
            body.setting = .propertyObserver
            for observer in term.all(.observer) + (member.kind == .storedProperty ? setters : []) {
                // The new value is known only by the property that it goes into.
                for name in observer.all(.parameter).map(source.name) {
                    body.locals[name] = [ValuePath(ownMember: member.name)]
                }
                body.walk(
                    observer[.body].flatMap { observer.construct == .function ? $0 : nil }
                        ?? observer)
            }
            member.actions = body.actions
            member.isImplemented =
                !term.has(.abstract)
                && (owner.kind != .protocol || value != nil || term[.getter] != nil)
            return [member]
                + (member.kind == .storedProperty ? [] : setters.map { setter($0, of: member) })
        }
    }

    /// A computed property's setter is a method that is handed the new value.
    private func setter(_ term: Term, of property: Member) -> Member {
        var setter = Member(name: property.name, kind: .method, span: property.span)
        (setter.modifiers, setter.isImplied) = (property.modifiers, true)
        let name = term.all(.parameter).first.map(source.name) ?? "value"
        setter.parameters = [
            Member.Parameter(label: "_", name: name, type: property.type ?? TypeReference())
        ]
        let body = BodyReader(declarations: declarations, owner: owner.name, member: setter)
        if let code = term[.body] { body.walk(code) }
        body.finish(&setter)
        return setter
    }

    private func enumCase(_ term: Term) -> Member {
        var member = member(term, name: term[.name] ?? term, kind: .enumCase)
        member.modifiers = []
        member.parameters = term.all(Term.Role.type).compactMap(source.type).map {
            Member.Parameter(label: "_", name: "_", type: $0)
        }
        let body = BodyReader(declarations: declarations, owner: owner.name)
        body.setting = .initialValue
        for argument in term.all(.argument) { body.walk(argument) }
        member.actions = body.actions
        if term.children.contains(where: { $0.construct == .function }) {
            let supertype = Located(owner.name, at: member.span)
            _ = declarations.readAnonymousType(term, supertypes: [supertype], in: owner.name)
        }
        return member
    }
}

extension TermSource {
    /// Each name that a variable declares, with the value that follows it. One without a name
    /// stands by its type.
    func declarators(of variable: Term) -> [(name: Term, value: Term?)] {
        var declarators: [(name: Term, value: Term?)] = []
        for part in variable.children {
            if part.roles.contains(.name) { declarators.append((part, nil)) }
            if part.roles.contains(.value), !declarators.isEmpty {
                declarators[declarators.count - 1].value = part
            }
        }
        if declarators.isEmpty, let type = variable[.type] { return [(type, nil)] }
        if variable.children.isEmpty { return [(variable, nil)] }
        return declarators
    }
}
