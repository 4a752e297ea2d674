import BookModel

extension DiagramRequest {
    /// A list, because Graphviz measures plain `Helvetica` with a wider font, which puts centred
    /// lines off centre.
    private static let font = "Helvetica,Arial,sans-serif"

    /// `anchor` gives the id of a type's declaration, by the name that it is declared with.
    package init(
        _ diagram: ClassDiagram, showsAllMembers: Bool = false, anchor: (String) -> String?
    ) {
        let keyMembers = showsAllMembers ? nil : KeyMembers(of: diagram)
        let boxes = showsAllMembers ? TypeBox.all(in: diagram) : TypeBox.keyBoxes(in: diagram)
        let arrows = Arrow.all(in: diagram.graph, between: boxes)
        let statements =
            boxes.enumerated().map {
                $1.dot(id: $0, anchor: anchor($1.name.lastNamePart), keyMembers: keyMembers)
            }
            + arrows.map(\.dot)
        let dot = """
            digraph {
            graph [class="pb-class-diagram", nodesep=0.25, ranksep=0.45, pad=0.08]
            node [shape=plain, fontname="\(Self.font)", fontsize=13]
            edge [fontname="\(Self.font)", fontsize=12, penwidth=0.9, arrowsize=0.95, \
            labeldistance=2, labelangle=42]
            \(statements.joined(separator: "\n"))
            }

            """
        let subject =
            diagram.pattern.map { "Class diagram of the \($0.title) pattern" } ?? "Class diagram"
        let sentences = [subject] + boxes.map(\.sentence) + arrows.map { $0.sentence(among: boxes) }
        self.init(
            dot: dot, description: sentences.joined(separator: ". ") + ".", isClassDiagram: true)
    }
}
