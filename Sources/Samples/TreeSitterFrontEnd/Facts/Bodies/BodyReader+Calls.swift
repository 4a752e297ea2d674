import BookModel

extension BodyReader {
    /// The parts of a call, however its grammar arranges them.
    private struct Call {
        var receiver: Term?
        var name: Term?
        /// What is called, if it has no name.
        var callee: Term?
        var typeArguments: [Term]
        var arguments: [Term]

        init(_ term: Term) {
            let written = term[.callee]?.bare
            (receiver, name, arguments) = (term[.receiver], term[.name], term.all(.argument))
            // As in `delete(seats, name)`, the first argument may be what is called.
            arguments.removeAll { $0.roles.contains(.receiver) || $0.roles.contains(.callee) }
            if term.children.isEmpty { name = term }
            typeArguments = term.all(Term.Role.type)
            switch written?.construct {
            case .identifier?, .type?: name = written
            case .member?: (receiver, name) = (written?[.receiver], written?[.name])
            default: callee = written
            }
            typeArguments += name?.bare.all(.argument) ?? []
        }
    }

    private struct Arguments {
        /// One for each argument, and then the other values that they may have.
        var values: [ValuePath] = []
        var labels: [String] = []
        /// What the closures among them return.
        var results: [ValuePath] = []
    }

    func results(ofCall term: Term) -> [ValuePath] {
        let call = Call(term)
        let name = call.name.map(source.name)
        let place = call.name ?? term
        var outcome: FactRules.Outcome?
        if let name, call.receiver != nil || locals[name] == nil && captured?[name] == nil {
            outcome = self.outcome(of: name, on: call.receiver)
            if let results = results(ofKnown: call, named: name, outcome: outcome) {
                return results
            }
        }

        let receivers = call.receiver.map(self.receivers)
        var callees = call.callee.map(self.receivers) ?? [ValuePath(.unknown)]
        if let name {
            callees = receivers?.map { $0.then(.member(name)) } ?? lookUp(name: name)
        } else if call.callee?.construct == .super || call.callee?.construct == .receiver,
            isInitializer
        {
            callees = callees.map { $0.steps.isEmpty ? $0.then(.member(memberName)) : $0 }
        }
        // A closure that is handed to a collection gets its elements. Other receivers turn out to
        // have none. Where types are not written, that would make a collection of the receiver, so
        // the method must be known.
        let meanings = name.flatMap { source.rules.dialect.meanings[$0] } ?? []
        let mayVisit =
            !source.rules.dialect.isDuckTyped || outcome == .maps || outcome == .visits
            || !meanings.isDisjoint(with: [.fetches, .removes, .searches, .keeps])
        let elements = mayVisit ? receivers?.map(\.element) ?? [] : []
        let given =
            outcome == .lends || meanings == [.unwraps]
            ? receivers ?? [ValuePath(.`self`)] : elements
        let arguments = read(call.arguments, giving: given)
        if outcome == .maps || outcome == .visits, call.arguments.count == 1,
            call.arguments[0].bare.construct.isName,
            let function = arguments.values.first, function.root != .unknown
        {
            // As in `seats.forEach(visit)`.
            within(.closure) {
                record(.call, [function], values: given, labels: [""], at: call.arguments[0])
            }
        }
        if !meanings.isDisjoint(with: [.fetches, .removes]) {
            // As in `TryGetValue(key, out var found)`.
            for output in call.arguments.map(\.bare)
            where output.construct == .cast && output[.value] == nil {
                bind(output, to: given)
            }
        }
        if meanings == [.fetches], let listed = receivers?.filter(\.isListed), !listed.isEmpty {
            return listed.map(\.element)
        }
        if outcome == .lends, !arguments.results.isEmpty { return arguments.results }
        record(.call, callees, values: arguments.values, labels: arguments.labels, at: place)
        if outcome == .maps, !arguments.results.isEmpty { return collect(arguments.results) }
        let results = callees.map { $0.then(.call) }
        // A method such as `computeIfAbsent` gives what was there, or else what it is handed.
        return meanings.isSuperset(of: [.adds, .fetches]) ? results + arguments.results : results
    }

