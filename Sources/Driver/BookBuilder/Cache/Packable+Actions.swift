import BookModel

// What a body does. `CachedFactsTests` fails if a field is added and not packed.

extension Action: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(kind)
        packer.add(path)
        packer.add(values)
        packer.add(Int(setting.rawValue))
        packer.add(span)
        packer.add(labels)
        packer.add(sources)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            unpacker.next(), unpacker.next(), values: unpacker.next(),
            setting: Setting(rawValue: Setting.RawValue(unpacker.nextNumber())),
            span: unpacker.next())
        labels = unpacker.next()
        sources = unpacker.next()
    }
}

extension Action.Kind: Unpackable {
    private static let cases: [Self] = [.call, .read, .assign, .return, .switch, .throw, .mention]

    func pack(into packer: inout Packer) {
        switch self {
        case .call: packer.add(0)
        case .read: packer.add(1)
        case .assign: packer.add(2)
        case .return: packer.add(3)
        case .switch: packer.add(4)
        case .throw: packer.add(5)
        case .mention: packer.add(6)
        }
    }

    init(from unpacker: inout Unpacker) { self = Self.cases[Int(from: &unpacker)] }
}

extension Action.Source: Unpackable {
    func pack(into packer: inout Packer) {
        switch self {
        case .parameter(let name): packer.add(case: 0, name)
        case .name(let name): packer.add(case: 1, name)
        case .`self`: packer.add(2)
        case .unknown: packer.add(3)
        }
    }

    init(from unpacker: inout Unpacker) {
        switch Int(from: &unpacker) {
        case 0: self = .parameter(unpacker.next())
        case 1: self = .name(unpacker.next())
        case 2: self = .`self`
        default: self = .unknown
        }
    }
}

extension ValuePath: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(root)
        packer.add(steps)
    }

    init(from unpacker: inout Unpacker) {
        let start = ValuePath(Root(from: &unpacker))
        self = [Step](from: &unpacker).reduce(start) { $0.then($1) }
    }
}

extension ValuePath.Root: Unpackable {
    func pack(into packer: inout Packer) {
        switch self {
        case .name(let name): packer.add(case: 0, name)
        case .parameter(let name): packer.add(case: 1, name)
        case .type(let type): packer.add(case: 2, type)
        case .literal(let type): packer.add(case: 3, type)
        case .`self`: packer.add(4)
        case .super: packer.add(5)
        case .implied: packer.add(6)
        case .unknown: packer.add(7)
        }
    }

    init(from unpacker: inout Unpacker) {
        switch Int(from: &unpacker) {
        case 0: self = .name(unpacker.next())
        case 1: self = .parameter(unpacker.next())
        case 2: self = .type(unpacker.next())
        case 3: self = .literal(unpacker.next())
        case 4: self = .`self`
        case 5: self = .super
        case 6: self = .implied
        default: self = .unknown
        }
    }
}

extension ValuePath.Step: Unpackable {
    func pack(into packer: inout Packer) {
        switch self {
        case .member(let name): packer.add(case: 0, name)
        case .payload(let name): packer.add(case: 1, name)
        case .cast(let type): packer.add(case: 2, type)
        case .call: packer.add(3)
        case .element: packer.add(4)
        case .collected: packer.add(5)
        }
    }

    init(from unpacker: inout Unpacker) {
        switch Int(from: &unpacker) {
        case 0: self = .member(unpacker.next())
        case 1: self = .payload(unpacker.next())
        case 2: self = .cast(unpacker.next())
        case 3: self = .call
        case 4: self = .element
        default: self = .collected
        }
    }
}

extension Packer {
    /// An enum's case that has an associated value.
    fileprivate mutating func add(case number: Int, _ value: some Packable) {
        add(number)
        add(value)
    }
}
