extension String {
    /// As text in an HTML-like label or a quoted attribute, where Graphviz reads entities and
    /// backslash escapes.
    var dotEscaped: String {
        let entities: [Character: String] = [
            "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\\": "\u{2216}", "[": "&#91;",
            "]": "&#93;",
            "\n": " ",
        ]
        return map { entities[$0] ?? String($0) }.joined()
    }
}
