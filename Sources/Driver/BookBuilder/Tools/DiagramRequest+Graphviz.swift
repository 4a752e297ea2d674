import BookModel
import Diagrams
import Host

extension DiagramRequest: ToolRequest {
    static var activity: String { "Drawing diagrams" }

    func pack(into packer: inout Packer) {
        packer.add([dot, description])
        packer.add(isClassDiagram)
    }

    static func answer(_ requests: [Self], with tools: OutsideTools) throws(Obstacle) -> [Result<
        Drawing, ToolFault
    >] {
        guard let graphviz = tools.graphviz else {
            throw Obstacle(
                .notInstalled, of: "Graphviz", loss: "diagrams are not drawn",
                install: "'apt install graphviz' or 'brew install graphviz'")
        }
        return graphviz.draw(requests, workers: tools.workers).map { outcome in
            outcome.mapError { fault in
                ToolFault(
                    rule: fault.isOverLimit ? .limit : .diagram, message: fault.message,
                    line: fault.line,
                    dependsOnlyOnInput: fault.dependsOnlyOnInput)
            }
        }
    }
}
