import ByteText

extension [UInt8] {
    /// The character that starts at `offset`, or a line feed outside the text.
    func scalar(at offset: Int) -> Unicode.Scalar {
        guard indices.contains(offset) else { return "\n" }
        if self[offset] < 0x80 { return Unicode.Scalar(self[offset]) }
        return string(offset..<skipping(from: offset + 1, while: UTF8.isContinuation))
            .unicodeScalars.first ?? "\n"
    }

    func scalar(before offset: Int) -> Unicode.Scalar {
        scalar(at: skippingBack(from: offset, while: UTF8.isContinuation) - 1)
    }

    /// The end of the no-break, ideographic and other spaces outside ASCII that start at `start`.
    func skippingOddSpaces(from start: Int) -> Int {
        var offset = start
        while self[at: offset] >= 0x80, case let space = scalar(at: offset),
            space.properties.isWhitespace
        {
            offset += UTF8.width(space)
        }
        return offset
    }

    /// Whether `passes` holds at any offset where `text`, which is ASCII, starts.
    func has(_ text: String, in range: Range<Int>, where passes: (Int) -> Bool) -> Bool {
        guard let first = text.unicodeScalars.first else { return false }
        let isOneByte = text.utf8.count == 1
        var offset = range.lowerBound
        while let found = find(byte: first, from: offset, to: range.upperBound) {
            if isOneByte || has(text, at: found), passes(found) { return true }
            offset = found + 1
        }
        return false
    }
}
