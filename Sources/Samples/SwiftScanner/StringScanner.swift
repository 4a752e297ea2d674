import BookModel
import ByteText

/// Finds where a string literal was meant to end, even if its quotes were curled or its line was
/// wrapped.
struct StringScanner {
    private struct Opening {
        var range: Range<Int>
        var hashes: Int
        var isCurly: Bool
    }

    /// A PDF may wrap a long string several times, but a quote further away than this belongs to
    /// something else.
    private static let wrappedLines = 4

    let bytes: [UInt8]
    /// How many interpolations are around the string.
    var depth = 0

    /// The end of the string that starts here, if one does.
    func endOfString(at start: Int, flaws: inout [Flaw]) -> Int? {
        let quote = bytes.skipping(from: start) { $0 == "#" }
        guard let end = endOfQuote(at: quote) else { return nil }
        if let end = endOfTripleQuote(at: quote),
            bytes[at: bytes.skippingSpaces(from: end)] == .lineFeed
        {
            let opening = Opening(
                range: quote..<end, hashes: quote - start, isCurly: end - quote > 3)
            return endOfMultiline(opening, flaws: &flaws)
        }
        let opening = Opening(range: quote..<end, hashes: quote - start, isCurly: end - quote > 1)
        return endOfSingleLine(opening, flaws: &flaws)
    }

    /// The outermost interpolations of the string at `literal`, each with its parentheses.
    func interpolations(in literal: Range<Int>) -> [Range<Int>] {
        let hashes = endOfHashes(at: literal.lowerBound) - literal.lowerBound
        let opening = Opening(range: literal, hashes: hashes, isCurly: false)
        var (found, flaws, offset) = ([Range<Int>](), [Flaw](), literal.lowerBound)
        while let escape = bytes.find(byte: "\\", from: offset, to: literal.upperBound) {
            offset = step(from: escape, in: opening, flaws: &flaws)
            let start = escape + 1 + hashes
            if start < offset, bytes[at: start] == "(" {
                found.append((start..<offset).clamped(to: literal))
            }
        }
        return found
    }

    private func endOfMultiline(_ opening: Opening, flaws: inout [Flaw]) -> Int {
        if opening.isCurly {
            flaws.append(Flaw(kind: .curlyQuote(opens: true, count: 3), range: opening.range))
        }
        var offset = opening.range.upperBound
        while offset < bytes.count {
            if let end = endOfTripleQuote(at: offset), hasHashes(opening.hashes, at: end) {
                if end - offset == 3 { return end + opening.hashes }
                if opening.isCurly {
                    flaws.append(
                        Flaw(kind: .curlyQuote(opens: false, count: 3), range: offset..<end))
                    return end + opening.hashes
                }
            }
            offset = step(from: offset, in: opening, flaws: &flaws)
        }
        flaws.append(Flaw(kind: .unclosedString, range: opening.range))
        return bytes.count
    }

    private func endOfSingleLine(_ opening: Opening, flaws: inout [Flaw]) -> Int {
        var found =
            opening.isCurly
            ? [Flaw(kind: .curlyQuote(opens: true, count: 1), range: opening.range)] : []
        var offset = opening.range.upperBound
        var openQuotations = 0
        var curlyEnd: (quote: Int, flawCount: Int)?
        while offset < bytes.count {
            if bytes[offset] == "\"", hasHashes(opening.hashes, at: offset + 1) {
                flaws += found
                return offset + 1 + opening.hashes
            }
            if bytes.hasCurlyQuote(at: offset) {
                if bytes.has("“", at: offset), bytes[at: offset + 3].isWordPart {
                    openQuotations += 1
                } else if openQuotations > 0 {
                    openQuotations -= 1
                } else {
                    curlyEnd = (offset, found.count)
                    if opening.isCurly { break }
                }
            }
            if bytes[offset] == .lineFeed {
                guard curlyEnd == nil, depth == 0, closesOnLaterLine(after: offset) else { break }
                let end = bytes.skippingSpaces(from: offset + 1)
                found.append(
                    Flaw(
                        kind: .wrappedString,
                        range: bytes.skippingBack(from: offset, while: \.isBlank)..<end))
            }
            // A curly quote that an escape follows is text. This also keeps an interpolation from
            // being read twice.
            if bytes[offset] == "\\" { curlyEnd = nil }
            offset = step(from: offset, in: opening, flaws: &found)
        }
        guard let (quote, flawCount) = curlyEnd else {
            flaws.append(Flaw(kind: .unclosedString, range: opening.range))
            return min(offset, bytes.count)
        }
        flaws +=
            found.prefix(flawCount) + [
                Flaw(kind: .curlyQuote(opens: false, count: 1), range: quote..<quote + 3)
            ]
        return quote + 3
    }

    /// Past one byte, one escape or one interpolation.
    private func step(from offset: Int, in opening: Opening, flaws: inout [Flaw]) -> Int {
        guard bytes[offset] == "\\", hasHashes(opening.hashes, at: offset + 1) else {
            return offset + 1
        }
        var offset = offset + 1 + opening.hashes
        guard bytes[at: offset] == "(", depth < Limits.nesting else {
            return bytes[at: offset] == .lineFeed ? offset : offset + 1
        }
        let inner = StringScanner(bytes: bytes, depth: depth + 1)
        var parentheses = 0
        repeat {
            parentheses += bytes[offset] == "(" ? 1 : bytes[offset] == ")" ? -1 : 0
            offset =
                inner.endOfString(at: offset, flaws: &flaws)
                ?? max(offset + 1, endOfHashes(at: offset))
        } while parentheses > 0 && offset < bytes.count && bytes[offset] != .lineFeed
        return offset
    }

    /// Whether the next quote ends a string. One that starts a string shows that this one just
    /// lacks its own.
    private func closesOnLaterLine(after lineFeed: Int) -> Bool {
        var start = lineFeed + 1
        for _ in 0..<Self.wrappedLines where start < bytes.count {
            let line = start..<bytes.lineEnd(from: start)
            if bytes[line].allSatisfy(\.isBlank) { return false }
            let quotes = line.filter { endOfQuote(at: $0) != nil && bytes[$0 - 1] != "\\" }
            if let first = quotes.first, let end = endOfQuote(at: first) {
                if !quotes.count.isMultiple(of: 2) { return !bytes[at: end].isWordPart }
                return !bytes[first - 1].isOne(of: " \t\n([") && bytes[at: end].isOne(of: ")],")
            }
            start = line.upperBound + 1
        }
        return false
    }

    private func endOfQuote(at offset: Int) -> Int? {
        bytes[at: offset] == "\"" ? offset + 1 : bytes.hasCurlyQuote(at: offset) ? offset + 3 : nil
    }

    private func endOfTripleQuote(at offset: Int) -> Int? {
        endOfQuote(at: offset).flatMap(endOfQuote).flatMap(endOfQuote)
    }

    private func endOfHashes(at offset: Int) -> Int {
        bytes.skipping(from: offset) { $0 == "#" }
    }

    private func hasHashes(_ count: Int, at offset: Int) -> Bool {
        (offset..<offset + count).allSatisfy { bytes[at: $0] == "#" }
    }
}

extension [UInt8] {
    package func hasCurlyQuote(at offset: Int) -> Bool {
        self[at: offset] == 0xE2
            && (has("“", at: offset) || has("”", at: offset) || has("„", at: offset))
    }
}
