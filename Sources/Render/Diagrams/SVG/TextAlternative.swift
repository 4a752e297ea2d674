import Foundation

/// Describes a graph in words, as "Title. Model → View (updates), Store. Lone node." Arrows need no
/// translation.
struct TextAlternative {
    private static let longest = 1_000

    private let graph: SVGElement
    private let nodes: [(name: String, label: String)]
    private let labels: [String: String]

    init(of root: SVGElement) {
        graph = root.children(withRole: "graph").first ?? root
        nodes = graph.children(withRole: "node").map {
            ($0.title, $0.label.isEmpty ? $0.title : $0.label)
        }
        labels = Dictionary(nodes) { first, _ in first }
    }

    var text: String {
        var targets: [String: [String]] = [:]
        var reached: Set<String> = []
        var arrow = "→"
        for edge in graph.children(withRole: "edge") {
            guard let (tail, head, isDirected) = ends(of: edge.title), let label = labels[head]
            else { continue }
            targets[tail, default: []].append(
                edge.label.isEmpty ? label : "\(label) (\(edge.label))")
            reached.insert(head)
            if !isDirected { arrow = "↔" }
        }
        let title = graph.children.filter { $0.role == nil }.flatMap(\.labels).joined(
            separator: " ")
        let connections = nodes.compactMap { name, label in
            targets[name].map { "\(label) \(arrow) \($0.joined(separator: ", "))" }
                ?? (reached.contains(name) ? nil : label)
        }
        let sentences = ([title] + graph.children(withRole: "cluster").map(\.label) + connections)
            .filter {
                !$0.isEmpty
            }
        let text = sentences.isEmpty ? "Diagram" : sentences.joined(separator: ". ")
        return text.count > Self.longest ? text.prefix(Self.longest) + "…" : text
    }

    /// Graphviz names an edge `tail:port->head:port`, and a node's own name may hold those signs
    /// too.
    private func ends(of edge: String) -> (tail: String, head: String, isDirected: Bool)? {
        for sign in ["->", "--"] {
            for range in edge.ranges(of: sign) {
                if let tail = node(at: edge[..<range.lowerBound]),
                    let head = node(at: edge[range.upperBound...])
                {
                    return (tail, head, sign == "->")
                }
            }
        }
        return nil
    }

    private func node(at end: Substring) -> String? {
        let parts = end.split(separator: ":", omittingEmptySubsequences: false)
        return (0...2).lazy.map { parts.dropLast($0).joined(separator: ":") }.first {
            labels[$0] != nil
        }
    }
}

extension SVGElement {
    fileprivate var title: String { children.first { $0.name == "title" }?.text ?? "" }
}
