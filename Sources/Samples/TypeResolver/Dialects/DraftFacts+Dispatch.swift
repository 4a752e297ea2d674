import BookModel
import SequenceAlgorithms

/// How a duck-typed language finds a method as the program runs, written out as declarations.
extension DraftFacts {
    mutating func spellOutDispatch() {
        guard dialect.isDuckTyped else { return }
        wrapExtendedObjects()
        guard declarations.contains(where: { !$0.supertypes.isEmpty }) else { return }
        let table = makeTable()
        for (index, base) in declarations.enumerated() {
            let heirs = declarations.indices.filter {
                table.ancestors(of: declarations[$0].name).contains(base.name)
            }
            guard !heirs.isEmpty else { continue }
            dispatchClassMethods(ofTypeAt: index, heirs: heirs)
            declareHooks(ofTypeAt: index, heirs: heirs, in: table)
        }
    }

    /// A method such as `method_missing` stands for each method of the object that it passes calls
    /// on to.
    mutating func inferTypesThroughFallbacks() {
        var written = self
        inferTypes()
        guard declarations.contains(where: { $0.members.contains(where: \.isFallback) }) else {
            return
        }
        let table = makeTable()
        var isChanged = false
        for (index, type) in written.declarations.enumerated() {
            guard let fallback = type.members.first(where: \.isFallback) else { continue }
            let methods = forwarders(for: fallback, of: type, in: table)
            written.declarations[index].members += methods
            isChanged = isChanged || !methods.isEmpty
        }
        guard isChanged else { return }
        written.inferTypes()
        self = written
    }

    /// Each does what the fallback does, and then calls the method of the same name on the last
    /// object that the fallback uses.
    private func forwarders(for fallback: Member, of type: Declaration, in table: TypeTable)
        -> [Member]
    {
        func field(usedBy action: Action) -> Member? {
            var name = action.path.firstMember(of: .`self`)
            if case .name(let bare) = action.path.root, !dialect.needsSelf { name = bare }
            let field = name.flatMap {
                table.members(named: $0, of: type.name)?.members.first(where: \.isProperty)
            }
            return field?.type?.names.contains { table[$0] != nil } == true ? field : nil
        }
        guard let use = fallback.actions.last(where: { field(usedBy: $0) != nil }),
            let target = field(usedBy: use)
        else { return [] }
        let owners = (target.type?.names ?? []).flatMap(table.lineage)
        let methods = owners.flatMap { table[$0]?.members ?? [] }.filter { method in
            method.isInstanceMethod && !method.isPrivate && !method.isFallback
                && !type.members.contains { $0.name == method.name }
        }
        let steps = fallback.actions.filter {
            $0.kind != .return && field(usedBy: $0)?.name != target.name
        }
        return methods.distinct(by: \.name).map { method in
            var forwarder = method.forwarded(to: target.name, at: use.span, setting: use.setting)
            forwarder.actions = steps.filter { !$0.path.startsAtParameter } + forwarder.actions
            return forwarder
        }
    }

    /// A module that one object is extended with wraps that object, which is what its `super`
    /// calls.
    private mutating func wrapExtendedObjects() {
        guard declarations.contains(where: { $0.keyword == "module" }) else { return }
        let table = makeTable()
        for action in declarations.flatMap(\.members).flatMap(\.actions) where action.kind == .call
        {
            guard let method = action.path.lastName, dialect.method(method, .extends),
                case .type(let made) = action.path.root, action.path.steps.first == .call,
                let wrapped = made.names.first.flatMap({ table.lookUp($0, in: "") })
            else { continue }
            for value in action.values {
                guard let module = value.lastName.flatMap({ table.lookUp($0, in: "") }),
                    let index = table.indices[module],
                    declarations[index].supertypes.isEmpty
                else { continue }
                var field = Member(
                    implied: "super", kind: .storedProperty, modifiers: ["private"],
                    at: declarations[index].span)
                field.type = TypeReference(name: wrapped)
                for place in declarations[index].members.indices {
                    declarations[index].members[place].redirect(.super, to: field.name) { _ in true
                    }
                }
                declarations[index].members += [
                    field, Member(initializing: [field], at: field.span),
                ]
                declarations[index].supertypes.append(Located(wrapped, at: field.span))
            }
        }
    }

    /// Class methods that subclasses override, and those that call them, work as instance methods
    /// do.
    private mutating func dispatchClassMethods(ofTypeAt index: Int, heirs: [Int]) {
        func classMethods(ofTypeAt index: Int) -> [String] {
            declarations[index].members.filter { $0.kind == .method && $0.isStatic }.map(\.name)
                .filter { !$0.hasPrefix("__") && !dialect.sharedInstanceNames.contains($0) }
        }
        let ofSubtypes = Set(heirs.flatMap(classMethods))
        guard !ofSubtypes.isEmpty else { return }
        let own = Set(classMethods(ofTypeAt: index))
        for type in [index] + heirs {
            for (place, member) in declarations[type].members.enumerated()
            where member.kind == .method {
                let called = member.actions.compactMap { ownName(in: $0.path, orOf: .name("Self")) }
                let isOverridden = own.contains(member.name) && ofSubtypes.contains(member.name)
                guard isOverridden || type == index && called.contains(where: ofSubtypes.contains)
                else { continue }
                declarations[type].members[place].modifiers.remove("static")
                declarations[type].members[place].rewritePaths { path in
                    path.firstMember(of: .name("Self")) == nil
                        ? path : ValuePath(.`self`, steps: path.steps)
                }
            }
        }
    }

    /// A method that a class calls on itself, and that only its subclasses declare, is an abstract
    /// one of that class.
    private mutating func declareHooks(ofTypeAt index: Int, heirs: [Int], in table: TypeTable) {
        let base = declarations[index]
        var declared: Set<String> = []
        for action in base.members.flatMap(\.actions) {
            guard let name = ownName(in: action.path),
                table.members(named: name, of: base.name) == nil,
                declared.insert(name).inserted,
                let written = heirs.flatMap({ declarations[$0].members }).first(where: {
                    $0.name == name
                }),
                written.kind == .method
            else { continue }
            var hook = Member(implied: name, kind: .method, at: action.span)
            (hook.parameters, hook.isImplemented) = (written.parameters, false)
            declarations[index].members.append(hook)
            for heir in heirs {
                for place in declarations[heir].members.indices
                where declarations[heir].members[place].name == name {
                    declarations[heir].members[place].modifiers.remove("static")
                }
            }
        }
    }

    /// The member of its own that a path starts with.
    private func ownName(in path: ValuePath, orOf other: ValuePath.Root = .`self`) -> String? {
        if let name = path.firstMember(of: .`self`) ?? path.firstMember(of: other) { return name }
        guard case .name(let name) = path.root, !dialect.needsSelf else { return nil }
        return name
    }
}

extension Member {
    fileprivate var isFallback: Bool { modifiers.contains(Self.fallbackModifier) }
}
