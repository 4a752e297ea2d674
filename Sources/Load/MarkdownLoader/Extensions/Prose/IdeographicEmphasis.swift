import ByteText

extension MarkdownExtension {
    static let ideographicEmphasis = MarkdownExtension(directives: [
        Directive(
            "*", "__", expand: IdeographicEmphasis.fix,
            isLikely: { IdeographicEmphasis(at: $0, in: $1) != nil })
    ])
}

/// A run of `*` or `__` between punctuation and a letter, one of them Chinese, Japanese or Korean:
/// `**意图：**让`.
///
/// CommonMark lets such a run open or close only towards the letter, since it expects a space on
/// the other side. These scripts put none there.
private struct IdeographicEmphasis {
    private static let blocks: [ClosedRange<UInt32>] = [
        0x1100...0x11FF, 0x2E80...0x9FFF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE10...0xFE6F,
        0xFF00...0xFFEF,
        0x20000...0x3FFFF,
    ]

    let run: Range<Int>
    /// Otherwise it cannot open.
    let cannotClose: Bool

    init?(at start: Int, in bytes: [UInt8]) {
        guard bytes[at: start - 1] != bytes[start] else { return nil }
        run = start..<bytes.runEnd(from: start)
        guard bytes[at: start - 1] >= 0x80 || bytes[at: run.upperBound] >= 0x80,
            bytes[start] == "*" || run.count > 1
        else { return nil }
        let sides = [bytes.scalar(before: start), bytes.scalar(at: run.upperBound)]
        cannotClose = Self.isPunctuation(sides[0])
        guard cannotClose != Self.isPunctuation(sides[1]),
            !sides.contains(where: \.properties.isWhitespace),
            sides.contains(where: { side in Self.blocks.contains { $0.contains(side.value) } })
        else { return nil }
    }

    private static func isPunctuation(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isASCII ? UInt8(scalar.value).isPunctuation : Character(scalar).isPunctuation
    }

    /// Puts a comment, which libcmark takes for punctuation, between the run and the letter. The
    /// earlier runs in the paragraph tell whether this one is meant to open or to close.
    static func fix(at start: Int, in prose: inout ProseWalker) -> Bool {
        let bytes = prose.bytes
        let run = start..<bytes.runEnd(from: start)
        prose.skip(to: run.upperBound)
        let standsAlone =
            bytes[at: start - 1].isWhitespace && bytes[at: run.upperBound].isWhitespace
        guard prose.line.hasInlines, !standsAlone else { return false }
        let closes = prose.openEmphasis.remove(bytes[run]) != nil
        if !closes { prose.openEmphasis.insert(bytes[run]) }
        guard IdeographicEmphasis(at: start, in: bytes)?.cannotClose == closes else { return false }
        prose.rewriter.insert("<!---->", at: closes ? run.upperBound : start)
        return true
    }
}
