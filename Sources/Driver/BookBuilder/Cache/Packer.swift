import ByteText
import Foundation
import Host

/// A value that always gives the same bytes, so that a key can be made from it.
protocol Packable {
    func pack(into packer: inout Packer)
}

/// A value that can also be read back, in the order in which it was packed.
protocol Unpackable: Packable {
    init(from unpacker: inout Unpacker)
}

/// Writes the cache's records, and the bytes that keys are made from.
///
/// Store a new value with `add(json:)`, which needs no code but `Codable`. Pack a type by hand only
/// if a profile asks for it, as it does for what a large book has tens of thousands of.
struct Packer {
    private(set) var bytes: [UInt8] = []
    /// What spans are written relative to, while a sample's facts are packed.
    var origin: SampleOrigin?
    /// Keys are sorted, so that equal values give equal bytes.
    private static let encoder = {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return encoder
    }()

    init(capacity: Int = 0) {
        if capacity > 0 { bytes.reserveCapacity(capacity) }
    }

    mutating func removeAll() {
        bytes.removeAll(keepingCapacity: true)
    }

    mutating func add(_ value: some Packable) {
        value.pack(into: &self)
    }

    /// Seven bits to a byte, lowest first. The eighth says that more follow.
    mutating func add(number: UInt64) {
        var rest = number
        while rest >= 0x80 {
            bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
            rest >>= 7
        }
        bytes.append(UInt8(rest))
    }

    mutating func add(bytes added: some Collection<UInt8>) {
        add(added.count)
        bytes.append(contentsOf: added)
    }

    mutating func add(json value: (some Encodable)?) {
        add(bytes: value.flatMap { try? Self.encoder.encode($0) } ?? Data())
    }
}

/// Reads what a `Packer` wrote. It has no errors to give, since a table's checksum has already been
/// verified.
struct Unpacker {
    private let bytes: ArraySlice<UInt8>
    private var offset: Int
    /// Where the sample stands now, while its facts are unpacked.
    var origin: SampleOrigin?

    init(_ bytes: ArraySlice<UInt8>) {
        self.bytes = bytes
        offset = bytes.startIndex
    }

    mutating func next<Value: Unpackable>() -> Value {
        Value(from: &self)
    }

    mutating func nextNumber() -> UInt64 {
        var (number, shift): (UInt64, UInt64) = (0, 0)
        while offset < bytes.endIndex {
            let byte = bytes[offset]
            number |= UInt64(byte & 0x7F) << shift
            (offset, shift) = (offset + 1, shift + 7)
            if byte < 0x80 { break }
        }
        return number
    }

    mutating func nextBytes() -> ArraySlice<UInt8> {
        let length: Int = next()
        let taken = bytes[offset...].prefix(length)
        offset = taken.endIndex
        return taken
    }

    mutating func nextString() -> String {
        let length: Int = next()
        let start = offset - bytes.startIndex
        offset = min(offset + length, bytes.endIndex)
        return bytes.withUnsafeBufferPointer {
            String(
                decoding: UnsafeBufferPointer(rebasing: $0[start...].prefix(length)), as: UTF8.self)
        }
    }

    mutating func nextJSON<Value: Decodable>() -> Value? {
        let json = nextBytes()
        return json.isEmpty ? nil : try? JSONDecoder().decode(Value.self, from: Data(json))
    }
}

extension Packable {
    var packed: [UInt8] {
        var packer = Packer(capacity: 1 << 10)
        packer.add(self)
        return packer.bytes.withoutSpareRoom
    }
}

extension Unpackable {
    init(unpacking bytes: ArraySlice<UInt8>) {
        var unpacker = Unpacker(bytes)
        self = unpacker.next()
    }
}

extension ContentHash {
    init(packing pack: (inout Packer) -> Void) {
        var packer = Packer(capacity: 1 << 10)
        pack(&packer)
        self.init(packer.bytes)
    }
}
