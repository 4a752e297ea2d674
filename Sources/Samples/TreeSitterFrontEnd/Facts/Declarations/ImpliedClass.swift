import BookModel

/// A class that is written without the keyword: a named object literal, a constructor function that
/// sets its methods, or a function that keeps state in its local variables and returns closures
/// over them.
struct ImpliedClass {
    /// As if it had been written as a class.
    let term: Term
    /// What the function's parameters, variables and inner functions are to the object.
    private(set) var captured: [String: ValuePath] = [:]
    private let source: TermSource
    /// The private members that were declared in the function's body, by name.
    private var locals: [String: Term] = [:]

    /// Nil for a top-level function or variable that is only that.
    init?(_ written: Term, in source: TermSource) {
        guard let name = written[.name], written.all(.name).count == 1 else { return nil }
        self.source = source
        term = Term(.class, range: written.range, children: [name])
        let value = written.construct == .variable ? written[.value].map(source.unwrapped) : written
        guard let value else { return nil }
        if value.isObjectLiteral {
            let isTable = source.indexedNames.contains(source.name(of: name))
            guard !isTable, source.type(of: written[.type])?.isMany != true else { return nil }
            term.children += value.contents
            term.notes.marks.append(.sole)
        } else if value.construct == .call, let function = value[.callee]?.bare,
            function.construct == .closure
        {
            guard read(function, isConstructor: false) else { return nil }
            // A module that hands out one instance has to ensure that itself.
            let names = term.all(.function).compactMap { $0[.name] }.map(source.name)
            if source.rules.dialect.sharedInstanceNames.isDisjoint(with: names) {
                term.notes.marks.append(.sole)
            }
        } else if value.construct == .closure || value.construct == .function, !written.has(.client)
        {
            let isConstructor = written.has(.initializer) && written[.type] == nil
            guard isConstructor || written[.owner] == nil, read(value, isConstructor: isConstructor)
            else { return nil }
        } else {
            return nil
        }
        if let type = written[.type]?.bare, type.construct == .type,
            source.shape(ofType: source.name(of: type)) == nil
        {
            term.children.append(type.copy(as: .supertype))
        }
    }

    /// Turns a function's body into members, and tells whether it makes an object.
    private mutating func read(_ function: Term, isConstructor: Bool) -> Bool {
        guard let body = function[.body]?.bare else { return false }
        var statements = body.construct == .block ? body.children : []
        var result = body.construct == .block ? nil : body
        if let index = statements.firstIndex(where: { $0.construct == .return }) {
            let values = statements.remove(at: index).children
            result = Term(.group, range: body.range, children: values).bare
        }
        guard isConstructor || result != nil, !statements.contains(where: \.returnsEarly) else {
            return false
        }
        if let returned = result, returned.construct == .identifier,
            let index = statements.firstIndex(where: { object(named: returned, in: $0) != nil })
        {
            captured[source.name(of: returned)] = ValuePath(.`self`)
            result = object(named: returned, in: statements.remove(at: index))
        }

        var members: [Term] = []
        var setsMethods = false
        for statement in statements {
            if isConstructor, let method = method(setBy: statement) {
                members.append(method)
                setsMethods = true
            } else if let member = declare(statement) {
                members.append(member)
            }
        }
        let parameters = function.all(.parameter)
        if !setsMethods {
            guard let result,
                let exported = exports(of: source.unwrapped(result), among: members, parameters)
            else { return false }
            members += exported
        }

        let functions = members.filter { $0.construct == .function }
        for parameter in parameters {
            let name = source.name(of: parameter)
            guard captured[name] == nil,
                functions.contains(where: { source.mentions([name], in: $0) })
            else {
                continue
            }
            parameter.notes.marks += [.stored, .private]
            captured[name] = ValuePath(ownMember: name)
        }
        let initializer = Term(
            .function, range: term[.name]?.range ?? body.range, children: parameters)
        initializer.notes.marks = [.initializer, .primary]
        term.children +=
            function.children.filter { $0.construct == .generic } + [initializer] + members
        return true
    }

    /// The member that a statement declares, or else the statement. Nil for `const self = this`.
    private mutating func declare(_ statement: Term) -> Term? {
        let isAssignment = statement.construct == .assignment && source.rules.assignmentDeclares
        let declares = statement.construct == .function || statement.construct == .variable
        let names = declares ? statement.all(.name) : isAssignment ? statement.all(.target) : []
        guard names.count == 1, let written = names.first?.bare, written.construct == .identifier,
            captured[source.name(of: written)] == nil
        else {
            return statement.construct == .variable
                ? Term(.block, range: statement.range, children: [statement]) : statement
        }
        let (name, value) = (source.name(of: written), statement[.value]?.bare)
        if value?.construct == .receiver {
            captured[name] = ValuePath(.`self`)
            return nil
        }
        var member = Term(
            declares ? statement.construct : .variable, range: statement.range,
            children: statement.children.map {
                $0.roles.contains(.target) ? $0.copy(as: .name) : $0
            })
        if let value, value.construct == .closure { member = value.function(named: written) }
        member.notes.marks.append(.private)
        (locals[name], captured[name]) = (member, ValuePath(ownMember: name))
        return member
    }

