import ByteText

/// `{% name arguments %}`, also as `{%- name -%}`.
struct LiquidTag {
    let name: String
    let arguments: Range<Int>
    let range: Range<Int>

    init?(_ range: Range<Int>, in bytes: [UInt8]) {
        let start = bytes.skipping(from: range.lowerBound + 2, to: range.upperBound - 2) {
            $0 == "-" || $0.isWhitespace
        }
        let end = range.upperBound - (bytes[range.upperBound - 3] == "-" ? 3 : 2)
        let nameEnd = bytes.skipping(from: start, to: end, while: \.isInName)
        guard bytes[start].isLetter else { return nil }
        name = bytes.string(start..<nameEnd)
        arguments = bytes.trimming(nameEnd..<end)
        self.range = range
    }

    /// The next tag of that name that has no arguments.
    static func find(_ name: String, in bytes: [UInt8], from start: Int) -> Range<Int>? {
        var offset = start
        while let word = bytes.find(name, from: offset) {
            offset = word + name.utf8.count
            let before = bytes.skippingBack(from: word) { $0 == "-" || $0.isWhitespace } - 2
            let after = bytes.skipping(from: offset) { $0 == "-" || $0.isWhitespace }
            if before >= start, bytes.has("{%", at: before), bytes.has("%}", at: after) {
                return before..<after + 2
            }
        }
        return nil
    }
}

extension ProseWalker {
    /// The `{% endname %}` for a block tag, wherever it stands.
    mutating func closingTag(of tag: LiquidTag) -> Range<Int>? {
        let name = "end" + tag.name
        guard !unclosedTags.contains(name) else { return nil }
        let closing = LiquidTag.find(name, in: bytes, from: tag.range.upperBound)
        if closing == nil { unclosedTags.insert(name) }
        return closing
    }
}
