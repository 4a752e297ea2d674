/// A class diagram that a sample asked for.
package struct ClassDiagram: Sendable {
    /// The sample that it is shown after.
    package var sample: Int
    package var graph: TypeGraph
    package var pattern: VerifiedPattern?
    package var colours: RoleColours

    package init(sample: Int, graph: TypeGraph, pattern: VerifiedPattern? = nil) {
        self.sample = sample
        self.graph = graph
        self.pattern = pattern
        colours = RoleColours(for: pattern.map { [$0] } ?? [])
    }
}