    /// Makes public what the function returns, and gives the members that are written there.
    /// Nil if that is no object.
    private mutating func exports(of result: Term, among members: [Term], _ parameters: [Term])
        -> [Term]?
    {
        let isSingle = result.construct == .closure || result.construct == .identifier
        let isList =
            [.group, .collection].contains(result.construct) || source.isRecordConstructor(result)
        guard isSingle || isList || result.construct == .new && result[.type] == nil else {
            return nil
        }
        var added: [Term] = []
        var functions: [Term] = []
        for part in isSingle ? [result] : result.children.map(\.bare)
        where !part.roles.contains(.callee) {
            let value = part.construct == .variable ? part[.value]?.bare ?? part : part
            let isName =
                value.construct == .identifier
                || value.construct == .variable && value.children.isEmpty
            if isName, let local = locals[source.name(of: value)], local.construct == .function {
                local.notes.marks.append(.public)
                functions.append(local)
                guard part.construct == .variable, let label = part[.name] else { continue }
                local.children = [label] + local.children.filter { !$0.roles.contains(.name) }
                captured[source.name(of: value)] = ValuePath(ownMember: source.name(of: label))
            } else if isName, let local = locals[source.name(of: part)] {
                local.notes.marks.append(.public)
            } else if value.construct == .closure || value.construct == .function {
                let function =
                    value.construct == .closure ? value.function(named: part[.name]) : value
                functions.append(function)
                added.append(function)
            } else if !part.roles.contains(.operand) {
                added.append(part)
            }
        }
        guard result.construct != .new, functions.count == 1 else {
            return functions.isEmpty ? nil : added
        }

        // One closure is an object only if it has state. One that wraps a function stays a
        // function.
        let state = Set(locals.filter { $0.value.construct == .variable }.keys)
        let given = Set(parameters.map(source.name))
        let wraps = functions[0].contains { call in
            let callee = call.construct == .call ? call[.callee]?.bare : nil
            return callee.map { given.contains(source.name(of: $0[.receiver] ?? $0)) } == true
        }
        return source.mentions(state, in: functions[0]) && !wraps ? added : nil
    }

    /// For `const store = { … }`, where the function ends in `return store`.
    private func object(named name: Term, in statement: Term) -> Term? {
        guard statement.construct == .variable,
            statement[.name].map(source.name) == source.name(of: name),
            let value = statement[.value].map(source.unwrapped), value.isObjectLiteral
        else { return nil }
        return value
    }

    /// For `this.ring = function () { … }`.
    private func method(setBy statement: Term) -> Term? {
        guard statement.construct == .assignment, let target = statement[.target]?.bare,
            target.construct == .member,
            let receiver = target[.receiver]?.bare, let value = statement[.value]?.bare,
            value.construct == .closure,
            receiver.construct == .receiver
                || captured[source.name(of: receiver)] == ValuePath(.`self`)
        else { return nil }
        return value.function(named: target[.name])
    }
}

extension Term {
    /// An object that is written out with methods, and has no class.
    var isObjectLiteral: Bool {
        construct == .new && self[.type] == nil && children.contains { $0.construct == .function }
    }

    /// This closure as a function.
    func function(named name: Term?) -> Term {
        let own = name.map { [$0.copy(as: .name)] } ?? []
        let start = min(range.lowerBound, name?.range.lowerBound ?? .max)
        guard self[.body] == nil else {
            return Term(.function, range: start..<range.upperBound, children: own + children)
        }
        let statements = children.filter { $0.roles.isEmpty && $0.construct != .parameter }
        let body = Term(.valuedBlock, range: range, roles: [.body], children: statements)
        return Term(
            .function, range: start..<range.upperBound, children: own + all(.parameter) + [body])
    }

    fileprivate var returnsEarly: Bool {
        construct == .return
            || construct != .function && construct != .closure
                && children.contains(where: \.returnsEarly)
    }
}

extension TermSource {
    /// Seen through a call that only hands its argument on, as `Object.freeze` does.
    fileprivate func unwrapped(_ value: Term) -> Term {
        let call = value.bare
        guard call.construct == .call, let callee = call[.callee], callee.range.count < 32,
            rules.functions[spelling(of: callee)] == .wraps, let argument = call[.argument]?.bare,
            argument.construct == .new
        else { return call }
        return argument
    }

    /// A call that only gathers its arguments, as `dict(add=add)` does.
    fileprivate func isRecordConstructor(_ term: Term) -> Bool {
        term.construct == .call
            && term[.callee].map { rules.functions[name(of: $0)] == .collects } == true
    }
}
