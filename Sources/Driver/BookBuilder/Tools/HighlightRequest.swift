import BookModel
import Pygments

/// Colours for a sample that no front end can read.
struct HighlightRequest: ToolRequest {
    var language: String
    var code: String

    static var activity: String { "Highlighting" }

    func pack(into packer: inout Packer) { packer.add([language, code]) }

    static func answer(_ requests: [Self], with tools: OutsideTools) throws(Obstacle) -> [Result<
        [Token], ToolFault
    >] {
        do {
            return try Pygments.tokens(of: requests.map { ($0.language, $0.code) }).map(
                Result.success)
        } catch {
            throw Obstacle(
                error, of: "Pygments", loss: "some samples are not highlighted",
                install: "'apt install python3-pygments' or 'pip install pygments'")
        }
    }
}
