import BookModel

// What a sample declares and does. `CachedFactsTests` fails if a field is added and not packed.

extension Declaration: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(name)
        packer.add(kind.rawValue)
        packer.add(span)
        packer.add(extent)
        packer.add(keyword)
        packer.add(supertypes)
        packer.add(generics)
        packer.add(genericParameters)
        packer.add(supertypeArguments)
        packer.add(attributes)
        packer.add(members)
        packer.add(aliased)
        packer.add(isElided)
        packer.add(isAbstract)
        packer.add(isImplied)
        packer.add(lineCount)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            name: unpacker.next(), kind: Kind(rawValue: unpacker.next()) ?? .class,
            span: unpacker.next())
        extent = unpacker.next()
        keyword = unpacker.next()
        supertypes = unpacker.next()
        generics = unpacker.next()
        genericParameters = unpacker.next()
        supertypeArguments = unpacker.next()
        attributes = unpacker.next()
        members = unpacker.next()
        aliased = unpacker.next()
        isElided = unpacker.next()
        isAbstract = unpacker.next()
        isImplied = unpacker.next()
        lineCount = unpacker.next()
    }
}

extension Member: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(name)
        packer.add(kind)
        packer.add(span)
        packer.add(modifiers.sorted())
        packer.add(attributes)
        packer.add(parameters)
        packer.add(type)
        packer.add(impliedSpelling)
        packer.add(generics)
        packer.add(initialValues)
        packer.add(actions)
        packer.add(isImplemented)
        packer.add(isElided)
        packer.add(isInExtension)
        packer.add(isImplied)
    }

    init(from unpacker: inout Unpacker) {
        self.init(name: unpacker.next(), kind: unpacker.next(), span: unpacker.next())
        modifiers = Set([String](from: &unpacker))
        attributes = unpacker.next()
        parameters = unpacker.next()
        type = unpacker.next()
        impliedSpelling = unpacker.next()
        generics = unpacker.next()
        initialValues = unpacker.next()
        actions = unpacker.next()
        isImplemented = unpacker.next()
        isElided = unpacker.next()
        isInExtension = unpacker.next()
        isImplied = unpacker.next()
    }
}

extension Member.Kind: Unpackable {
    private static let cases: [Self] = [
        .storedProperty, .computedProperty, .method, .initializer, .subscript, .enumCase,
        .statements,
    ]

    func pack(into packer: inout Packer) {
        switch self {
        case .storedProperty: packer.add(0)
        case .computedProperty: packer.add(1)
        case .method: packer.add(2)
        case .initializer: packer.add(3)
        case .subscript: packer.add(4)
        case .enumCase: packer.add(5)
        case .statements: packer.add(6)
        }
    }

    init(from unpacker: inout Unpacker) { self = Self.cases[Int(from: &unpacker)] }
}

extension Member.Parameter: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(label)
        packer.add(name)
        packer.add(type)
        packer.add(hasDefault)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            label: unpacker.next(), name: unpacker.next(), type: unpacker.next(),
            hasDefault: unpacker.next())
    }
}

extension TypeReference: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(spelling)
        packer.add(names)
        packer.add(arguments)
        packer.add(mentions)
        packer.add(function)
        packer.add(isOptional)
        packer.add(isMany)
    }

    init(from unpacker: inout Unpacker) {
        self.init()
        spelling = unpacker.next()
        names = unpacker.next()
        arguments = unpacker.next()
        mentions = unpacker.next()
        function = unpacker.next()
        isOptional = unpacker.next()
        isMany = unpacker.next()
    }
}

extension TypeReference.Function: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(parameterCount)
        packer.add(results)
    }

    init(from unpacker: inout Unpacker) {
        self.init(parameterCount: unpacker.next(), results: unpacker.next())
    }
}
