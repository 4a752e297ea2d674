import BookModel

/// Rewrites the paths of a program's bodies as the resolver expects them: with each name where it
/// belongs, and without the steps that only unwrap a value or call a closure.
final class PathSpeller {
    private let resolver: Resolver
    private var table: TypeTable { resolver.table }
    private var dialect: CodeDialect { resolver.dialect }
    /// For initializers that are called like any function, as `NewTaxi` is.
    private var typesByInitializer: [String: String] = [:]
    private var manyValuedNames: Set<String> = []
    private let brackets: BracketRestorer?
    /// The types that other code copies by a means that the language provides.
    private(set) var copiedTypes: Set<String> = []

    init(_ resolver: Resolver) {
        self.resolver = resolver
        brackets = resolver.dialect.omitsBrackets ? BracketRestorer(resolver.table) : nil
        for type in resolver.table.declarations {
            for member in type.members where member.kind == .initializer {
                typesByInitializer[member.name] = type.name
            }
            manyValuedNames.formUnion(
                type.members.filter { $0.isProperty && $0.type?.isMany == true }.map(\.name))
        }
    }

    func spellOut(_ member: inout Member, of type: Declaration) {
        let scope = Resolver.Scope(type: type, member: member)
        brackets?.restore(in: &member, of: type)
        member.initialValues = member.initialValues?.map { value($0, in: scope) }
        member.actions = member.actions.map { written in
            var action = written
            action.values = written.values.map { value($0, in: scope) }
            if written.sources.contains(where: isCopier) { action.sources.append(.`self`) }
            switch written.kind {
            case .mention:
                break
            case .return:
                action.path = value(written.path, in: scope, isHandedOut: true)
            case .call:
                let (path, keepsLastStep) = spell(
                    written.path.root, written.path.steps + [.call], in: scope)
                action.path = keepsLastStep ? path.parent : path
                if !keepsLastStep { (action.kind, action.values, action.labels) = (.read, [], []) }
            case .assign where initializesBase(written.path, in: scope):
                (action.kind, action.path) = (.call, ValuePath(.super).then(.member("init")))
            default:
                action.path = spell(written.path.root, written.path.steps, in: scope).path
            }
            return action
        }
    }

    /// A method such as `clone` takes in the whole object.
    private func isCopier(_ source: Action.Source) -> Bool {
        if case .name(let name) = source { dialect.method(name, .copies) } else { false }
    }

    /// A list of member initializers also names the base classes.
    private func initializesBase(_ target: ValuePath, in scope: Resolver.Scope) -> Bool {
        !dialect.needsSelf && scope.member.kind == .initializer && target.steps.count == 1
            && scope.type.supertypes.contains {
                $0.value.lastNamePart == target.firstMember(of: .`self`)
            }
    }

    /// As a value, the name of a type that needs no arguments or has one instance is an object of
    /// it.
    private func value(_ written: ValuePath, in scope: Resolver.Scope, isHandedOut: Bool = false)
        -> ValuePath
    {
        let path = spell(written.root, written.steps, in: scope, isHandedOut: isHandedOut).path
        guard case .name = written.root, case .type(let reference) = path.root,
            path.steps.allSatisfy(\.keepsValue),
            let type = reference.names.first.flatMap({ table[$0] }),
            type.kind == .class || type.kind == .struct,
            !dialect.isDuckTyped
                || type.members.contains(where: { $0.kind == .initializer && $0.isImplied })
        else { return path }
        return ValuePath(path.root, steps: [.call] + path.steps)
    }

    private func spell(
        _ root: ValuePath.Root, _ written: [ValuePath.Step], in scope: Resolver.Scope,
        isHandedOut: Bool = false
    ) -> (path: ValuePath, keepsLastStep: Bool) {
        var steps = written[...]
        var path = ValuePath(root)
        if case .name(let name) = root, name != "Self" {
            path = start(named: name, steps: &steps, in: scope)
        }
        var keepsLastStep = false
        while let step = steps.popFirst() {
            keepsLastStep = false
            if step == .element, let content = content(ofListed: path) {
                // Collections are flat, so one that is made of another has that one's elements.
                path = content
                if resolver.follow(path, in: scope).value.isMany {
                    steps.insert(.element, at: steps.startIndex)
                }
            } else if step == .element, isInnerCollection(path, in: scope) {
                continue
            } else if step == .call, isEvent(path, in: scope) {
                (path, keepsLastStep) = (path.then(.element).then(.call), true)
            } else if case .member(let name) = step,
                let meant = meaning(
                    of: name, after: path, steps: &steps, in: scope, isHandedOut: isHandedOut)
            {
                path = meant
            } else {
                path = path.then(step)
                keepsLastStep = true
            }
        }
        return (path, keepsLastStep)
    }

    /// What was put into a collection that has just been written out.
    private func content(ofListed path: ValuePath) -> ValuePath? {
        var listed = path
        while case .cast? = listed.steps.last, path.root != .unknown { listed = listed.parent }
        return listed.steps.last == .collected ? listed.parent : nil
    }

