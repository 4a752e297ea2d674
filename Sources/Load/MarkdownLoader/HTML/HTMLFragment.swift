import XML

/// What libxml2 finds in a piece of HTML.
struct HTMLFragment {
    struct Attribute {
        var element: String
        var name: String
        var value: String
    }

    private(set) var attributes: [Attribute] = []
    /// What a reader sees.
    private(set) var text = ""

    init(_ markup: [UInt8]) {
        MarkupNode.withHTML(String(decoding: markup, as: UTF8.self)) { roots in
            var pending = Array(roots.reversed())
            while let node = pending.popLast() {
                guard let name = node.name else {
                    text += node.text
                    continue
                }
                attributes += node.attributes.map {
                    Attribute(element: name, name: $0.name, value: $0.value)
                }
                pending += node.children.reversed()
                if !node.isInline || name == "br" { text += " " }
            }
        }
    }
}
