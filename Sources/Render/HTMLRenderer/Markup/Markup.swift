import ByteText

/// A buffer of HTML or XML. Only a literal is appended unescaped with `+=`. For a `String`, the
/// caller chooses `text` or `raw`.
struct Markup {
    private(set) var bytes: [UInt8] = []

    var string: String { String(decoding: bytes, as: UTF8.self) }

    init(capacity: Int = 0) {
        bytes.reserveCapacity(capacity)
    }

    static func += (markup: inout Markup, literal: StaticString) {
        literal.withUTF8Buffer { markup.bytes.append(contentsOf: $0) }
    }

    mutating func removeAll() {
        bytes.removeAll(keepingCapacity: true)
    }

    mutating func raw(_ markup: String) {
        bytes.append(contentsOf: markup.utf8)
    }

    mutating func number(_ number: Int) {
        raw(String(number))
    }

    /// Safe between tags and between double quotes.
    mutating func text(_ text: String) {
        bytes.append(escaping: text)
    }

    mutating func text(utf8: UnsafeBufferPointer<UInt8>) {
        bytes.append(escaping: utf8)
    }

    /// Safe between either kind of quotes, for an attribute whose quotes the author chose.
    mutating func textInUnknownQuotes(_ value: String) {
        for (index, piece) in value.utf8.split(
            separator: UInt8(ascii: "'"), omittingEmptySubsequences: false
        )
        .enumerated() {
            if index > 0 { self += "&#39;" }
            text(String(Substring(piece)))
        }
    }

    mutating func attribute(_ name: StaticString, _ value: String) {
        self += " "
        self += name
        self += "=\""
        text(value)
        self += "\""
    }

    /// `text` between two literals.
    mutating func enclose(_ opening: StaticString, _ text: String, _ closing: StaticString) {
        self += opening
        self.text(text)
        self += closing
    }

    /// Ends the current line, if one has begun.
    mutating func startLine() {
        if let last = bytes.last, last != UInt8(ascii: "\n") { self += "\n" }
    }
}
