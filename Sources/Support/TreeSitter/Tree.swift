import CTreeSitter

/// A parse, with the UTF-8 that it was made from. Use one from one thread at a time.
package final class Tree {
    package let source: [UInt8]
    private let tree: OpaquePointer

    /// Recovers from errors, so it fails only when the time is up.
    package init?(parsing source: [UInt8], with grammar: Grammar, timeLimit: Duration = .seconds(5))
    {
        let parser = Parser(grammar, timeLimit: timeLimit)
        guard let tree = parser.parse(source) else { return nil }
        guard !parser.wasCutShort else {
            ts_tree_delete(tree)
            return nil
        }
        self.source = source
        self.tree = tree
    }

    deinit { ts_tree_delete(tree) }

    package var root: Node { Node(raw: ts_tree_root_node(tree), tree: self) }
}
