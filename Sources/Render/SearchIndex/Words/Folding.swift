import Foundation

/// Takes case and accents out of a character. `fold` in search.js does the same to a query, and
/// must be kept the same.
struct Folding {
    enum Kind {
        case separator, lowercase, uppercase
        /// A digit, or a letter without case.
        case caseless
        /// Of a script that puts no space between its words.
        case unspaced
    }

    struct Letter {
        let scalar: Unicode.Scalar
        let kind: Kind
    }

    /// The Han characters in everyday use, which fold to themselves.
    static let commonHan: ClosedRange<UInt32> = 0x4E00...0x9FFF
    /// Thai and Lao; iteration marks; kana; Han.
    private static let unspaced: [ClosedRange<UInt32>] = [
        0x0E00...0x0EFF, 0x3005...0x3007, 0x3040...0x30FF, 0x3400...0x9FFF, 0x20000...0x3FFFF,
    ]
    /// The soft hyphen; accents; Arabic's stretching stroke and vowel marks; joiners; variation
    /// selectors. Other marks change what a letter is.
    private static let ignored: [ClosedRange<UInt32>] = [
        0xAD...0xAD, 0x0300...0x036F, 0x0640...0x0640, 0x064B...0x065F, 0x0670...0x0670,
        0x200C...0x200D,
        0xFE00...0xFE0F,
    ]
    /// Letters that Unicode does not take apart, and those that Arabic and Persian keyboards type
    /// differently.
    private static let respelt: [Unicode.Scalar: String] = [
        "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ",
        "\u{6CC}": "\u{64A}", "\u{649}": "\u{64A}", "\u{6A9}": "\u{643}", "\u{629}": "\u{647}",
        "\u{6D5}": "\u{647}",
        "\u{671}": "\u{627}",
    ]
    /// Arabic's and Persian's.
    private static let digits: [ClosedRange<UInt32>] = [0x0660...0x0669, 0x06F0...0x06F9]

    private var known: [Unicode.Scalar: [Letter]] = [:]

    mutating func letters(of scalar: Unicode.Scalar) -> [Letter] {
        if let letters = known[scalar] { return letters }
        let letters = Self.letters(of: scalar)
        known[scalar] = letters
        return letters
    }

    private static func spelling(of scalar: Unicode.Scalar) -> String {
        digits.contains { $0.contains(scalar.value) }
            ? String(scalar.value % 16) : respelt[scalar] ?? String(scalar)
    }

    private static func letters(of scalar: Unicode.Scalar) -> [Letter] {
        String(scalar).decomposedStringWithCompatibilityMapping.unicodeScalars.flatMap { part in
            part.properties.lowercaseMapping.unicodeScalars
                .filter { lower in !ignored.contains { $0.contains(lower.value) } }
                .flatMap { spelling(of: $0).unicodeScalars }
                .enumerated()
                .map { Letter(scalar: $1, kind: kind(of: $0 == 0 ? part : $1)) }
        }
    }

    private static func kind(of scalar: Unicode.Scalar) -> Kind {
        switch scalar.properties.generalCategory {
        case .uppercaseLetter: .uppercase
        case .lowercaseLetter: .lowercase
        case .titlecaseLetter, .modifierLetter, .otherLetter, .nonspacingMark, .spacingMark,
            .enclosingMark,
            .decimalNumber, .letterNumber, .otherNumber:
            unspaced.contains { $0.contains(scalar.value) } ? .unspaced : .caseless
        default: .separator
        }
    }
}
