import BookModel
import Host

/// The book's modules, and which of them import which.
struct ModuleGraph: Sendable {
    private struct Node {
        var module: BookModule
        var imports: [String]
        var hash: ContentHash
    }

    private let nodes: [String: Node]

    init(_ modules: [BookModule]) {
        let nodes = modules.map { module in
            Node(
                module: module, imports: module.imports.flatMap(\.all),
                hash: ContentHash(
                    of: [module.name, module.checks.swiftVersion ?? ""]
                        + module.files.map(\.code.text)))
        }
        self.nodes = Dictionary(nodes.map { ($0.module.name, $0) }) { first, _ in first }
    }

    /// The modules that these imports reach, each after those that it imports itself.
    func needed(by imports: [String]) -> [BookModule] {
        reached(from: imports).map(\.module)
    }

    /// The modules that these imports reach, directly or not, and that are not the book's own.
    func outsideModules(reachedBy imports: [String]) -> Set<String> {
        Set(imports + reached(from: imports).flatMap(\.imports)).subtracting(nodes.keys)
    }

    func identity(of imports: [String]) -> [String] {
        reached(from: imports).map(\.hash.hex)
    }

    private func reached(from imports: [String]) -> [Node] {
        var seen: Set<String> = []
        func visit(_ name: String) -> [Node] {
            guard let node = nodes[name], seen.insert(name).inserted else { return [] }
            return node.imports.flatMap(visit) + [node]
        }
        return imports.flatMap(visit)
    }
}
