import BookModel

/// Works out the types of members, and turns their actions into uses.
final class Resolver {
    /// Where a name is written.
    struct Scope {
        let type: Declaration
        let member: Member
    }

    let table: TypeTable
    let dialect: CodeDialect
    /// By `Type.property`. An entry is empty while it is worked out, which stops endless recursion.
    private var inferred: [String: Value] = [:]
    private var inferenceDepth = 0
    /// What `boundTypes` has found, by `Type.Parameter`.
    var bindings: [String: [String]] = [:]

    init(_ table: TypeTable, dialect: CodeDialect) {
        self.table = table
        self.dialect = dialect
    }

    func resolve(_ member: Member, of type: Declaration) -> ResolvedMember {
        let scope = Scope(type: type, member: member)
        let own = value(of: member, in: type)
        var uses = member.actions.flatMap { self.uses(of: $0, in: scope, returning: own) }
        if let paths = member.initialValues {
            var property = own
            property.origin = .property(member.name)
            uses.append(
                Use(
                    kind: .assign, receiver: instance(of: type), member: member.name,
                    value: property,
                    inputs: paths.map { follow($0, in: scope, expecting: own).value },
                    setting: .initialValue,
                    span: member.span))
        }
        return ResolvedMember(
            written: member, owner: type.name, value: own,
            parameterValues: member.parameters.map { value(of: $0.type, in: scope) }, uses: uses)
    }

    /// What a property holds, or a method returns.
    func value(of member: Member, in type: Declaration) -> Value {
        let scope = Scope(type: type, member: member)
        if let written = member.type { return value(of: written, in: scope) }
        guard let paths = member.initialValues, let first = paths.first else { return Value() }
        let key = type.name + "." + member.name
        if let known = inferred[key] { return known }
        guard inferenceDepth < Limits.nesting else { return Value() }
        inferred[key] = Value()
        inferenceDepth += 1
        defer { inferenceDepth -= 1 }
        let found = follow(first, in: scope).value
        let value = Value(
            types: found.types, contents: found.contents, mentions: found.types + found.contents,
            function: found.function, isMany: found.isMany, isOptional: found.isOptional)
        inferred[key] = value
        return value
    }

    func value(of reference: TypeReference, in scope: Scope, depth: Int = 0) -> Value {
        var value = Value(
            function: reference.function, isMany: reference.isMany, isOptional: reference.isOptional
        )
        for name in reference.names.flatMap({ meanings(of: $0, in: scope) }) {
            guard let aliased = table[name]?.aliased, depth < 4 else {
                value.types.append(name)
                continue
            }
            let meant = self.value(of: aliased, in: scope, depth: depth + 1)
            // An alias of a closure, or of a dictionary of strings, is the only name that the
            // author has for it.
            value.types += (meant.types.contains { table[$0] != nil } ? [] : [name]) + meant.types
            value.contents += meant.contents
            value.mentions += meant.mentions
            value.function = meant.function
            value.isMany = value.isMany || meant.isMany
        }
        value.contents += reference.arguments.flatMap { meanings(of: $0, in: scope) }
        if depth == 0, value.contents.isEmpty, let box = value.types.first {
            value.contents = boxed(in: box)
        }
        value.mentions += reference.mentions.flatMap { meanings(of: $0, in: scope) }
        return value
    }

    func instance(of type: Declaration) -> Value {
        Value(types: [type.name] + (type.generics["Self"] ?? []), origin: .`self`)
    }

    /// The types that a written name stands for: none for a generic parameter that could be
    /// anything.
    func meanings(of name: String, in scope: Scope) -> [String] {
        let owner = scope.type.name
        if name == "Self" { return [owner] }
        if let constraints = scope.member.generics[name] ?? scope.type.generics[name] {
            if constraints.isEmpty, scope.member.generics[name] == nil {
                return boundTypes(of: name, in: scope.type)
            }
            return constraints.map { table.lookUp($0, in: owner) ?? $0 }
        }
        if let root = name.enclosingScopes.last, root != name, scope.member.generics[root] != nil {
            return []
        }
        if let declared = table.lookUp(name, in: owner) { return [declared] }
        let inherited = table.ancestors(of: owner).lazy.compactMap {
            self.table[$0]?.generics[name]
        }.first
        return inherited ?? [name]
    }

    /// What a weak box holds: a type whose only purpose is one weak reference.
    private func boxed(in name: String) -> [String] {
        guard let type = table[name], type.members.count <= 4,
            type.supertypes.allSatisfy({ table[$0.value] == nil }),
            type.members.allSatisfy({ $0.kind != .method || $0.name == "hash" || $0.isStatic })
        else { return [] }
        let stored = type.members.filter { $0.kind == .storedProperty }
        guard stored.count == 1, let only = stored.first, only.isWeak, let written = only.type
        else { return [] }
        return value(of: written, in: Scope(type: type, member: only), depth: 1).types
    }

    private func uses(of action: Action, in scope: Scope, returning result: Value) -> [Use] {
        // In `let client = Client(session: .shared)`, only the whole initial value has the
        // property's type.
        let isInitialValue =
            action.kind == .read && scope.member.initialValues?.contains(action.path) == true
        let expectsResult = action.kind == .return || isInitialValue
        let trail = follow(
            action.path, in: scope, expecting: expectsResult ? result : nil,
            isCalled: action.kind == .call)
        let expected = action.kind == .assign ? trail.value : nil
        let inputs = action.values.map { follow($0, in: scope, expecting: expected).value }
        func use(_ kind: Use.Kind, _ access: Access? = nil, value: Value, inputs: [Value] = [])
            -> Use
        {
            Use(
                kind: kind, receiver: access?.receiver ?? Value(), member: access?.member,
                value: value, inputs: inputs,
                sources: kind == .read ? [] : action.sources, setting: action.setting,
                span: action.span)
        }

        let last = trail.endsInMember ? trail.accesses.last : nil
        let reads = trail.accesses.dropLast(last == nil ? 0 : 1).map {
            use(.read, $0, value: $0.value)
        }
        switch action.kind {
        case .return: return [use(.return, value: trail.value)]
        case .switch: return [use(.switch, value: trail.value)]
        case .throw: return [use(.throw, value: trail.value)]
        case .mention: return [use(.mention, value: trail.value)]
        case .read: return reads + [use(.read, last, value: trail.value)]
        case .assign: return reads + [use(.assign, last, value: trail.value, inputs: inputs)]
        case .call:
            if trail.callee.isType {
                return reads + [use(.create, value: trail.value, inputs: inputs)]
            }
            var callee = trail.callee
            if last == nil, callee.function == nil, callee.origin != .unknown {
                callee.function = TypeReference.Function(parameterCount: inputs.count, results: [])
            }
            let closure = callee.function.map { _ in Access(receiver: callee, value: trail.value) }
            return reads
                + [last, closure].compactMap { $0 }.map {
                    use(.call, $0, value: trail.value, inputs: inputs)
                }
        }
    }
}
