import CTreeSitter

/// A node of a tree, which it keeps alive.
package struct Node: Identifiable {
    let raw: TSNode
    package let tree: Tree

    /// Unique within its tree.
    package var id: UInt { UInt(bitPattern: raw.id) }
    package var symbol: Grammar.Symbol { ts_node_symbol(raw) }

    /// Offsets in `Tree.source`.
    package var range: Range<Int> { raw.range }
    package var text: String { String(decoding: tree.source[range], as: UTF8.self) }

    package var isNamed: Bool { ts_node_is_named(raw) }
    /// Whether it may stand anywhere, as a comment may.
    package var isExtra: Bool { ts_node_is_extra(raw) }
    package var isError: Bool { symbol == .max }
    /// Whether the parser made it up, to recover from an error.
    package var isMissing: Bool { ts_node_is_missing(raw) }
    /// Whether it is, or holds, an error or a missing node.
    package var hasError: Bool { ts_node_has_error(raw) }

    private var children: [Node] {
        var cursor = Cursor(self)
        var children: [Node] = []
        guard cursor.moveToFirstChild() else { return [] }
        repeat { children.append(cursor.node) } while cursor.moveToNextSibling()
        return children
    }

    package var namedChildren: [Node] { children.filter(\.isNamed) }

    /// Visits it and all within it, parents first, without recursion. `visit` says whether to go
    /// into a node.
    package func walk(_ visit: (_ node: Node, _ depth: Int) -> Bool) {
        var cursor = Cursor(self)
        while true {
            let enters = visit(cursor.node, cursor.depth)
            guard cursor.advance(entering: enters) else { return }
        }
    }

}

extension TSNode {
    var range: Range<Int> { Int(ts_node_start_byte(self))..<Int(ts_node_end_byte(self)) }
}
