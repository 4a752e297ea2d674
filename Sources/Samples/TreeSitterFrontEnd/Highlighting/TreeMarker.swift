import BookModel
import ByteText
import TreeSitter

/// Walks a tree once, for its colours and for the mistakes that its grammar lets through.
struct TreeMarker: Sendable {
    struct Marks {
        var tokens: [Token]
        var faults: [SyntaxFault]
        var depth: Int
    }

    private enum Mark {
        /// Nil takes away the colour of what it stands in, as for code within a string.
        case colour(Token.Kind?)
        /// A word of the grammar's own, which takes the colour of whatever holds it.
        case keyword
        /// A type if it has a capital.
        case name(otherwise: Token.Kind?)
        case mistake(OverlookedMistake)
    }

    private static let kinds: [(key: String, mark: Mark)] = [
        ("type-declaration", .colour(.typeDeclaration)), ("type", .colour(.type)),
        ("attribute", .colour(.attribute)),
        ("directive", .colour(.directive)), ("function", .colour(.function)),
        ("keyword", .colour(.keyword)),
        ("string", .colour(.string)), ("number", .colour(.number)), ("comment", .colour(.comment)),
        ("plain", .colour(nil)), ("type-or-function", .name(otherwise: .function)),
        ("type-or-plain", .name(otherwise: nil)),
    ]

    private let table: NodeTable<Mark>
    /// Names that the grammar does not tell from others, such as Kotlin's `null`.
    private let reservedNames: [[UInt8]]

    init(_ folder: LanguageFolder, grammar: Grammar, keywords: [String], syntax: LanguageFile)
        throws(Diagnostic)
    {
        let file = try LanguageFile(
            "highlights.yml", in: folder, keys: Self.kinds.map(\.key) + ["reserved-names"])
        var rules: [(path: NodePath, value: Mark)] = try syntax.list("mistakes") {
            node throws(Diagnostic) in
            try (NodePath(node.required("at"), in: grammar), .mistake(OverlookedMistake(node)))
        }
        for (key, mark) in Self.kinds {
            rules += try file.list(key) { node throws(Diagnostic) in
                (try NodePath(node, in: grammar), mark)
            }
        }
        rules += keywords.compactMap { grammar.symbol($0, isNamed: false) }.map {
            (NodePath(symbol: $0), .keyword)
        }
        table = NodeTable(rules, for: grammar)
        reservedNames = try file.list("reserved-names") { node throws(Diagnostic) in
            Array(try node.text().utf8)
        }
    }

    /// The offsets are in the author's code.
    func marks(of tree: Tree, from draft: Draft) -> Marks {
        let source = tree.source
        var (painter, faults) = (Painter(), [SyntaxFault]())
        let depth = table.walk(tree) { mark, range in
            switch mark {
            case .colour(let kind):
                painter.open(kind, over: range)
            case .keyword:
                if !painter.isColoured(at: range.lowerBound) { painter.open(.keyword, over: range) }
            case .name(let otherwise):
                if let kind = kind(ofName: range, in: source) ?? otherwise,
                    !painter.isColoured(at: range.lowerBound)
                {
                    painter.open(kind, over: range)
                }
            case .mistake(let mistake):
                if let fault = mistake.fault(in: range, of: draft) { faults.append(fault) }
                return false
            }
            return true
        }
        return Marks(tokens: draft.writtenTokens(painter.finish()), faults: faults, depth: depth)
    }

    /// A longer name in nothing but capitals is a constant.
    private func kind(ofName range: Range<Int>, in source: [UInt8]) -> Token.Kind? {
        guard source[at: range.lowerBound].isUppercase else {
            return reservedNames.contains { source[range].elementsEqual($0) } ? .keyword : nil
        }
        return range.count == 1 || source[range].contains { $0.isLetter && !$0.isUppercase }
            ? .type : nil
    }
}

extension Draft {
    /// Wrappers and stand-ins lose their tokens.
    fileprivate func writtenTokens(_ tokens: [Token]) -> [Token] {
        guard !edits.isEmpty else { return tokens }
        return tokens.compactMap { token in
            let range = writtenRange(of: token.range)
            return isWritten(at: token.range.lowerBound) && !range.isEmpty
                ? Token(token.kind, range) : nil
        }
    }
}
