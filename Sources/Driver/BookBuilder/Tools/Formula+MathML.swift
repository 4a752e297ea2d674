import BookModel
import Formulas
import Host

extension Formula: ToolRequest {
    static var activity: String { "Converting formulas" }

    func pack(into packer: inout Packer) {
        packer.add(tex)
        packer.add(isDisplay)
    }

    static func answer(_ requests: [Self], with tools: OutsideTools) throws(Obstacle) -> [Result<
        String, ToolFault
    >] {
        do {
            return try Formulas.mathML(of: requests).map { outcome in
                outcome.mapError { fault in
                    ToolFault(
                        rule: .mathUnreadable,
                        message: "this formula cannot be read: \(fault.message)",
                        dependsOnlyOnInput: fault.dependsOnlyOnInput)
                }
            }
        } catch {
            throw Obstacle(
                error, of: Formulas.identity, loss: "formulas are shown as TeX",
                install: "'\(Formulas.installCommand)'"
            )
        }
    }
}
