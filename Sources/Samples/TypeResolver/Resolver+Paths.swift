import BookModel

/// Follows a path step by step, as far as the declarations and the dialect allow.
extension Resolver {
    struct Access {
        var receiver: Value
        var member: String?
        var value: Value
    }

    struct Trail {
        var value = Value()
        var accesses: [Access] = []
        var endsInMember = false
        /// The type or the closure that the last step called.
        var callee = Value()
    }

    /// `expected` gives a leading dot its meaning.
    func follow(
        _ path: ValuePath, in scope: Scope, expecting expected: Value? = nil, isCalled: Bool = false
    ) -> Trail {
        var steps = path.steps[...]
        var trail = Trail(
            value: start(of: path.root, steps: &steps, in: scope, expecting: expected))
        if isCalled { steps.append(.call) }
        while let step = steps.popFirst() {
            var current = trail.value
            trail.callee = Value()
            if step != .call { trail.endsInMember = false }
            switch step {
            case .member("init") where current.origin != .`self` && current.origin != .super:
                // It may have been passed as a value, but only a type has an initializer to call.
                trail.value.isType = true
            case .member(let name):
                // A closure's parameter often has no type to be seen, but only one protocol has the
                // method.
                if !current.isKnown, !current.isType, current.isElement, steps.first == .call {
                    current.types = table.soleProtocol(requiring: name).map { [$0] } ?? []
                }
                let found = member(name, of: current, in: scope, isCalled: steps.first == .call)
                if found.takesCall { steps.removeFirst() }
                trail.value = found.value
                trail.value.member = name
                trail.endsInMember = !found.value.isType
                if trail.endsInMember {
                    trail.accesses.append(
                        Access(receiver: current, member: name, value: found.value))
                }
            case .call:
                trail.callee = current
                trail.value = result(ofCalling: current, in: scope)
            case .element: trail.value = element(of: current)
            case .collected: trail.value.isMany = true
            case .payload(let name): trail.value = payload(name, of: current)
            case .cast(let type):
                trail.value = value(of: type, in: scope).reached(through: current)
                trail.value.created = current.created
                trail.value.isShared = current.isShared
                trail.value.member = current.member
                if current.origin == .`self` { trail.value.origin = .`self` }
                if trail.accesses.last?.member.map(createsObject) == true {
                    trail.value.created = trail.value.types.first
                }
            }
        }
        return trail
    }

    /// The member that a path ends in, and the type that declares it.
    func target(of path: ValuePath, in scope: Scope) -> (owner: Declaration, members: [Member])? {
        guard let name = path.lastName else { return nil }
        var owners = scope.type.name.enclosingScopes + [Declaration.topLevelName]
        if !path.steps.isEmpty {
            let receiver = follow(path.parent, in: scope).value
            owners = receiver.isMany ? [] : receiver.types
        }
        return owners.lazy.compactMap { self.table.members(named: name, of: $0) }.first
    }

    private func start(
        of root: ValuePath.Root, steps: inout ArraySlice<ValuePath.Step>, in scope: Scope,
        expecting expected: Value?
    ) -> Value {
        switch root {
        case .unknown: return Value()
        case .literal(let type): return Value(types: [type], origin: .literal)
        case .`self`: return instance(of: scope.type)
        case .super:
            return Value(types: scope.type.supertypes.prefix(1).map(\.value), origin: .super)
        case .implied:
            return Value(
                types: expected?.types ?? [], isMany: expected?.isMany == true && steps == [.call],
                isType: true)
        case .type(let reference):
            var type = value(of: reference, in: scope)
            type.isType = true
            return type
        case .parameter(let name):
            var value = scope.member.parameters.first { $0.name == name }.map {
                self.value(of: $0.type, in: scope)
            }
            value?.origin = .parameter(name)
            return value ?? Value()
        case .name(let name):
            let owners = scope.type.name.enclosingScopes + [Declaration.topLevelName]
            let owner = owners.first { table.members(named: name, of: $0) != nil }
            if owner == nil, name.first?.isUppercase == true || table[name] != nil {
                return start(
                    of: .type(TypeReference(name: name)), steps: &steps, in: scope, expecting: nil)
            }
            steps.insert(.member(name), at: steps.startIndex)
            // A name that is declared nowhere is most likely inherited from a framework's class.
            guard let owner, owner != scope.type.name else { return instance(of: scope.type) }
            return Value(types: [owner], isType: true)
        }
    }

