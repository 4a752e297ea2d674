extension UInt8 {
    @inlinable package static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    @inlinable package static var space: UInt8 { UInt8(ascii: " ") }

    /// A space or a tab.
    @inlinable package var isBlank: Bool { self == " " || self == "\t" }
    @inlinable package var isWhitespace: Bool { isBlank || self == "\n" || self == "\r" }
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isUppercase: Bool { self &- 0x41 < 26 }
    @inlinable package var isLetter: Bool { (self & ~0x20).isUppercase }
    @inlinable package var isAlphanumeric: Bool { isLetter || isDigit }
    /// What the names of tags, anchors and keys are made of.
    @inlinable package var isInName: Bool {
        isAlphanumeric || self == "_" || self == "-" || self >= 0x80
    }
    @inlinable package var isPunctuation: Bool { self > 0x20 && self < 0x7F && !isAlphanumeric }
    @inlinable package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

    @inlinable package func isOne(of characters: StaticString) -> Bool {
        characters.withUTF8Buffer { $0.contains(self) }
    }

    @inlinable package static func == (byte: UInt8, character: Unicode.Scalar) -> Bool {
        UInt32(byte) == character.value
    }
    @inlinable package static func != (byte: UInt8, character: Unicode.Scalar) -> Bool {
        !(byte == character)
    }
    @inlinable package static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool {
        byte == character
    }
}
