import BookModel
import ByteText

extension MarkdownExtension {
    static let strikethrough = MarkdownExtension(
        inlineRule: InlineRule(triggers: Array("~".utf8), apply: Strikethrough.apply))
}

/// `~~text~~` and `~text~`, which open and close by the rules for `*`.
///
/// One tilde does neither inside a word, where it is a range, as in `3~5`, or the start of a path.
private enum Strikethrough {
    static func apply(to pieces: [InlinePiece], in converter: inout InlineConverter)
        -> [InlinePiece]
    {
        let source = converter.mapped.bytes
        var result: [InlinePiece] = []
        // By the length of the run. Only the latest is kept, which also bounds the nesting.
        var openers: [Int: Int] = [:]
        for piece in pieces.replacingText(tildes) {
            guard let run = piece.plainBytes, run[at: 0] == "~", run.count <= 2 else {
                result.append(piece)
                continue
            }
            let (before, after) = (
                source[at: piece.range.lowerBound - 1], source[at: piece.range.upperBound]
            )
            let canOpen =
                run.count == 2
                || !(after == "/" || isInWord(source.scalar(before: piece.range.lowerBound)))
            let canClose = run.count == 2 || !(after.isAlphanumeric || after == "/")
            if let opener = openers[run.count], canClose, flanks(inside: before, outside: after) {
                let start = min(result[opener].range.lowerBound, piece.range.upperBound)
                let struck = converter.applyingRules(to: Array(result[(opener + 1)...]))
                result.replaceSubrange(
                    opener...,
                    with: [InlinePiece(.strikethrough(struck), at: start..<piece.range.upperBound)])
                openers = openers.filter { $0.value < opener }
            } else {
                if canOpen, flanks(inside: after, outside: before) {
                    openers[run.count] = result.count
                }
                result.append(piece)
            }
        }
        return result
    }

    private static func tildes(in text: [UInt8], from offset: Int, of _: InlinePiece) -> (
        Range<Int>, Inline.Kind
    )? {
        guard let start = text.find(byte: "~", from: offset) else { return nil }
        let run = start..<text.runEnd(from: start)
        return (run, .text(text.string(run)))
    }

    private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
        scalar.properties.isAlphabetic || scalar.properties.numericType != nil
    }

    private static func flanks(inside: UInt8, outside: UInt8) -> Bool {
        inside > 0x20 && !(inside.isPunctuation && outside.isAlphanumeric)
    }
}