    /// For a call that names nothing, and so has only arguments.
    func results(ofCalling callees: [ValuePath], with call: Term) -> [ValuePath] {
        let given = read(call.all(.argument), giving: [])
        record(.call, callees, values: given.values, labels: given.labels, at: call)
        return callees.map { $0.then(.call) }
    }

    func results(ofNew term: Term) -> [ValuePath] {
        let arguments = term.all(.argument)
        let members = term.children.filter { $0.roles.isEmpty }
        if members.contains(where: { $0.construct == .function }) { return createAnonymous(term) }
        let fields = members.filter { $0.construct == .variable }
        // What is spread into it, as in `{ ...state }`.
        for part in term.children
        where part.roles.isEmpty ? part.construct != .variable : part.roles == [.value] {
            walk(part)
        }
        guard let written = term[.type] else {
            // The type is the one that is expected here.
            let given = read(arguments + fields, giving: [])
            record(
                .call, [ValuePath(.implied)], values: given.values, labels: given.labels, at: term)
            return [ValuePath(.implied).then(.call)]
        }
        let shape = source.shape(ofType: source.name(of: written))
        if shape == .pointer || shape == .optional { return wrapped(arguments) }
        if shape == nil, holdsClass(written.bare) {
            return results(ofCalling: receivers(written), with: term)
        }
        guard let type = source.type(of: written) else {
            walk(arguments: arguments + fields)
            return []
        }
        let isOwn = type.names == ["Self"] || type.names == [owner.lastNamePart]
        guard isInitializer, isOwn, !type.isMany,
            (arguments + fields).allSatisfy({ $0.bare.construct == .variable })
        else { return create(type, arguments: arguments + fields, at: written) }
        // Where an initializer is a function like any other, this is how it sets the fields.
        for field in (arguments + fields).map(\.bare) {
            let target = ValuePath(ownMember: source.name(of: field))
            statement { record(.assign, [target], values: labelledValues(of: field), at: field) }
        }
        return [ValuePath(.`self`)]
    }

    /// Whether what stands after `new` is a value, as in `new this.kind()`, and not the name of a
    /// class.
    private func holdsClass(_ term: Term) -> Bool {
        guard source.rules.dialect.isDuckTyped else { return false }
        switch term.construct {
        case .identifier:
            return locals[source.name(of: term)] != nil || captured?[source.name(of: term)] != nil
        case .member: return term[.receiver]?.bare.construct == .receiver
        default: return [.index, .call, .branch].contains(term.construct)
        }
    }

    private func createAnonymous(_ term: Term) -> [ValuePath] {
        let span = source.span(of: term)
        let written = term[.type].map { [Located(source.name(of: $0), at: span)] } ?? []
        var given = read(term.all(.argument), giving: [])
        given.values = Array(given.values.prefix(given.labels.count))
        let (name, variables) = declarations.readAnonymousType(
            term, named: declaredName?.value === term ? declaredName?.name : nil,
            supertypes: written + declarations.supertypes(of: term), in: owner,
            typeOfVariable: type(ofVariable:))
        for variable in variables {
            let values = lookUp(name: variable)
            record(.read, values, at: term)
            given.labels.append(variable)
            given.values.append(values.first ?? ValuePath(.unknown))
        }
        // Its methods may use the fields of the object that makes it.
        if owner != Declaration.topLevelName { record(.read, [ValuePath(.`self`)], at: term) }
        let path = ValuePath(.type(TypeReference(name: name)))
        record(.call, [path], values: given.values, labels: given.labels, at: term)
        return [path.then(.call)]
    }

    /// Nil if there is no such variable, and empty if its type is not written.
    private func type(ofVariable name: String) -> TypeReference? {
        guard let value = locals[name]?.first ?? captured?[name] else { return nil }
        if case .cast(let type)? = value.steps.last { return type }
        return parameters.first { value == ValuePath(.parameter($0.name)) }?.type ?? TypeReference()
    }

