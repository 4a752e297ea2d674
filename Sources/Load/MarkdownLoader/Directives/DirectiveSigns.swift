import ByteText

/// A quick look for anything that `DirectiveExpander` might change. Most chapters have none, and
/// are not walked.
enum DirectiveSigns {
    static func areIn(_ bytes: [UInt8], for reading: ReadingMode) -> Bool {
        func has(_ byte: Unicode.Scalar, where passes: (Int) -> Bool) -> Bool {
            bytes.has(byte, in: bytes.indices, where: passes)
        }
        if has("{", where: { bytes[at: $0 + 1].isOne(of: "{%:/") })
            || has("@", where: { isDocCDirective(at: $0, in: bytes) })
        {
            return true
        }
        // Found by its rarest letter.
        if has("z", where: { bytes.has(GravizoImage.host, at: $0 - "g.gravi".utf8.count) }) {
            return true
        }
        return reading.isMDX
            || bytes.has("import ", at: bytes.skipping(from: 0, while: \.isWhitespace))
            || has("<") { isDirective(atAngle: $0, in: bytes) }
            || has("]") { LooseURL(after: $0, in: bytes) != nil }
            || has("*") { IdeographicEmphasis(at: $0, in: bytes) != nil }
            || has("_") { IdeographicEmphasis(at: $0, in: bytes) != nil }
            || (reading.options.readsMath && has("$") { _ in true })
    }

    /// An annotation in a sample has neither a brace nor a labelled argument.
    private static func isDocCDirective(at start: Int, in bytes: [UInt8]) -> Bool {
        guard let head = DocCHead(at: start, in: bytes) else { return false }
        return head.brace != nil || bytes[head.arguments].contains { $0 == ":" }
    }

    private static func isDirective(atAngle angle: Int, in bytes: [UInt8]) -> Bool {
        switch bytes[at: angle + 1] {
        case "/": bytes[at: angle + 2].isUppercase || bytes.has(DetailsElement.closer, at: angle)
        case "-": bytes[at: angle - 1] == "8"
        case "<": bytes[at: angle + 2] == "<"
        case "!": VitePressInclude.commentArgument(at: angle, in: bytes) != nil
        case "s": bytes.has("<script ", at: angle)
        // After a word it is a generic argument.
        default: bytes[at: angle + 1].isUppercase && !bytes[at: angle - 1].isAlphanumeric
        }
    }
}