    /// `takesCall` says that the value is already the result of the call that follows.
    private func member(
        _ name: String, of receiver: Value, in scope: Scope, isCalled: Bool
    ) -> (value: Value, takesCall: Bool) {
        if receiver.isMany, !receiver.isType {
            if !dialect.meanings[name, default: []].isDisjoint(with: [
                .fetches, .removes, .searches,
            ]) {
                return (element(of: receiver), isCalled)
            }
            return (
                dialect.method(name, .keeps) ? receiver : Value().reached(through: receiver),
                isCalled
            )
        }
        if receiver.isType, let outer = receiver.types.first, table[outer + "." + name] != nil {
            return (Value(types: [outer + "." + name], isType: true), false)
        }
        let found = (receiver.types + receiver.contents).lazy.compactMap {
            self.table.members(named: name, of: $0)
        }
        .first
        guard let (owner, overloads) = found,
            let member = overloads.first(where: { $0.isProperty != isCalled }) ?? overloads.first
        else { return (undeclaredMember(name, of: receiver, isCalled: isCalled), isCalled) }
        if member.kind == .enumCase {
            return (Value(types: [owner.name], created: owner.name), isCalled)
        }

        var value = value(of: member, in: owner).reached(through: receiver)
        if member.type?.names == ["Self"] { value.types = receiver.types }
        if let parameter = member.type?.names.first, let constraints = owner.generics[parameter] {
            let bound = receiver.types.first.flatMap { binding(of: parameter, in: owner, for: $0) }
            let isGiven = constraints.isEmpty && !receiver.contents.isEmpty
            value.types = bound.map { [$0] } ?? (isGiven ? receiver.contents : value.types)
        }
        if member.type != nil, value.function == nil,
            value.types.allSatisfy(dialect.anyTypes.contains)
        {
            value.types = receiver.contents
        }
        if owner.kind == .topLevel, member.kind == .method, !isCalled {
            // A function that is named and not called is a closure.
            let function = TypeReference.Function(
                parameterCount: member.parameters.count, results: member.type?.names ?? [])
            return (Value(function: function), false)
        }
        let isOwn =
            receiver.origin == .`self` || receiver.isType && receiver.types.first == scope.type.name
        if member.isProperty, isOwn { value.origin = .property(name) }
        if isOwn || receiver.origin == .super, let (property, isElement) = member.returnedProperty,
            table.members(named: property, of: owner.name) != nil
        {
            value.origin = .property(property)
            value.isElement = isElement && !value.isMany
        }
        if member.isStatic, member.kind != .method {
            value.isShared =
                owner.kind == .class || owner.kind == .actor
                || dialect.sharedInstanceNames.contains(name)
            value.isShared = value.isShared && !value.isMany && value.types == [owner.name]
        }
        if member.isStatic, member.type?.names == ["Self"], isCalled {
            value.created = receiver.types.first
        }
        return (value, isCalled && !member.isProperty)
    }

    private func undeclaredMember(_ name: String, of receiver: Value, isCalled: Bool) -> Value {
        if receiver.isType, dialect.sharedInstanceNames.contains(name) {
            return Value(types: receiver.types, isShared: true)
        }
        if receiver.isType, createsObject(name) {
            return Value(types: receiver.types, created: receiver.types.first)
        }
        if receiver.origin == .`self`, !isCalled { return Value(origin: .property(name)) }
        return Value().reached(through: receiver)
    }

    private func createsObject(_ member: String) -> Bool {
        dialect.creatingPrefixes.contains(where: member.hasPrefix)
    }

    private func result(ofCalling callee: Value, in scope: Scope) -> Value {
        guard callee.isType else {
            let results = callee.function?.results.flatMap { meanings(of: $0, in: scope) } ?? []
            // A class that is held as a value is a closure that makes one.
            let created = results == callee.types ? results.first : nil
            return Value(types: results, created: created).reached(through: callee)
        }
        var instance = callee
        instance.isType = false
        instance.member = nil
        instance.created = callee.isMany ? nil : callee.types.first
        return instance
    }

    private func element(of collection: Value) -> Value {
        if collection.isType { return Value() }
        var element = collection
        element.isMany = false
        element.isElement = collection.isElement || collection.isMany || !collection.isOptional
        if collection.isMany || collection.isOptional { return element }
        element.types = collection.contents
        element.contents = []
        element.created = nil
        return element
    }

    private func payload(_ name: String, of subject: Value) -> Value {
        guard
            let (owner, cases) = subject.types.first.flatMap({ table.members(named: name, of: $0) }
            ),
            let member = cases.first
        else { return Value().reached(through: subject) }
        let values = member.parameters.map {
            value(of: $0.type, in: Scope(type: owner, member: member))
        }
        // The names in a pattern are not told apart, so each stands for the associated value that
        // has the most specific type.
        var part = (values.first { $0.types.contains { table[$0] != nil } } ?? Value()).reached(
            through: subject)
        if subject.origin == .`self` { part.origin = .property(name) }
        return part
    }
}

extension Member {
    /// The name that a getter returns, or returns an element of, which is all that it does.
    fileprivate var returnedProperty: (name: String, isElement: Bool)? {
        guard kind == .method, let last = actions.last, last.kind == .return else { return nil }
        let isElement = last.path.steps.last == .element
        let path = isElement ? last.path.parent : last.path
        let onlyReads = actions.dropLast().allSatisfy {
            $0.kind == .read && ($0.path == last.path || $0.path.startsAtParameter)
        }
        guard onlyReads, isElement || parameters.isEmpty,
            path.steps.count == (path.root == .`self` ? 1 : 0)
        else { return nil }
        return path.lastName.map { ($0, isElement) }
    }
}
