import BookModel
import SequenceAlgorithms

extension TermSource {
    /// Nil for no type at all: `void`, or one that is left to the compiler.
    func type(of term: Term?) -> TypeReference? {
        guard let term else { return nil }
        var type = parts(of: term)
        guard !type.mentions.isEmpty || type.isMany || type.function != nil else { return nil }
        type.spelling = spelling(of: term)
        return type
    }

    /// A type that is put together from parts of a call, as in `listOf<Observer>()`.
    func type(named name: String, arguments: [Term]) -> TypeReference {
        var type = TypeReference()
        add(name, arguments: arguments, to: &type)
        type.spelling =
            name
            + (arguments.isEmpty ? "" : "<" + arguments.map(spelling).joined(separator: ", ") + ">")
        return type
    }

    /// The type of a variable or a parameter, with what its marks add.
    func declaredType(of term: Term) -> TypeReference? {
        var type = type(of: term[.type])
        if term.has(.many) {
            type = type ?? TypeReference()
            type?.isMany = true
        }
        if term.has(.optional) { type?.isOptional = true }
        return type
    }

    /// Each generic parameter of a declaration, with the types that it is constrained to.
    func generics(of term: Term) -> [String: [String]] {
        var constraints: [String: [String]] = [:]
        for generic in term.children where generic.isGeneric {
            let bounds = generic.all(Term.Role.type).flatMap { parts(of: $0).names }.filter {
                $0 != "Any"
            }
            constraints[name(of: generic), default: []] += bounds
        }
        return constraints
    }

    /// In the order written, which is that of a subtype's arguments.
    func genericParameters(of term: Term) -> [String] {
        term.children.filter(\.isGeneric).map(name).distinct()
    }

    /// The closure that a function type, or the declaration of one, describes.
    func function(describedBy term: Term) -> TypeReference {
        let parameters = term.children.filter {
            $0.construct == .parameter || $0.roles.contains(.argument)
        }
        let taken = parameters.map { parts(of: $0.construct == .parameter ? $0[.type] : $0) }
        return TypeReference(taking: taken, giving: parts(of: term[.type]))
    }

    private func parts(of term: Term?) -> TypeReference {
        var type = TypeReference()
        if let term { add(term, to: &type) }
        return type
    }

    private func add(_ term: Term, to type: inout TypeReference) {
        switch term.construct {
        case .number, .string, .boolean:
            break
        case .null:
            if type != TypeReference() { type.isOptional = true }
        case .functionType:
            type.absorb(function(describedBy: term))
        case .index:
            add(term[.receiver].map(name) ?? "", arguments: term.all(.argument), to: &type)
        case .type, .identifier, .member:
            var last = term
            while last.all(.argument).isEmpty, let inner = last[.name]?.bare { last = inner }
            add(name(of: last), arguments: last.all(.argument), to: &type)
        case .group where term.children.isEmpty:
            add(name(of: term), arguments: [], to: &type)
        default:
            if term.construct == .manyType { type.isMany = true }
            if term.construct == .optionalType { type.isOptional = true }
            for child in term.children where !child.roles.contains(.name) {
                if child.construct == .null { type.isOptional = true }
                // In a map, this is the key.
                if child.roles == [.argument] {
                    type.mentions += parts(of: child).mentions
                } else {
                    add(child, to: &type)
                }
            }
        }
    }

    private func add(_ name: String, arguments: [Term], to type: inout TypeReference) {
        guard !name.isEmpty else { return }
        let shape = shape(ofType: name)
        switch shape {
        case .void, .inferred:
            break
        case .many:
            type.isMany = true
            type.mentions += arguments.dropLast().flatMap { parts(of: $0).mentions }
            if let element = arguments.last { add(element, to: &type) }
        case .optional, .pointer:
            if shape == .optional { type.isOptional = true }
            if let held = arguments.first { add(held, to: &type) }
        case .function:
            // Python lists the parameters in brackets of their own.
            let parameters = arguments.dropLast().flatMap {
                $0.bare.construct == .collection ? $0.bare.children : [$0]
            }
            let any = TypeReference(name: "Any")
            type.absorb(
                arguments.isEmpty
                    ? TypeReference(taking: [any], giving: any)
                    : TypeReference(
                        taking: parameters.map(parts), giving: parts(of: arguments.last)))
        case .procedure, .predicate:
            let result = shape == .predicate ? TypeReference(name: "Bool") : TypeReference()
            type.absorb(TypeReference(taking: arguments.map(parts), giving: result))
        default:
            let (meant, given) = (shape?.rawValue ?? name, arguments.map(parts))
            type.names.append(meant)
            type.arguments += given.flatMap(\.names)
            type.mentions += [meant] + given.flatMap(\.mentions)
        }
    }
}

extension Term {
    fileprivate var isGeneric: Bool { construct == .generic || roles.contains(.generic) }
}

extension TypeReference {
    fileprivate init(taking parameters: [TypeReference], giving result: TypeReference) {
        self.init()
        function = Function(parameterCount: parameters.count, results: result.names)
        mentions = parameters.flatMap(\.mentions) + result.mentions
    }

    fileprivate mutating func absorb(_ closure: TypeReference) {
        function = closure.function
        mentions += closure.mentions
    }
}
