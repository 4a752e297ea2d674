import ByteText

/// Finds the curly quotes that delimit strings, and the unusual spaces between tokens.
///
/// What stands inside a string or a comment is the author's text, and is left alone.
struct PastedCharacters {
    private struct Quote {
        var range: Range<Int>
        /// `"` or `'`.
        var plain: UInt8
        var isLeft = false

        var isCurly: Bool { range.count > 1 }
    }

    private static let spaces = [("\u{A0}", " "), ("\u{3000}", " "), ("\u{200B}", "")]
    /// What may stand before a string's quote, as in `f'{a}'`.
    private static let prefixes: Set = ["b", "br", "f", "fr", "l", "r", "rb", "rf", "t", "u", "u8"]
    /// Each new search for strings and comments reads the rest of the sample.
    private static let mostSearches = 200

    private(set) var edits: [Draft.Edit] = []
    private let code: [UInt8]

    /// `quoted` matches the language's comments and strings.
    init(in code: [UInt8], quoted: CodePattern) {
        self.code = code
        var literals = quoted.matches(in: code)[...]
        var (offset, searches) = (0, 0)
        while offset < code.count, searches < Self.mostSearches {
            // A `#` or a straight quote inside a curly string starts nothing, so what follows is
            // read again.
            while let first = literals.first, first.range.lowerBound < offset {
                if first.range.upperBound <= offset {
                    literals.removeFirst()
                } else {
                    (literals, searches) = (
                        quoted.matches(in: code, offset..<code.count)[...], searches + 1
                    )
                }
            }
            if let literal = literals.first, literal.range.lowerBound == offset {
                offset = max(offset + 1, read(literal))
            } else {
                offset = code[offset] < 0xC2 ? offset + 1 : readCharacter(at: offset)
            }
        }
    }

    /// A string may open with a straight quote and close with a curly one. Returns its end.
    private mutating func read(_ literal: CodePattern.Match) -> Int {
        let range = literal.range
        guard literal.group == nil, let opening = quote(at: range.lowerBound), !isTriple(opening),
            range.count == 1 || code[range.upperBound - 1] != opening.plain
                || code[range].contains(.lineFeed),
            let closing = closingQuote(of: opening), closing.isCurly
        else { return range.upperBound }
        return straighten([closing])
    }

    /// Returns the offset to go on from.
    private mutating func readCharacter(at offset: Int) -> Int {
        if let (space, plain) = Self.spaces.first(where: { code.has($0.0, at: offset) }),
            !isMarkupText(offset)
        {
            edits.append(Draft.Edit(offset..<offset + space.utf8.count, plain))
        }
        guard let opening = quote(at: offset), !isApostrophe(opening), !isMarkupText(offset) else {
            return offset + 1
        }
        guard isTriple(opening) else {
            return straighten([opening] + [closingQuote(of: opening)].compactMap(\.self))
        }
        let inside = straighten(run(from: opening))
        let closing = (inside..<code.count).lazy.compactMap(quote).first {
            $0.plain == opening.plain && isTriple($0)
        }
        return closing.map { straighten(run(from: $0)) } ?? code.count
    }

    /// Returns the end of the last.
    private mutating func straighten(_ quotes: [Quote]) -> Int {
        edits += quotes.filter(\.isCurly).map {
            Draft.Edit($0.range, String(Unicode.Scalar($0.plain)))
        }
        return quotes.last?.range.upperBound ?? code.count
    }

    /// The quote on the same line that ends the string, past its apostrophes and its inner
    /// quotations.
    private func closingQuote(of opening: Quote) -> Quote? {
        let end = code.lineEnd(from: opening.range.upperBound)
        var (offset, depth) = (opening.range.upperBound, 0)
        while offset < end {
            defer { offset += code[offset] == "\\" ? 2 : 1 }
            guard let quote = quote(at: offset), quote.plain == opening.plain else { continue }
            if isWord(at: quote.range.upperBound) {
                if quote.isLeft { depth += 1 }
            } else if depth > 0 {
                depth -= 1
            } else if !isFollowedByClosingQuote(quote, before: end) {
                return quote
            }
        }
        return nil
    }

    /// As the first is in `‘the dogs’ bowls’`.
    private func isFollowedByClosingQuote(_ first: Quote, before end: Int) -> Bool {
        for offset in first.range.upperBound..<end {
            if code[offset] == "#" || code.has("//", at: offset) || code.has("/*", at: offset) {
                return false
            }
            guard let next = quote(at: offset),
                !isApostrophe(next) || !isWord(at: next.range.upperBound)
            else {
                continue
            }
            let mayOpen =
                next.isLeft || code[offset - 1].isOne(of: " \t([{,=+:$@") || followsPrefix(next)
            return next.plain == first.plain && !mayOpen
        }
        return false
    }

    private func quote(at offset: Int) -> Quote? {
        let (double, single) = (UInt8(ascii: "\""), UInt8(ascii: "'"))
        let byte = code[at: offset]
        if byte == double || byte == single {
            return Quote(range: offset..<offset + 1, plain: byte)
        }
        guard byte == 0xE2 else { return nil }
        let range = offset..<offset + 3
        if code.has("“", at: offset) || code.has("„", at: offset) {
            return Quote(range: range, plain: double, isLeft: true)
        }
        if code.has("‘", at: offset) { return Quote(range: range, plain: single, isLeft: true) }
        if code.has("”", at: offset) { return Quote(range: range, plain: double) }
        return code.has("’", at: offset) ? Quote(range: range, plain: single) : nil
    }

    /// Up to three quotes of one kind in a row.
    private func run(from first: Quote) -> [Quote] {
        Array(
            sequence(first: first) { quote(at: $0.range.upperBound) }.prefix(3).prefix {
                $0.plain == first.plain
            })
    }

    private func isTriple(_ quote: Quote) -> Bool { run(from: quote).count == 3 }

    private func isApostrophe(_ quote: Quote) -> Bool {
        quote.plain == "'" && code[at: quote.range.lowerBound - 1].isAlphanumeric
            && !followsPrefix(quote)
    }

    private func followsPrefix(_ quote: Quote) -> Bool {
        let end = quote.range.lowerBound
        let start = code.skippingBack(from: end, while: \.isAlphanumeric)
        // The `t` of `don’t’` is the end of a word.
        return code[at: start - 1] < 0x80
            && Self.prefixes.contains(code.string(start..<end).lowercased())
    }

    private func isWord(at offset: Int) -> Bool {
        guard offset < code.count, code[offset] >= 0x80 else {
            return code[at: offset].isAlphanumeric
        }
        return code.string(offset..<min(offset + 4, code.count)).first?.isLetter == true
    }

    /// Whether `offset` is in the text of a JSX element.
    private func isMarkupText(_ offset: Int) -> Bool {
        let reach = 500
        let start = code.skippingBack(from: offset, to: max(0, offset - reach)) {
            !$0.isOne(of: "<>{}")
        }
        let end = code.skipping(from: offset, to: offset + reach) { !$0.isOne(of: "<>{}") }
        return code[at: start - 1].isOne(of: ">}") && code[at: start - 2] != "="
            && code.has("</", at: end)
    }
}

extension Outline {
    /// The code with its comments and strings, but without a session's prompts and output.
    var unmasked: [UInt8] {
        var text = bytes
        for range in comments + strings { text[range] = code[range] }
        return text
    }
}
