/// An extension that changes the inlines of a paragraph, a heading or a table cell.
struct InlineRule: Sendable {
    static let all = MarkdownExtension.all.compactMap(\.inlineRule)

    /// For each byte, the rules that it triggers: bit `n` stands for `all[n]`.
    private static let byByte: [UInt64] = Array(all.indices).byByte { all[$0].triggers }.map {
        $0.reduce(0) { $0 | 1 << $1 }
    }

    /// The rule applies only to text that has one of these bytes. Most text triggers no rule.
    let triggers: [UInt8]
    /// A closer look at text that has a trigger.
    var isNeeded: (@Sendable (Range<Int>, [UInt8], ReadingMode) -> Bool)?
    /// Called for each list of sibling inlines, the innermost first.
    let apply: @Sendable ([InlinePiece], inout InlineConverter) -> [InlinePiece]

    /// The rules that apply to the text in `range`, as bits.
    static func needed(in range: Range<Int>, of bytes: [UInt8], for reading: ReadingMode) -> UInt64
    {
        guard reading.hasExtensions else { return 0 }
        var found: UInt64 = 0
        let table = byByte
        for byte in bytes[range] { found |= table[Int(byte)] }
        var unconfirmed = found
        while unconfirmed != 0 {
            let index = unconfirmed.trailingZeroBitCount
            unconfirmed &= unconfirmed - 1
            if all[index].isNeeded?(range, bytes, reading) == false { found ^= 1 << index }
        }
        return found
    }
}
