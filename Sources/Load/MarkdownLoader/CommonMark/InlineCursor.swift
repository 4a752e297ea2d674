import BookModel
import ByteText

/// Walks the source of a paragraph or a heading in step with its inlines, to find where each one
/// stands.
///
/// libcmark's own positions drift after a backslash break, a link over two lines, or a link
/// definition.
struct InlineCursor {
    private let syntax: LinkSyntax
    private(set) var offset: Int

    init(_ bytes: [UInt8], range: Range<Int>, quoteDepth: Int) {
        syntax = LinkSyntax(bytes: bytes, limit: range.upperBound, quoteDepth: quoteDepth)
        offset = range.lowerBound
    }

    var byte: UInt8 { syntax.bytes[at: offset] }
    var rest: Range<Int> { offset..<syntax.limit }

    mutating func skipLinkDefinitions() {
        while byte == "[", let end = syntax.definitionEnd(from: offset), end > offset {
            offset = end
        }
    }

    @discardableResult
    mutating func take(_ length: Int) -> Range<Int> {
        take(to: offset + length)
    }

    /// The break itself is placed at the end of its line.
    mutating func takeBreak() -> Range<Int> {
        let range = take(to: syntax.bytes.lineEnd(from: offset))
        offset = syntax.nextLine(after: offset)
        return range
    }

    mutating func takeCodeSpan() -> Range<Int> {
        var end = syntax.bytes.runEnd(from: offset)
        let length = end - offset
        while let run = syntax.bytes.find(byte: "`", from: end, to: syntax.limit) {
            end = syntax.bytes.runEnd(from: run)
            if end - run == length { break }
        }
        return take(to: end)
    }

    /// A tag or an autolink, which ends at the last of the `>` that it has.
    mutating func takeAngled(_ literal: String) -> Range<Int> {
        let start = offset
        var closers = 0
        for byte in literal.utf8 {
            if byte == "\n" {
                (offset, closers) = (syntax.nextLine(after: offset), 0)
            } else if byte == ">" {
                closers += 1
            }
        }
        for _ in 0..<closers {
            take(((syntax.bytes.find(byte: ">", from: offset) ?? syntax.limit) + 1) - offset)
        }
        return start..<offset
    }

    mutating func skipLinkTail() {
        let bracket = syntax.bytes.find(byte: "]", from: offset, to: syntax.limit) ?? offset
        take(syntax.tailEnd(from: bracket + 1) - offset)
    }

    /// Cuts text at its escapes and entities, so that no extension mistakes one of them for its own
    /// syntax.
    mutating func takeEscapedText(_ literal: [UInt8], into pieces: inout [InlinePiece]) {
        var (plainStart, index) = (0, 0)
        func flush(_ cursor: inout InlineCursor) {
            guard index > plainStart else { return }
            pieces.append(
                InlinePiece(
                    .text(literal.string(plainStart..<index)), at: cursor.take(index - plainStart)))
        }
        while index < literal.count {
            guard let (written, meant) = escape(at: offset + index - plainStart),
                index + meant <= literal.count,
                !UTF8.isContinuation(literal[index]),
                !UTF8.isContinuation(literal[at: index + meant])
            else {
                index += 1
                continue
            }
            flush(&self)
            pieces.append(
                InlinePiece(
                    .text(literal.string(index..<index + meant)), at: take(written), isEscaped: true
                ))
            index += meant
            plainStart = index
        }
        flush(&self)
    }

    /// The lengths of an escape as it is written and as it is meant.
    private func escape(at start: Int) -> (written: Int, meant: Int)? {
        let longestEntity = 33
        switch syntax.bytes[at: start] {
        case "\\": return syntax.bytes[at: start + 1].isPunctuation ? (2, 1) : nil
        case "\0": return (1, "\u{FFFD}".utf8.count)
        case "&":
            let end = syntax.bytes.skipping(from: start + 1, to: start + longestEntity) {
                $0.isAlphanumeric || $0 == "#"
            }
            guard syntax.bytes[at: end] == ";" else { return nil }
            let meant = CMarkNode.withDocument(Array(syntax.bytes[start...end])) {
                $0.firstChild?.firstChild?.literalBytes.count ?? 0
            }
            return meant > 0 ? (end + 1 - start, meant) : nil
        default: return nil
        }
    }

    private mutating func take(to end: Int) -> Range<Int> {
        let start = offset
        offset = max(start, min(end, syntax.limit))
        return start..<offset
    }
}
