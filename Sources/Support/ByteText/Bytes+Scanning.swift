#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension [UInt8] {
    /// Zero outside the text, so that a look ahead or behind needs no bounds check.
    @inlinable package subscript(at offset: Int) -> UInt8 {
        offset >= 0 && offset < count ? self[offset] : 0
    }

    package func string(_ range: Range<Int>) -> String {
        withUnsafeBufferPointer {
            String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self)
        }
    }

    @inlinable package func has(_ text: String, at offset: Int) -> Bool {
        var offset = offset
        for byte in text.utf8 {
            if self[at: offset] != byte { return false }
            offset += 1
        }
        return true
    }

    /// `text` is in lower case.
    package func has(anyCase text: String, at offset: Int) -> Bool {
        zip(text.utf8, offset...).allSatisfy { $0 == self[at: $1].lowercased }
    }

    package func find(byte: Unicode.Scalar, from start: Int, to limit: Int = .max) -> Int? {
        let end = Swift.min(limit, count)
        return withUnsafeBytes { buffer in
            guard start < end, let base = buffer.baseAddress else { return nil }
            return memchr(base + start, Int32(byte.value), end - start).map {
                UnsafeRawPointer($0) - base
            }
        }
    }

    package func find(_ text: String, from start: Int, to limit: Int = .max) -> Int? {
        let end = Swift.min(limit, count)
        let lastStart = end - text.utf8.count
        guard let first = text.utf8.first.map({ Unicode.Scalar($0) }) else { return nil }
        var offset = start
        while let found = find(byte: first, from: offset, to: lastStart + 1) {
            if has(text, at: found) { return found }
            offset = found + 1
        }
        return nil
    }

    package var lineCount: Int {
        var (lines, start) = (0, 0)
        while let end = find(byte: "\n", from: start) { (lines, start) = (lines + 1, end + 1) }
        return lines
    }

    /// The offset of the line feed that ends the line.
    package func lineEnd(from offset: Int) -> Int {
        find(byte: "\n", from: offset) ?? count
    }

    /// The line around `offset`, without its line feed.
    package func line(at offset: Int) -> Range<Int> {
        skippingBack(from: offset) { $0 != .lineFeed }..<lineEnd(from: offset)
    }

    /// The first offset, from `start` on, whose byte does not pass.
    @inlinable package func skipping(
        from start: Int, to limit: Int = .max, while passes: (UInt8) -> Bool
    ) -> Int {
        let end = Swift.min(limit, count)
        var offset = start
        while offset < end, passes(self[offset]) { offset += 1 }
        return offset
    }

    /// The first offset of the run of passing bytes that ends at `end`.
    @inlinable package func skippingBack(
        from end: Int, to limit: Int = 0, while passes: (UInt8) -> Bool
    ) -> Int {
        var offset = end
        while offset > limit, passes(self[offset - 1]) { offset -= 1 }
        return offset
    }

    @inlinable package func skippingSpaces(from start: Int) -> Int {
        skipping(from: start, while: \.isBlank)
    }

    /// The end of the run of equal bytes that starts at `start`.
    @inlinable package func runEnd(from start: Int) -> Int {
        let byte = self[at: start]
        return skipping(from: start) { $0 == byte }
    }

    package func trimming(_ range: Range<Int>) -> Range<Int> {
        let start = skipping(from: range.lowerBound, to: range.upperBound) { $0.isWhitespace }
        return start..<skippingBack(from: range.upperBound, to: start) { $0.isWhitespace }
    }

    /// The range of each line in `range`, with its line feed.
    package func lines(in range: Range<Int>) -> [Range<Int>] {
        var lines: [Range<Int>] = []
        var start = range.lowerBound
        while start < range.upperBound {
            let end =
                find(byte: "\n", from: start, to: range.upperBound).map { $0 + 1 }
                ?? range.upperBound
            lines.append(start..<end)
            start = end
        }
        return lines
    }
}
