extension [UInt8] {
    /// The escape sequences of ECMA-48 that colour a terminal's text, move its cursor or make a
    /// link, in order.
    package var terminalCodes: [Range<Int>] {
        var codes: [Range<Int>] = []
        while let start = find(byte: "\u{1B}", from: codes.last?.upperBound ?? 0) {
            codes.append(start..<endOfCode(afterEscapeAt: start + 1))
        }
        return codes
    }

    /// None runs over a line end.
    private func endOfCode(afterEscapeAt start: Int) -> Int {
        let last: Int
        switch self[at: start] {
        case "[": last = skipping(from: start + 1) { (0x20...0x3F).contains($0) }
        // The escape of a string terminator starts a code of its own.
        case "]": last = skipping(from: start) { $0 >= 0x20 }
        default: last = skipping(from: start) { (0x20...0x2F).contains($0) }
        }
        return self[at: last] == 0x07 || (0x30...0x7E).contains(self[at: last]) ? last + 1 : last
    }
}
