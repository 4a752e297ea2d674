import BookModel
import BracketMatching
import ByteText
import TreeSitter

/// Checks the indentation of a language like Python, whose grammar accepts wrong indentation.
struct IndentationCheck: Sendable {
    /// The nodes whose children line up.
    private let blocks: Set<Grammar.Symbol>
    /// The nodes that line up with their parent, as `else` does with `if`.
    private let clauses: Set<Grammar.Symbol>

    /// Nil for a language that names no blocks.
    init?(_ file: LanguageFile, grammar: Grammar) throws(Diagnostic) {
        func symbols(_ key: String) throws(Diagnostic) -> Set<Grammar.Symbol> {
            let paths = try file.list(key) { node throws(Diagnostic) in
                try NodePath(node, in: grammar)
            }
            return Set(paths.flatMap(\.steps).flatMap(\.symbols))
        }
        blocks = try symbols("indented-blocks")
        clauses = try symbols("aligned-clauses")
        if blocks.isEmpty { return nil }
    }

    func faults(in tree: Tree, from draft: Draft) -> [SyntaxFault] {
        let layout = Layout(source: tree.source)
        var (faults, starts) = ([SyntaxFault](), [Int]())
        tree.root.walk { node, depth in
            starts.removeLast(starts.count - depth)
            let (start, parent) = (node.range.lowerBound, starts.last)
            starts.append(start)
            guard !node.isError, parent.map(draft.isWritten) ?? true else { return !node.isError }
            if blocks.contains(node.symbol) {
                let statements = node.namedChildren.filter { !$0.isExtra }.map(\.range)
                if statements.isEmpty, parent != nil {
                    faults += layout.faults(ofEmptyBlockAt: start, header: parent ?? 0)
                }
                faults += layout.faults(
                    in: statements.filter { draft.isWritten(at: $0.lowerBound) }, under: parent)
            } else if clauses.contains(node.symbol), let parent,
                let own = layout.indentation(at: start),
                let expected = layout.indentation(at: parent), own != expected
            {
                faults.append(
                    SyntaxFault(
                        "this line does not line up with the one that it continues",
                        at: start..<start))
            }
            return true
        }
        return faults.map {
            SyntaxFault($0.message, at: draft.writtenRange(of: $0.range), fix: $0.fix)
        }
    }
}

private struct Layout {
    let source: [UInt8]

    /// Nil for what does not start its line.
    func indentation(at offset: Int) -> Int? {
        let start = source.skippingBack(from: offset, while: \.isBlank)
        return start == 0 || source[start - 1] == .lineFeed
            ? source.indentation(ofLineAt: start) : nil
    }

    /// An indented comment may stand for a body, and a sample may end with an opening line.
    func faults(ofEmptyBlockAt offset: Int, header: Int) -> [SyntaxFault] {
        let end = source.skippingBack(from: offset, while: \.isWhitespace)
        let next = source.skipping(from: offset, while: \.isWhitespace)
        let margin = source.indentation(ofLineAt: source.line(at: header).lowerBound)
        guard source[at: end - 1] == ":", next < source.count, let own = indentation(at: next),
            own <= margin
        else {
            return []
        }
        return [unindented(at: next)]
    }

    /// `header` is nil at the top, where a sample may start in the middle of something and come out
    /// of it.
    func faults(in statements: [Range<Int>], under header: Int?) -> [SyntaxFault] {
        var expected: Int?
        var previous = 0
        for statement in statements {
            defer { previous = statement.lowerBound }
            guard let own = indentation(at: statement.lowerBound) else { continue }
            let start = statement.lowerBound
            guard let margin = expected else {
                if let outer = header.flatMap(indentation), own <= outer {
                    return [unindented(at: start)]
                }
                expected = own
                continue
            }
            if own == margin { continue }
            let lineBefore = source.line(
                at: source.skippingBack(from: start, while: \.isWhitespace))
            let followsDots =
                source.find("...", from: lineBefore.lowerBound, to: lineBefore.upperBound) != nil
            if (header == nil && own < margin) || (followsDots && own > margin) {
                expected = min(own, margin)
                continue
            }
            let isDeeper = own > margin && lineBefore.contains(previous)
            let message =
                isDeeper ? "this line is indented, but no block starts before it" : Self.misaligned
            return [SyntaxFault(message, at: start..<start)]
        }
        return []
    }

    private static let misaligned = "this line does not line up with any block before it"

    private func unindented(at offset: Int) -> SyntaxFault {
        SyntaxFault(
            "this line should be indented, as a block starts before it", at: offset..<offset,
            fix: "indent it, or write '...' for a body that is left out")
    }
}
