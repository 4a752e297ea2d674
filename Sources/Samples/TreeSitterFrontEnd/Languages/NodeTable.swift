import TreeSitter

/// Gives a value to the nodes that paths pick. The longest path wins, and then the first.
struct NodeTable<Value: Sendable>: Sendable {
    private var entries: [[(path: NodePath, value: Value)]]
    /// By symbol: whether any path asks what its parent calls it, which takes a search to answer.
    private var fieldMatters: [Bool]

    init(_ rules: [(path: NodePath, value: Value)], for grammar: Grammar) {
        entries = Array(repeating: [], count: grammar.symbolCount)
        fieldMatters = Array(repeating: false, count: grammar.symbolCount)
        for rule in rules.sorted(by: { $0.path.steps.count > $1.path.steps.count }) {
            for symbol in rule.path.steps.last?.symbols ?? [] { entries[Int(symbol)].append(rule) }
            for step in rule.path.steps where step.field != nil {
                for symbol in step.symbols.isEmpty
                    ? Array(fieldMatters.indices) : step.symbols.map(Int.init)
                {
                    fieldMatters[symbol] = true
                }
            }
        }
    }

    /// Offers each node's values to `take`, parents first, until one is taken. Returns how deep the
    /// tree is.
    func walk(_ tree: Tree, take: (_ value: Value, _ range: Range<Int>) -> Bool) -> Int {
        var cursor = Cursor(tree.root)
        var (visits, deepest) = ([NodePath.Visit](), 0)
        repeat {
            let symbol = cursor.symbol
            let isKnown = Int(symbol) < entries.count
            let field = isKnown && fieldMatters[Int(symbol)] ? cursor.field : 0
            let range = cursor.range
            let isRepeat = cursor.depth < visits.count && visits[cursor.depth].symbol == symbol
            visits.removeLast(visits.count - cursor.depth)
            visits.append(
                NodePath.Visit(symbol: symbol, field: field, range: range, isRepeat: isRepeat))
            deepest = max(deepest, visits.count)
            guard isKnown else { continue }
            for entry in entries[Int(symbol)] where entry.path.matches(visits) {
                if take(entry.value, range) { break }
            }
        } while cursor.advance()
        return deepest
    }
}