    private func start(
        named name: String, steps: inout ArraySlice<ValuePath.Step>, in scope: Resolver.Scope
    ) -> ValuePath {
        let own = scope.type.name.enclosingScopes.lazy.compactMap {
            self.table.members(named: name, of: $0)
        }.first
        let isMember = own?.members.contains { $0.kind != .initializer } == true
        if isMember, !dialect.needsSelf { return ValuePath(.name(name)) }
        if table.members(named: name, of: Declaration.topLevelName) != nil {
            let topLevel = ValuePath(.type(TypeReference(name: Declaration.topLevelName)))
            return isMember && scope.type.kind != .topLevel
                ? topLevel.then(.member(name)) : ValuePath(.name(name))
        }
        if let type = table.lookUp(name, in: scope.type.name) ?? typesByInitializer[name] {
            if case .member(let next)? = steps.first, dialect.isDuckTyped,
                dialect.method(next, .invokes),
                scope.member.kind == .initializer,
                table.ancestors(of: scope.type.name).contains(type)
            {
                // As in `Base.call(this, name)`.
                steps.removeFirst()
                return ValuePath(.super).then(.member("init"))
            }
            // `Base::draw()` is how some languages write `super.draw()`.
            if case .member(let next)? = steps.first,
                table.ancestors(of: scope.type.name).contains(type),
                isInstanceMember(next, of: type), !scope.member.isStatic
            {
                return ValuePath(.super)
            }
            return ValuePath(.type(TypeReference(name: type)))
        }
        if case .member(let next)? = steps.first,
            table[next] != nil || table.members(named: next, of: Declaration.topLevelName) != nil
        {
            // It is a namespace or a module.
            steps.removeFirst()
            return start(named: next, steps: &steps, in: scope)
        }
        if !dialect.needsSelf, dialect.meanings[name] != nil {
            steps.insert(.member(name), at: steps.startIndex)
            return ValuePath(.`self`)
        }
        let namesType = name.first?.isUppercase == true && name.contains(where: \.isLowercase)
        let mayBeInherited =
            !dialect.needsSelf && name.first?.isUppercase == false
            && (scope.type.isElided
                || table.ancestors(of: scope.type.name).contains { table[$0] == nil })
        if namesType || mayBeInherited { return ValuePath(.name(name)) }
        return ValuePath(.unknown).then(.member(name))
    }

    private func isInstanceMember(_ name: String, of type: String) -> Bool {
        table.members(named: name, of: type)?.members.allSatisfy {
            !$0.isStatic && $0.kind != .enumCase
        } == true
    }

    /// The path that a member stands for; nil if it is just a member.
    private func meaning(
        of name: String, after path: ValuePath, steps: inout ArraySlice<ValuePath.Step>,
        in scope: Resolver.Scope,
        isHandedOut: Bool
    ) -> ValuePath? {
        let meanings = dialect.meanings[name] ?? []
        guard !meanings.isEmpty || typesByInitializer[name] != nil || table[name] != nil else {
            return nil
        }
        let receiver = resolver.follow(path, in: scope).value
        let declared = receiver.types.lazy.compactMap { self.table.members(named: name, of: $0) }
            .first
        if !receiver.isMany, let declared {
            let isCreation =
                declared.members[0].kind == .initializer
                && declared.owner.name == receiver.types.first
            return receiver.isType && isCreation && !dialect.isDuckTyped ? path : nil
        }
        if receiver.types.contains(where: { table.ancestors(of: $0).contains(name) }) {
            // An embedded type is also the name of a field.
            return path == ValuePath(.`self`) ? ValuePath(.super) : path
        }
        if receiver.isType { return nil }
        let isOnCollection = !meanings.isDisjoint(with: [
            .adds, .fetches, .removes, .searches, .keeps,
        ])
        if isOnCollection, receiver.isMany { return nil }
        if meanings.contains(.invokes), receiver.function != nil { return path }
        if meanings.contains(.copies), path == ValuePath(.`self`) || path == ValuePath(.super) {
            return ValuePath(.type(TypeReference(name: "Self")))
        }
        let isClient =
            scope.member.kind == .statements
            || scope.type.kind == .topLevel && scope.member.isProperty
        if meanings.contains(.copies), !receiver.isMany,
            isClient || isHandedOut && receiver.isElement
        {
            copiedTypes.formUnion(receiver.types)
        }
        if !meanings.isDisjoint(with: [.unwraps, .copies, .extends]) {
            if steps.first == .call { steps.removeFirst() }
            return path
        }
        guard isOnCollection, isInnerCollection(path, in: scope) else { return nil }
        // A map of lists holds many of the lists' elements, so adding to one of the lists counts as
        // adding to the map.
        var outer = path
        while !outer.steps.isEmpty, !resolver.follow(outer, in: scope).value.isMany {
            outer = outer.parent
        }
        let isKnown = receiver.types.contains { table[$0] != nil } || receiver.function != nil
        return isKnown && resolver.follow(outer, in: scope).value.isMany
            ? outer.then(.member(name)) : nil
    }

    /// A call of many closures at once, as with an event, is a call of each one.
    private func isEvent(_ path: ValuePath, in scope: Resolver.Scope) -> Bool {
        guard let name = path.lastName, manyValuedNames.contains(name) else { return false }
        let value = resolver.follow(path, in: scope).value
        return value.isMany && value.function != nil && value.property != nil
    }

    private func isInnerCollection(_ path: ValuePath, in scope: Resolver.Scope) -> Bool {
        guard !path.steps.isEmpty else { return false }
        let value = resolver.follow(path, in: scope).value
        return value.isElement && !value.isMany && value.contents.isEmpty
    }
}

extension ValuePath.Step {
    fileprivate var keepsValue: Bool {
        if case .cast = self { true } else { self == .collected }
    }
}
