typealias Bytes = UnsafeBufferPointer<UInt8>

/// A 64-bit hash that stands for a word. Unlike `Hasher`, it is the same in every process, and it
/// reads a short word without a loop.
struct Fingerprint: Equatable {
    let bits: UInt64

    @inline(__always)
    init(_ word: Bytes) {
        let (bytes, count) = (UnsafeRawBufferPointer(word), word.count)
        var hash = Self.mix(UInt64(count))
        if count >= 8 {
            for offset in stride(from: 0, to: count, by: 8) {
                hash = Self.mix(
                    hash
                        ^ bytes.loadUnaligned(
                            fromByteOffset: min(offset, count - 8), as: UInt64.self))
            }
        } else if count >= 4 {
            let head = UInt64(bytes.loadUnaligned(as: UInt32.self))
            hash = Self.mix(
                hash ^ head << 32
                    ^ UInt64(bytes.loadUnaligned(fromByteOffset: count - 4, as: UInt32.self)))
        } else if count > 0 {
            hash = Self.mix(
                hash ^ UInt64(word[0]) << 16 ^ UInt64(word[count / 2]) << 8
                    ^ UInt64(word[count - 1]))
        }
        bits = hash
    }

    /// Ten characters at most that any file system takes. Of 10,000 names, two are equal in one
    /// book in five million.
    static func name(for bytes: [UInt8]) -> String {
        String(bytes.withUnsafeBufferPointer(Fingerprint.init).bits >> 16, radix: 36)
    }

    /// SplitMix64's step, which maps no two numbers to one.
    private static func mix(_ number: UInt64) -> UInt64 {
        let start = number &+ 0x9E37_79B9_7F4A_7C15
        let first = (start ^ start >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }
}
