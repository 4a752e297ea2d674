import CTreeSitter

/// A position within a node: the cheapest way to visit many.
package struct Cursor: ~Copyable {
    private var raw: TSTreeCursor
    private var current: TSNode
    private let tree: Tree
    /// 0 at the node where it started.
    package private(set) var depth = 0

    package init(_ node: Node) {
        raw = ts_tree_cursor_new(node.raw)
        current = node.raw
        tree = node.tree
    }

    deinit {
        var raw = raw
        ts_tree_cursor_delete(&raw)
    }

    package var node: Node { Node(raw: current, tree: tree) }
    package var symbol: Grammar.Symbol { ts_node_symbol(current) }
    package var range: Range<Int> { current.range }
    /// 0 if its parent gives it no name.
    package var field: Grammar.Field {
        withUnsafePointer(to: raw) { ts_tree_cursor_current_field_id($0) }
    }

    package mutating func moveToFirstChild() -> Bool {
        guard ts_tree_cursor_goto_first_child(&raw) else { return false }
        depth += 1
        current = ts_tree_cursor_current_node(&raw)
        return true
    }

    package mutating func moveToNextSibling() -> Bool {
        guard ts_tree_cursor_goto_next_sibling(&raw) else { return false }
        current = ts_tree_cursor_current_node(&raw)
        return true
    }

    /// Moves to the next node, parents first. After the last, it returns false and is of no more
    /// use.
    package mutating func advance(entering: Bool = true) -> Bool {
        if entering, moveToFirstChild() { return true }
        while !moveToNextSibling() {
            guard ts_tree_cursor_goto_parent(&raw) else { return false }
            depth -= 1
        }
        return true
    }
}