    func create(_ type: TypeReference, arguments: [Term], at term: Term) -> [ValuePath] {
        let given = read(arguments, giving: [])
        let path = ValuePath(.type(type))
        if type.isMany, type.names.isEmpty, type.function == nil {
            return collect(given.values.filter { $0.root != .literal("Int") })
        }
        record(.call, [path], values: given.values, labels: given.labels, at: term)
        // A collection may start as a copy of another.
        let copied = given.values.filter { type.isMany && !$0.isLiteral && $0.root != .unknown }
        return [path.then(.call)] + copied.map { $0.then(.collected).then(.cast(type)) }
    }

    func copies(of original: Term?, at term: Term) -> [ValuePath] {
        let copiers = receivers(original).map { $0.then(.member("copy")) }
        record(.call, copiers, at: term)
        return copiers.map { $0.then(.call) }
    }

    /// What a closure, a local function or a reference to a method returns, which is not what the
    /// member returns.
    func results(of closure: Term, given: [ValuePath]) -> [ValuePath] {
        let outerResults = closureResults
        closureResults = []
        defer { closureResults = outerResults }
        let values = given.isEmpty ? [ValuePath(.unknown)] : given
        return within(closure.setting.union(.closure)) {
            closure.construct == .reference
                ? results(ofReference: closure, given: values)
                : results(ofBodyOf: closure, given: values)
        }
    }

    private func results(ofBodyOf closure: Term, given values: [ValuePath]) -> [ValuePath] {
        let parameters = closure.all(.parameter)
        let names =
            parameters.isEmpty
            ? [source.rules.implicitParameter].compactMap { $0 } : parameters.map(source.name)
        let shadowed = names.map { locals[$0] }
        for name in names { locals[name] = values }
        for parameter in parameters {
            bind(parameter[.name] ?? parameter, to: cast(values, to: parameter[.type]))
        }
        defer { for (name, value) in zip(names, shadowed) { locals[name] = value } }
        var last: [ValuePath] = []
        for part in closure.children where part.roles.contains(.body) || part.roles.isEmpty {
            if part.construct != .parameter { last = self.values(of: part) }
        }
        return Array((last + (closureResults ?? [])).prefix(Self.mostAlternatives))
    }

    func closure(_ term: Term, results: [ValuePath]) -> ValuePath {
        var type = TypeReference()
        type.function = TypeReference.Function(
            parameterCount: term.all(.parameter).count, results: results.isEmpty ? [] : ["Any"])
        return ValuePath(.unknown).then(.cast(type))
    }

    /// `Observer::update` and `&:update` are called on what they are given, and `this::update` with
    /// it. `Observer::new` makes one.
    private func results(ofReference term: Term, given: [ValuePath]) -> [ValuePath] {
        if let name = term[.callee].map(source.name) {
            let callees = given.map { $0.then(.member(name)) }
            record(.read, callees, at: term)
            return callees
        }
        guard let name = term[.name].map(source.name) else { return [] }
        let type = term[.receiver].map(source.name).flatMap {
            $0.first?.isUppercase == true ? $0 : nil
        }
        if let type, source.rules.functions[name] == .creates {
            return create(source.type(named: type, arguments: []), arguments: [], at: term)
        }
        let targets =
            type == nil ? term[.receiver].map(self.receivers) : cast(given, to: term[.receiver])
        let callees = targets?.map { $0.then(.member(name)) } ?? lookUp(name: name)
        record(.call, callees, values: type == nil ? given : [], at: term)
        return callees.map { $0.then(.call) }
    }

    /// A name with a dot is looked up with its receiver; `*.new` has any type before it, and `.map`
    /// any value.
    private func outcome(of name: String, on receiver: Term?) -> FactRules.Outcome? {
        let functions = source.rules.functions
        guard let receiver = receiver?.bare else { return source.outcome(ofFunction: name) }
        guard [.identifier, .type, .member].contains(receiver.construct) else {
            return functions["." + name]
        }
        let qualifier = source.name(of: receiver)
        if locals[qualifier] != nil || captured?[qualifier] != nil { return functions["." + name] }
        let isType = qualifier.first?.isUppercase == true
        return functions[qualifier + "." + name] ?? (isType ? functions["*." + name] : nil)
            ?? functions["." + name]
    }

