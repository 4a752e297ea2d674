import Foundation
import YAML

/// The pages that one of Hugo's cascades is for. Hugo names them by globs over paths without an
/// extension.
struct CascadeTarget {
    private static let mostAlternatives = 256

    private let path: String
    private let kind: String
    private let environment: String

    init(_ node: YAMLNode?) {
        path = node?["path"]?.scalar ?? "**"
        kind = node?["kind"]?.scalar?.lowercased() ?? "*"
        environment = node?["environment"]?.scalar?.lowercased() ?? "*"
    }

    /// The same pages as patterns for their files, from the content folder.
    var patterns: [String] {
        func isNamed(_ word: String, by glob: String) -> Bool {
            PathPatterns(Self.alternatives(in: glob)).selects(word)
        }
        guard isNamed("production", by: environment) else { return [] }
        let otherKinds = [("page", "![!_]*.md"), ("section", "!_index.md")].filter {
            !isNamed($0.0, by: kind)
        }
        return Self.alternatives(in: path).flatMap(Self.patterns) + otherKinds.map(\.1)
    }

    private static func patterns(for glob: String) -> [String] {
        let path = glob.hasPrefix("/") ? glob : "/" + glob
        if glob == "**" || glob == "/**" { return ["*"] }
        if path.hasSuffix("/**") { return [path, "!" + path.dropLast(2) + "_index.md"] }
        if path.hasSuffix("**") { return [String(path.dropLast())] }
        return [path + ".md", path + "/index.md", path + "/_index.md"]
    }

    /// `/{a,b}/c` is `/a/c` and `/b/c`.
    private static func alternatives(in glob: String) -> [String] {
        var (pending, done) = ([glob], [String]())
        while done.count < mostAlternatives, let next = pending.popLast() {
            guard next.contains("{"), let braces = next.firstMatch(of: /\{([^{}]*)\}/) else {
                done.append(next)
                continue
            }
            pending += braces.1.split(separator: ",", omittingEmptySubsequences: false).map {
                next.replacingCharacters(in: braces.range, with: $0)
            }
        }
        // A folder comes after what is in it, so that the exception for its own page cannot undo
        // it.
        return done.sorted(by: >)
    }
}
