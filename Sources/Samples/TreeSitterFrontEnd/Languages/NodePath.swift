import BookModel
import TreeSitter
import YAML

/// Picks nodes by their kind and their nearest ancestors, as `method_declaration name:identifier`
/// does.
///
/// It says less than a query. But it needs no compiling, which for a large grammar takes longer
/// than a book's parsing.
struct NodePath: Sendable {
    /// A node, as a walk remembers it.
    struct Visit {
        var symbol: Grammar.Symbol
        var field: Grammar.Field
        var range: Range<Int>
        /// Whether it follows a sibling of its own kind.
        var isRepeat: Bool
    }

    struct Step {
        /// Empty for any.
        var symbols: [Grammar.Symbol] = []
        var field: Grammar.Field?
        /// Whether it has to end where its parent does.
        var isLast = false
        var isRepeat = false
    }

    /// The outermost first.
    let steps: [Step]

    init(_ node: YAMLNode, in grammar: Grammar) throws(Diagnostic) {
        func unknown(_ kind: String, _ name: Substring) -> Diagnostic {
            Diagnostic(.sampleUnchecked, "the grammar has no \(kind) '\(name)'", at: node.span)
        }
        steps = try node.text().split(separator: " ").map { word throws(Diagnostic) in
            var (step, parts) = (Step(), word.split(separator: ":"))
            if parts.count == 2, case let field = parts.removeFirst() {
                (step.isLast, step.isRepeat) = (field == "last", field == "repeated")
                step.field = grammar.field(String(field))
                guard step.isLast || step.isRepeat || step.field != nil else {
                    throw unknown("field", field)
                }
            }
            for name in parts.joined(separator: ":").split(separator: "|") where name != "*" {
                guard
                    let symbol = grammar.symbol(String(name))
                        ?? grammar.symbol(String(name), isNamed: false)
                else {
                    throw unknown("node", name)
                }
                step.symbols.append(symbol)
            }
            return step
        }
        guard steps.last?.symbols.isEmpty == false else {
            throw Diagnostic(.sampleUnchecked, "a path ends in the name of a node", at: node.span)
        }
    }

    /// `visits` run from the root to the node.
    func matches(_ visits: [Visit]) -> Bool {
        let first = visits.count - steps.count
        guard first >= 0 else { return false }
        for position in steps.indices.reversed() {
            let (step, visit) = (steps[position], visits[first + position])
            guard step.symbols.isEmpty || step.symbols.contains(visit.symbol),
                step.field == nil || step.field == visit.field, !step.isRepeat || visit.isRepeat,
                !step.isLast
                    || visits[max(0, first + position - 1)].range.upperBound
                        == visit.range.upperBound
            else { return false }
        }
        return true
    }
}

extension NodePath {
    init(symbol: Grammar.Symbol) {
        steps = [Step(symbols: [symbol])]
    }
}
