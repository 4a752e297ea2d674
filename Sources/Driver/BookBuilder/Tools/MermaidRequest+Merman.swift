import BookModel
import Diagrams
import Host

extension MermaidRequest: ToolRequest {
    static var activity: String { "Drawing Mermaid diagrams" }
    static var partSize: Int { 24 }

    func pack(into packer: inout Packer) { packer.add([source, description]) }

    static func answer(_ requests: [Self], with tools: OutsideTools) throws(Obstacle) -> [Result<
        Drawing, ToolFault
    >] {
        do {
            return try Mermaid.draw(requests).map { outcome in
                outcome.mapError { fault in
                    ToolFault(
                        rule: .diagramUnreadable,
                        message: "this diagram cannot be drawn: \(fault.message)",
                        line: fault.line, dependsOnlyOnInput: fault.dependsOnlyOnInput)
                }
            }
        } catch {
            throw Obstacle(
                error, of: Mermaid.identity, loss: "Mermaid diagrams are not drawn",
                install: "'\(Mermaid.installCommand)'")
        }
    }
}
