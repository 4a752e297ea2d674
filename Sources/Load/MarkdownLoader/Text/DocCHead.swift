import ByteText

/// The `@Name(arguments) {` that starts one of DocC's directives. Both the arguments and the brace
/// may be missing.
struct DocCHead {
    let name: String
    /// Inside the parentheses.
    let arguments: Range<Int>
    /// Without the brace.
    let range: Range<Int>
    let brace: Int?

    init?(at start: Int, in bytes: [UInt8]) {
        guard bytes[at: start] == "@", bytes[at: start + 1].isUppercase else { return nil }
        let nameEnd = bytes.skipping(from: start + 1, while: \.isAlphanumeric)
        guard
            let end = bytes[at: nameEnd] == "("
                ? Self.argumentsEnd(from: nameEnd, in: bytes) : nameEnd
        else {
            return nil
        }
        name = bytes.string(start + 1..<nameEnd)
        arguments = (nameEnd..<end).dropFirst().dropLast()
        range = start..<end
        let next = bytes.skippingSpaces(from: end)
        brace = bytes[at: next] == "{" ? next : nil
    }

    /// Over one byte, or over a string that closes on its line, whose brackets do not count.
    static func step(from offset: Int, in bytes: [UInt8]) -> Int {
        guard bytes[offset] == "\"" else { return offset + 1 }
        let close = bytes.skipping(from: offset + 1) { $0 != "\"" && $0 != "\n" }
        return bytes[at: close] == "\"" ? close + 1 : offset + 1
    }

    /// The arguments may go on over lines, but not past a blank one or the next directive.
    private static func argumentsEnd(from parenthesis: Int, in bytes: [UInt8]) -> Int? {
        var offset = parenthesis + 1
        while offset < bytes.count, bytes[offset] != ")" {
            if bytes[offset] == "@" || bytes.has("\n\n", at: offset) { return nil }
            offset = step(from: offset, in: bytes)
        }
        return offset < bytes.count ? offset + 1 : nil
    }
}
