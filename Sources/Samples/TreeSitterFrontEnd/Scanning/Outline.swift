import BracketMatching
import ByteText

/// Code with its comments and strings masked, byte for byte, so that its shape can be read without
/// a grammar.
///
/// A comment becomes spaces, a string becomes `"___"`, and `…` becomes `...`. A comment that may
/// stand for code, since it has dots or is a `/* block */`, starts with a form feed.
struct Outline {
    static let commentMark: UInt8 = 0x0C

    let code: [UInt8]
    private(set) var bytes: [UInt8]
    private(set) var comments: [Range<Int>] = []
    private(set) var strings: [Range<Int>] = []

    /// `skipped` are no code at all, like a session's prompts and output.
    init(_ code: [UInt8], rules: SyntaxRules, skipping skipped: [Range<Int>] = []) {
        self.code = code
        bytes = code
        for range in skipped { blank(range) }
        var searched = 0
        while let ellipsis = bytes.find("…", from: searched) {
            for offset in ellipsis..<ellipsis + 3 { bytes[offset] = UInt8(ascii: ".") }
            searched = ellipsis + 3
        }
        for match in rules.quoted.matches(in: bytes) where !match.range.isEmpty {
            if match.group != nil { mask(comment: match.range) } else { mask(string: match.range) }
        }
    }

    /// Of the first code from `offset` on.
    func codeStart(from offset: Int) -> Int {
        bytes.skipping(from: offset) { $0 <= .space }
    }

    /// Of the last code before `offset`.
    func codeEnd(before offset: Int) -> Int {
        bytes.skippingBack(from: offset) { $0 <= .space }
    }

    func startsLine(_ offset: Int) -> Bool {
        let before = bytes.skippingBack(from: offset) { $0 <= .space && $0 != .lineFeed }
        return before == 0 || bytes[before - 1] == .lineFeed
    }

    /// Of the line that holds `offset`.
    func indentation(at offset: Int) -> Int {
        code.indentation(ofLineAt: bytes.line(at: offset).lowerBound)
    }

    /// Whether dots stand anywhere in `range`, in code or in a comment.
    func hasDots(in range: Range<Int>) -> Bool {
        ["...", "…"].contains { code.find($0, from: range.lowerBound, to: range.upperBound) != nil }
    }

    /// The word, string or single character at `offset`.
    func token(at offset: Int) -> Range<Int> {
        guard offset < bytes.count else { return offset..<offset }
        if bytes[offset] == "\"", let string = strings.first(where: { $0.lowerBound == offset }) {
            return string
        }
        return offset..<max(offset + 1, bytes.skipping(from: offset, while: \.isInWord))
    }

    func token(endingAt offset: Int) -> Range<Int> {
        guard offset > 0 else { return 0..<0 }
        if bytes[offset - 1] == "\"", let string = strings.first(where: { $0.upperBound == offset })
        {
            return string
        }
        return min(offset - 1, bytes.skippingBack(from: offset, while: \.isInWord))..<offset
    }

    private mutating func blank(_ range: Range<Int>) {
        for offset in range where bytes[offset] != .lineFeed { bytes[offset] = .space }
    }

    private mutating func mask(comment range: Range<Int>) {
        comments.append(range)
        blank(range)
        if hasDots(in: range) || code.has("/*", at: range.lowerBound) {
            bytes[range.lowerBound] = Self.commentMark
        }
    }

    private mutating func mask(string range: Range<Int>) {
        strings.append(range)
        for offset in range { bytes[offset] = UInt8(ascii: "_") }
        bytes[range.lowerBound] = UInt8(ascii: "\"")
        bytes[range.upperBound - 1] = UInt8(ascii: "\"")
    }
}

extension UInt8 {
    var isInWord: Bool { isAlphanumeric || self == "_" || self == "$" || self >= 0x80 }
}
