/// A diagram for merman to draw.
package struct MermaidRequest: Hashable, Sendable {
    package var source: String
    /// The text alternative. Without one, it is the diagram's `accTitle` and `accDescr`, or made
    /// from its arrows.
    package var description: String?

    package init(source: String, description: String? = nil) {
        self.source = source
        self.description = description
    }
}