    /// Nil for a call that is to be recorded as it is written.
    private func results(ofKnown call: Call, named name: String, outcome: FactRules.Outcome?)
        -> [ValuePath]?
    {
        guard let place = call.name else { return nil }
        switch outcome {
        case .wraps:
            return cast(wrapped(call.arguments), to: call.typeArguments.first)
        case .collects:
            let elements = call.arguments.flatMap(self.values)
            guard var type = source.type(of: call.typeArguments.last) else {
                return collect(elements)
            }
            type.isMany = true
            return (elements.isEmpty ? [ValuePath(.unknown)] : elements).map {
                $0.then(.cast(type))
            }
        case .iterates:
            let isClosure = { (term: Term) in
                term.bare.construct == .closure || term.bare.construct == .reference
            }
            guard call.arguments.contains(where: isClosure) else { return nil }
            let elements = call.arguments.filter { !isClosure($0) }.flatMap(self.values).filter {
                !$0.isLiteral
            }
            return collect(
                read(call.arguments.filter(isClosure), giving: elements.map(\.element)).results)
        case .copies:
            walk(arguments: Array(call.arguments.dropFirst()))
            return copies(of: call.arguments.first, at: place)
        case .ignored:
            walk(arguments: call.arguments)
            return []
        case .creates:
            guard let written = call.typeArguments.first ?? call.receiver else { return nil }
            let shape = source.shape(ofType: source.name(of: written))
            if shape == .pointer || shape == .optional { return wrapped(call.arguments) }
            return source.type(of: written).map {
                create($0, arguments: call.arguments, at: written)
            }
        case .fills:
            let holders = receivers(call.receiver)
            setting.insert(.afterTest)
            record(.assign, holders, values: wrapped(call.arguments), at: place)
            return holders
        case .maps, .visits, .lends:
            return nil
        case nil:
            guard call.receiver == nil || call.arguments.isEmpty,
                source.shape(ofType: name) == .many
            else {
                return nil
            }
            guard call.receiver == nil || name.first?.isUppercase == true else { return nil }
            return create(
                source.type(named: name, arguments: call.typeArguments), arguments: call.arguments,
                at: place)
        }
    }

    private func wrapped(_ arguments: [Term]) -> [ValuePath] {
        guard let first = arguments.first?.bare else { return [] }
        walk(arguments: Array(arguments.dropFirst()))
        return first.construct == .closure || first.construct == .reference
            ? results(of: first, given: []) : values(of: first)
    }

    func walk(arguments: [Term]) {
        _ = read(arguments, giving: [])
    }

    private func read(_ terms: [Term], giving given: [ValuePath]) -> Arguments {
        var arguments = Arguments()
        var others: [ValuePath] = []
        for term in terms.map(\.bare) {
            var values: [ValuePath]
            if term.construct == .closure || term.construct == .reference {
                let results = results(of: term, given: given)
                arguments.results += results
                values = [closure(term, results: results)]
            } else {
                values =
                    term.construct == .variable ? labelledValues(of: term) : self.values(of: term)
            }
            // An object that has no type only carries its values.
            if term.construct == .new, term[.type] == nil, let made = actions.last,
                made.path == ValuePath(.implied)
            {
                values += made.values.prefix(Self.mostAlternatives)
            }
            if values.isEmpty { values = [ValuePath(.unknown)] }
            arguments.labels.append(term.construct == .variable ? source.name(of: term) : "")
            arguments.values.append(values[0])
            others += values.dropFirst()
        }
        arguments.values += others
        return arguments
    }

    /// A label by itself, as in `Taxi { tariff }`, is also the value.
    func labelledValues(of term: Term) -> [ValuePath] {
        for key in term[.name]?.all(.operand) ?? [] { walk(key) }
        if let value = term[.value] { return values(of: value) }
        let paths = lookUp(name: source.name(of: term))
        record(.read, paths, at: term)
        return paths
    }
}
