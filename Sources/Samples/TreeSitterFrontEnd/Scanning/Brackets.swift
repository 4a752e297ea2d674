import ByteText

/// How the brackets of an outline pair up. Each is known by its offset.
struct Brackets {
    static let deepestAllowed = 256

    /// In the order in which they close.
    private(set) var pairs: [(opener: Int, closer: Int)] = []
    /// Still open at the end, the outermost first.
    private(set) var unclosed: [Int] = []
    /// Closers that came when nothing was open.
    private(set) var unopened: [Int] = []
    /// Openers that an outer closer cut off, and closers of a kind that was not open.
    private(set) var mismatched: [Int] = []
    private(set) var depth = 0

    init(_ bytes: [UInt8]) {
        for (offset, byte) in bytes.enumerated() {
            if byte.closer != nil {
                unclosed.append(offset)
                depth = max(depth, unclosed.count)
            } else if byte.opener != nil {
                close(offset, in: bytes)
            }
        }
    }

    /// A cheap test that takes no notice of strings and comments. Nearly every sample passes it.
    static func arePlainlyBalanced(in bytes: some Sequence<UInt8>) -> Bool {
        var depth = 0
        for byte in bytes {
            switch byte {
            case 0x28, 0x5B, 0x7B: depth += 1
            case 0x29, 0x5D, 0x7D: depth -= 1
            default: continue
            }
            if depth < 0 || depth > deepestAllowed { return false }
        }
        return depth == 0
    }

    private mutating func close(_ closer: Int, in bytes: [UInt8]) {
        guard !unclosed.isEmpty else { return unopened.append(closer) }
        // A brace closes whatever was forgotten inside it, but nothing else reaches past more than
        // one bracket.
        let reach = unclosed.suffix(bytes[closer] == "}" ? Self.deepestAllowed : 2)
        guard let position = reach.lastIndex(where: { bytes[$0].closer == bytes[closer] }) else {
            return mismatched.append(closer)
        }
        pairs.append((unclosed[position], closer))
        mismatched += unclosed[(position + 1)...]
        unclosed.removeSubrange(position...)
    }
}

extension UInt8 {
    /// Of an opening bracket.
    var closer: UInt8? { self == "(" ? self + 1 : self == "[" || self == "{" ? self + 2 : nil }
    /// Of a closing bracket.
    var opener: UInt8? { self == ")" ? self - 1 : self == "]" || self == "}" ? self - 2 : nil }
    var character: String { String(UnicodeScalar(self)) }
}
