extension [UInt8] {
    /// Appends text in a form that is safe in HTML and in XML, between tags and between double
    /// quotes.
    package mutating func append(escaping text: String) {
        var text = text
        text.withUTF8 { append(escaping: $0) }
    }

    package mutating func append(escaping text: UnsafeBufferPointer<UInt8>) {
        var written = 0
        for index in text.indices where Self.mayNeedEscape(text[index]) {
            guard let (replacement, length) = Self.escape(at: index, in: text) else { continue }
            self += UnsafeBufferPointer(rebasing: text[written..<index])
            replacement.withUTF8Buffer { self += $0 }
            written = index + length
        }
        self += UnsafeBufferPointer(rebasing: text[written...])
    }

    /// A quick test that is false for letters and spaces.
    private static func mayNeedEscape(_ byte: UInt8) -> Bool {
        (byte <= UInt8(ascii: ">") && byte != .space) || byte == 0xEF
    }

    private static func escape(at index: Int, in text: UnsafeBufferPointer<UInt8>) -> (
        StaticString, length: Int
    )? {
        switch text[index] {
        case "&": ("&amp;", 1)
        case "<": ("&lt;", 1)
        case ">": ("&gt;", 1)
        case "\"": ("&quot;", 1)
        case "\t", "\n", "\r": nil
        // XML has no way at all to write the other control characters, or U+FFFE and U+FFFF.
        case ..<UInt8.space: ("\u{FFFD}", 1)
        case 0xEF
        where index + 2 < text.count && text[index + 1] == 0xBF && text[index + 2] >= 0xBE:
            ("\u{FFFD}", 3)
        default: nil
        }
    }
}
