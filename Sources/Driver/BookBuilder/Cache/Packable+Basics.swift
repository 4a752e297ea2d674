import Host

extension Int: Unpackable {
    func pack(into packer: inout Packer) { packer.add(number: UInt64(truncatingIfNeeded: self)) }
    init(from unpacker: inout Unpacker) { self.init(truncatingIfNeeded: unpacker.nextNumber()) }
}

extension Bool: Unpackable {
    func pack(into packer: inout Packer) { packer.add(self ? 1 : 0) }
    init(from unpacker: inout Unpacker) { self = unpacker.nextNumber() == 1 }
}

extension String: Unpackable {
    func pack(into packer: inout Packer) { packer.add(bytes: utf8) }

    init(from unpacker: inout Unpacker) {
        let text = unpacker.nextString()
        self = unpacker.origin?.absolute(text) ?? text
    }
}

extension ContentHash: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(number: high)
        packer.add(number: low)
    }

    init(from unpacker: inout Unpacker) {
        self.init(high: unpacker.nextNumber(), low: unpacker.nextNumber())
    }
}

extension Optional: Packable where Wrapped: Packable {
    func pack(into packer: inout Packer) {
        packer.add(self != nil)
        if let self { packer.add(self) }
    }
}

extension Optional: Unpackable where Wrapped: Unpackable {
    init(from unpacker: inout Unpacker) {
        self = Bool(from: &unpacker) ? Wrapped(from: &unpacker) : nil
    }
}

extension Array: Packable where Element: Packable {
    func pack(into packer: inout Packer) {
        packer.add(count)
        for element in self { packer.add(element) }
    }
}

extension Array: Unpackable where Element: Unpackable {
    init(from unpacker: inout Unpacker) {
        self = (0..<Int(from: &unpacker)).map { _ in unpacker.next() }
    }
}

extension Dictionary: Packable where Key: Packable & Comparable, Value: Packable {
    func pack(into packer: inout Packer) {
        packer.add(count)
        for (key, value) in sorted(by: { $0.key < $1.key }) {
            packer.add(key)
            packer.add(value)
        }
    }
}

extension Dictionary: Unpackable where Key: Unpackable & Comparable, Value: Unpackable {
    init(from unpacker: inout Unpacker) {
        self.init()
        for _ in 0..<Int(from: &unpacker) {
            let key = Key(from: &unpacker)
            self[key] = Value(from: &unpacker)
        }
    }
}
