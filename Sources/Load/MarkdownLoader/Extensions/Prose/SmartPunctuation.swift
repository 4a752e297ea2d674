import BookModel
import ByteText
import CCMark

extension MarkdownExtension {
    static let smartPunctuation = MarkdownExtension(
        inlineRule: InlineRule(
            triggers: Array("\"'-.".utf8), isNeeded: { $2.options.hasSmartPunctuation },
            apply: { pieces, _ in SmartPunctuation.apply(to: pieces) }))
}

/// Curled quotes, dashes and ellipses, by libcmark's rules.
///
/// libcmark could do it while it parses the chapter, but then URLs and ids would be made from the
/// changed text. So it is given the finished text again, with a tag between each piece and the
/// next.
private enum SmartPunctuation {
    private static let marks: StaticString = "\"'-."
    private static let separator = Array("<x>".utf8)

    static func apply(to pieces: [InlinePiece]) -> [InlinePiece] {
        guard pieces.contains(where: { $0.plainBytes?.contains { $0.isOne(of: marks) } == true })
        else { return pieces }
        let padding = pieces.indices.map { index in
            (
                before: isLineEnd(at: index - 1, of: pieces),
                after: isLineEnd(at: index + 1, of: pieces)
            )
        }
        var markdown = [UInt8(ascii: "x")] + separator
        for (piece, padding) in zip(pieces, padding) {
            if padding.before { markdown.append(.space) }
            markdown += piece.plainBytes.map(escaped) ?? []
            if padding.after { markdown.append(.space) }
            markdown += separator
        }
        let texts = CMarkNode.withDocument(markdown, options: CMARK_OPT_SMART) { document in
            var texts: [[UInt8]] = []
            for node in sequence(state: document.firstChild?.firstChild?.next, next: takeNext) {
                if node.type == CMARK_NODE_TEXT {
                    texts[texts.count - 1] += node.literalBytes
                } else {
                    texts.append([])
                }
            }
            return texts
        }
        guard texts.count == pieces.count + 1 else { return pieces }
        return pieces.indices.map { index in
            guard pieces[index].plainBytes != nil else { return pieces[index] }
            let text = texts[index].dropFirst(padding[index].before ? 1 : 0).dropLast(
                padding[index].after ? 1 : 0)
            return InlinePiece(
                .text(String(decoding: text, as: UTF8.self)), at: pieces[index].range)
        }
    }

    private static func takeNext(_ node: inout CMarkNode?) -> CMarkNode? {
        defer { node = node?.next }
        return node
    }

    private static func isLineEnd(at index: Int, of pieces: [InlinePiece]) -> Bool {
        !pieces.indices.contains(index) || pieces[index].kind == .softBreak
            || pieces[index].kind == .lineBreak
    }

    /// All punctuation but the marks, and in a URL or a command's `--option` those too.
    private static func escaped(_ text: [UInt8]) -> [UInt8] {
        let words = text.split(separator: .space, omittingEmptySubsequences: false).map(Array.init)
            .map { word in
                let isLiteral =
                    ["://", "www.", "@"].contains { word.find($0, from: 0) != nil }
                    || (word.has("--", at: 0) && word[at: 2].isLetter)
                return word.flatMap { byte in
                    let isChanged = byte == "\"" || (byte.isOne(of: marks) && !isLiteral)
                    return byte.isPunctuation && !isChanged ? [UInt8(ascii: "\\"), byte] : [byte]
                }
            }
        return Array(words.joined(separator: [.space]))
    }
}
