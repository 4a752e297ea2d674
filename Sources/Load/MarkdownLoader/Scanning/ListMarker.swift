import ByteText

/// What starts a list item: `-`, `12.`, or the `•` that text from a PDF or a word processor has.
struct ListMarker {
    /// What libcmark is given in place of a `•`.
    static let plainBullet = "+"
    private static let bullet = "•"

    let length: Int
    let isTypographic: Bool

    var columns: Int { isTypographic ? 1 : length }

    init?(at start: Int, in bytes: [UInt8], interruptsParagraph: Bool) {
        isTypographic = bytes[at: start] >= 0x80 && bytes.has(Self.bullet, at: start)
        switch bytes[at: start] {
        case "-", "+", "*":
            length = 1
        case _ where isTypographic:
            length = Self.bullet.utf8.count
        default:
            let end = bytes.skipping(from: start, to: start + 9) { $0.isDigit }
            guard end > start, bytes[at: end] == "." || bytes[at: end] == ")" else { return nil }
            if interruptsParagraph, Int(bytes.string(start..<end)) != 1 { return nil }
            length = end + 1 - start
        }
        guard bytes[at: start + length].isWhitespace else { return nil }
        if interruptsParagraph, bytes[at: bytes.skippingSpaces(from: start + length)] == "\n" {
            return nil
        }
    }
}
