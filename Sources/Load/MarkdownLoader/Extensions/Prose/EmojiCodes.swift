import BookModel
import ByteText

extension MarkdownExtension {
    static let emoji = MarkdownExtension(
        inlineRule: InlineRule(
            triggers: Array(":".utf8),
            isNeeded: { range, bytes, _ in
                bytes.has(":", in: range) { EmojiCodes.mayStart(at: $0, in: bytes) }
            },
            apply: { pieces, _ in EmojiCodes.apply(to: pieces) }))
}

/// `:tada:`, by the names of Python's `emoji` package, which has GitHub's.
private enum EmojiCodes {
    private static let emoji: [Substring: Substring] = Dictionary(
        EmojiTable.lines.utf8.split(separator: .lineFeed).map { line in
            let name = line.prefix { $0 != .space }
            return (Substring(name), Substring(line.dropFirst(name.count + 1)))
        }
    ) { first, _ in first }

    /// Not after a word or a colon, as in `init(a:b:)`, `12:30:45` and `std::thread::spawn`.
    static func mayStart(at colon: Int, in bytes: [UInt8]) -> Bool {
        let before = bytes[at: colon - 1]
        return isInCode(bytes[at: colon + 1]) && !before.isAlphanumeric && !before.isOne(of: "_:")
    }

    static func apply(to pieces: [InlinePiece]) -> [InlinePiece] {
        pieces.replacingText { text, from, _ in
            var offset = from
            while let colon = text.find(byte: ":", from: offset) {
                offset = colon + 1
                let followsEmoji = colon == from && from > 0
                guard followsEmoji || mayStart(at: colon, in: text) else { continue }
                let end = text.skipping(from: offset, while: isInCode)
                guard text[at: end] == ":", !text[at: end + 1].isAlphanumeric,
                    let found = emoji[text.string(offset..<end)[...]]
                else { continue }
                return (colon..<end + 1, .text(String(found)))
            }
            return nil
        }
    }

    private static func isInCode(_ byte: UInt8) -> Bool {
        byte.isAlphanumeric || byte.isOne(of: "_+-")
    }
}
