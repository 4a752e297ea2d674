import BookModel

extension MarkdownExtension {
    /// The triggers are the first bytes, in UTF-8, of U+3000 to U+3FFFF.
    static let ideographicBreaks = MarkdownExtension(
        inlineRule: InlineRule(
            triggers: Array(0xE3...0xF0),
            apply: { pieces, _ in IdeographicBreaks.drop(from: pieces) }))
}

/// Chinese and Japanese put no space between words, so a line end between two of their characters
/// adds none.
private enum IdeographicBreaks {
    /// Punctuation and kana, Han, and the full-width forms. Hangul is left out: Korean has spaces.
    private static let blocks: [ClosedRange<UInt32>] = [
        0x3000...0x312F, 0x3190...0x9FFF, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF00...0xFF9F,
        0x20000...0x3FFFF,
    ]

    static func drop(from pieces: [InlinePiece]) -> [InlinePiece] {
        pieces.indices.compactMap { index in
            guard case .softBreak = pieces[index].kind, index > 0, index + 1 < pieces.count,
                isIdeographic(words(of: pieces[index - 1]).unicodeScalars.last),
                isIdeographic(words(of: pieces[index + 1]).unicodeScalars.first)
            else { return pieces[index] }
            return nil
        }
    }

    private static func words(of piece: InlinePiece) -> String {
        [Inline(piece.kind, at: SourceSpan(file: ""))].plainText
    }

    private static func isIdeographic(_ scalar: Unicode.Scalar?) -> Bool {
        scalar.map { scalar in blocks.contains { $0.contains(scalar.value) } } ?? false
    }
}
