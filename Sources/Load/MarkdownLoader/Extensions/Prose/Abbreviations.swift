import BookModel
import ByteText

extension MarkdownExtension {
    static let abbreviations = MarkdownExtension(
        directives: [
            Directive(
                "*[", startsLine: true, expand: Abbreviations.define,
                isLikely: { Abbreviations.definition(at: $0, in: $1) != nil })
        ],
        inlineRule: InlineRule(
            triggers: (0...UInt8.max).filter { $0.isAlphanumeric || $0 > 0x7F },
            isNeeded: { _, _, reading in !reading.abbreviations.isEmpty },
            apply: { pieces, converter in
                Abbreviations.mark(converter.reading.abbreviations, in: pieces)
            }))
}

/// A line such as `*[MVC]: Model-View-Controller` is not shown. It explains that word wherever the
/// chapter has it.
private enum Abbreviations {
    private static let longestName = 60
    /// Each word of the chapter is compared with the names that start like it.
    private static let mostWithOneInitial = 200

    static func definition(at start: Int, in bytes: [UInt8]) -> (name: String, meaning: String)? {
        let close = bytes.skipping(from: start + 2, to: min(bytes.count, start + longestName)) {
            !$0.isOne(of: "[]\n")
        }
        guard close > start + 2, bytes.has("]:", at: close) else { return nil }
        let meaning = bytes.string(close + 2..<bytes.lineEnd(from: close)).trimmed
        // With a star at its end, the line is emphasis.
        return meaning.hasSuffix("*") ? nil : (bytes.string(start + 2..<close).trimmed, meaning)
    }

    static func define(at start: Int, in prose: inout ProseWalker) -> Bool {
        guard prose.line.kind == .paragraphStart || prose.line.continuesParagraph,
            let (name, meaning) = definition(at: start, in: prose.bytes),
            let first = name.utf8.first,
            prose.reading.abbreviations[first]?.count ?? 0 < mostWithOneInitial
        else { return false }
        prose.expander.reading.abbreviations[first, default: [:]][name] = meaning
        prose.replace(start..<prose.line.end, with: "")
        prose.scanner.closeLeaf()
        return true
    }

    static func mark(_ abbreviations: [UInt8: [String: String]], in pieces: [InlinePiece])
        -> [InlinePiece]
    {
        func isInWord(_ byte: UInt8) -> Bool { byte.isAlphanumeric || byte == "_" }
        return pieces.flatMap { piece -> [InlinePiece] in
            guard let text = piece.plainBytes else { return [piece] }
            var (result, done, start) = ([InlinePiece](), 0, 0)
            func keep(_ range: Range<Int>) {
                guard !range.isEmpty else { return }
                result.append(InlinePiece(.text(text.string(range)), at: piece.place(of: range)))
            }
            func add(markup: String, at offset: Int) {
                let html = RawHTML(parts: [.markup(markup)])
                result.append(InlinePiece(.html(html), at: piece.place(of: offset..<offset)))
            }
            while start < text.count {
                let found =
                    isInWord(text[at: start - 1])
                    ? nil
                    : abbreviations[text[start]]?.filter {
                        text.has($0.key, at: start)
                            && !isInWord(text[at: start + $0.key.utf8.count])
                    }.max { $0.key.utf8.count < $1.key.utf8.count }
                guard let (name, meaning) = found, !meaning.isEmpty else {
                    start += 1
                    continue
                }
                var title: [UInt8] = []
                title.append(escaping: meaning)
                keep(done..<start)
                add(markup: "<abbr title=\"\(title.string(title.indices))\">", at: start)
                done = start + name.utf8.count
                keep(start..<done)
                add(markup: "</abbr>", at: done)
                start = done
            }
            keep(done..<text.count)
            return result
        }
    }
}
