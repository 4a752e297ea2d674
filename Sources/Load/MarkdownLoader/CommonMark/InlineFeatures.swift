import ByteText

/// What a paragraph may hold besides plain CommonMark. Most hold none of it, and skip every
/// extension.
struct InlineFeatures: OptionSet {
    let rawValue: UInt16

    static let escapes = Self(rawValue: 1)
    static let footnotes = Self(rawValue: 2)
    static let strikethrough = Self(rawValue: 4)
    static let autolinks = Self(rawValue: 8)
    static let ideographs = Self(rawValue: 16)
    /// A tag or a link may leave text behind that has to be joined to its neighbours.
    static let droppedMarkup = Self(rawValue: 32)
    static let attributes = Self(rawValue: 64)
    static let emoji = Self(rawValue: 128)
    /// Marks that may have been meant as Markdown.
    static let slips = Self(rawValue: 256)
    static let punctuation = Self(rawValue: 512)

    private static let byByte: [UInt16] = (0...UInt8.max).map { byte -> UInt16 in
        switch byte {
        case "\\", "&", "\0": escapes.rawValue
        case "^": footnotes.rawValue
        case "~": strikethrough.rawValue
        case "@", "/": autolinks.rawValue
        case "<": droppedMarkup.rawValue
        case "{": attributes.rawValue
        case ":": emoji.rawValue
        case "]", "*": slips.rawValue
        // The first bytes, in UTF-8, of U+3000 to U+3FFFF.
        case 0xE3...0xF0: ideographs.rawValue
        default: 0
        }
    }
}

extension InlineFeatures {
    init(of range: Range<Int>, in bytes: [UInt8], for reading: ReadingMode) {
        var found: UInt16 = 0
        let table = Self.byByte
        for byte in bytes[range] { found |= table[Int(byte)] }
        self.init(rawValue: found)
        if bytes.has(
            ".", in: range, where: { bytes[at: $0 - 1] == "w" && bytes.has("www", at: $0 - 3) })
        {
            insert(.autolinks)
        }
        if contains(.emoji),
            !bytes.has(":", in: range, where: { EmojiCodes.mayStart(at: $0, in: bytes) })
        {
            remove(.emoji)
        }
        if reading.options.hasSmartPunctuation { insert(.punctuation) }
        if !reading.hasExtensions { formIntersection(.escapes) }
    }
}
