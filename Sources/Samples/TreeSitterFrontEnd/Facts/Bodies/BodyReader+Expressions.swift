import BookModel

extension BodyReader {
    /// Records what a term does, and gives the values that it may have.
    func values(of term: Term) -> [ValuePath] {
        let paths = Array(paths(of: term).prefix(Self.mostAlternatives))
        switch term.bare.construct {
        case .identifier, .member, .index, .receiver: record(.read, paths, at: term)
        case .super where source.rules.dialect.omitsBrackets: record(.read, paths, at: term)
        default: break
        }
        return term.roles.contains(.operand) ? [] : paths
    }

    /// Like `values`, for a term that is only the start of a longer one and so is not read by
    /// itself.
    func paths(of written: Term) -> [ValuePath] {
        let term = written.bare
        let paths = within(term.setting) { barePaths(of: term) }
        if term.mayFail { record(.throw, [ValuePath(.unknown)], at: term) }
        if written.roles.contains(.condition) {
            if term.construct == .identifier || term.construct == .member {
                recordNullTest(of: paths, at: term)
            }
            setting.insert(.afterTest)
        }
        return paths
    }

    /// What a member is looked up on. It is never empty, so that the use of the member is still
    /// recorded.
    func receivers(_ term: Term?) -> [ValuePath] {
        let found = term.map { mayBeCall($0.bare) ? values(of: $0) : self.paths(of: $0) } ?? []
        let paths = found.filter { $0 != .null }.prefix(Self.mostAlternatives)
        return paths.isEmpty ? [ValuePath(.unknown)] : Array(paths)
    }

    /// Without brackets, `price` in `fare.price.round` is a call, which is later made of its read.
    private func mayBeCall(_ term: Term) -> Bool {
        guard source.rules.dialect.omitsBrackets else { return false }
        return term.construct == .super || term.construct == .member && term[.receiver] != nil
            || term.construct == .identifier && locals[source.name(of: term)] == nil
    }

    func lookUp(name: String) -> [ValuePath] {
        if let local = locals[name] { return local }
        if let field = captured?[name] { return [field] }
        if source.outcome(ofFunction: name) == .ignored { return [] }
        return [ValuePath(.name(source.shape(ofType: name) == .own ? "Self" : name))]
    }

    func collect(_ values: [ValuePath]) -> [ValuePath] {
        (values.isEmpty ? [ValuePath(.unknown)] : values).map { $0.then(.collected) }
    }

    private func barePaths(of term: Term) -> [ValuePath] {
        switch term.construct {
        case .identifier, .type: return lookUp(name: source.name(of: term))
        case .receiver: return [ValuePath(.`self`)]
        case .super:
            return [
                source.rules.dialect.omitsBrackets
                    ? ValuePath(.super).then(.member(memberName)) : ValuePath(.super)
            ]
        case .null: return [.null]
        case .member:
            let owners = term[.receiver].map(self.receivers) ?? [ValuePath(.`self`)]
            return owners.map { $0.then(.member(source.name(of: term))) }
        case .index:
            for argument in term.all(.argument) { walk(argument) }
            return receivers(term[.receiver]).map(\.element)
        case .call: return results(ofCall: term)
        case .new: return results(ofNew: term)
        case .superCall:
            return results(ofCalling: [ValuePath(.super).then(.member("init"))], with: term)
        case .blockCall: return results(ofCalling: block(calledBy: term), with: term)
        case .copy:
            walk(arguments: Array(term.children.dropFirst()))
            return copies(of: term.children.first, at: term)
        case .closure, .reference: return [closure(term, results: results(of: term, given: []))]
        case .collection: return collect(term.children.flatMap(self.values))
        case .cast:
            for operand in term.all(.operand) { walk(operand) }
            let values = cast(term[.value].map(self.values) ?? [], to: term[.type])
            if let name = term[.name] { bind(name, to: values) }
            return values
        case .group:
            return term.children.flatMap(self.values)
        case .value, .boolean, .number, .string:
            let operands = term.children.map(self.values)
            for name in term.construct == .string ? source.interpolatedNames(in: term) : [] {
                record(.read, name == "this" ? [ValuePath(.`self`)] : lookUp(name: name), at: term)
            }
            if term.construct == .boolean, operands.contains([.null]) {
                recordNullTest(of: operands.joined().filter { $0 != .null }, at: term)
            }
            let types: [Term.Construct: String] = [
                .boolean: "Bool", .number: "Int", .string: "String",
            ]
            return types[term.construct].map { [ValuePath(.literal($0))] } ?? []
        default:
            return perform(statement: term)
        }
    }

    /// In most languages, such a test is the only sign that a field may be empty.
    private func recordNullTest(of paths: [ValuePath], at term: Term) {
        record(.read, paths, values: [.null], at: term)
    }
}
