import BookModel
import YAML

/// The shapes that other tools give their settings.
extension YAMLNode {
    /// Nil for a key without a value. Of MkDocs's `!ENV [NAME, default]` it gives the default.
    subscript(at path: String) -> YAMLNode? {
        var node: YAMLNode? = self
        for name in path.lowercased().split(separator: ".") {
            node = node?.mapping?.last { $0.key.value.lowercased() == name }?.node
        }
        if node?.tag == "!ENV" { node = node?.sequence.flatMap { $0.count > 1 ? $0.last : nil } }
        return node?.value == .null ? nil : node
    }

    /// Plugins and their like, as a mapping or as a list of names and mappings.
    var namedItems: [(name: String, options: YAMLNode)] {
        (sequence ?? [self]).flatMap { item in
            item.mapping?.map { ($0.key.value, $0.node) } ?? item.scalar.map { [($0, item)] } ?? []
        }
    }

    func fault(_ message: String) -> Diagnostic {
        Diagnostic(.settings, message, at: span)
    }

    /// With the keys of `other` that this lacks, at any depth.
    func laid(over other: YAMLNode) -> YAMLNode {
        guard var own = mapping ?? (value == .null ? [] : nil), let theirs = other.mapping else {
            return self
        }
        for index in own.indices {
            if let under = other[own[index].key.value] {
                own[index].node = own[index].node.laid(over: under)
            }
        }
        return YAMLNode(
            value: .mapping(own + theirs.filter { self[$0.key.value] == nil }), span: span)
    }
}
