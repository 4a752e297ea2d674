import BookModel
import Foundation
import Host

/// Draws Mermaid diagrams with merman, which needs no browser.
///
///     source --> merman --> picture.py, which applies the style sheet --> DrawingBuilder
package enum Mermaid {
    /// merman is an alpha release, and what it writes changes between versions.
    /// Scripts/python-packages.txt names the same one.
    private static let version = "0.9.2"

    /// Part of a cached drawing's key.
    package static let identity = "merman " + version
    package static let installCommand = PythonScript.installCommand(for: "merman", version: version)

    private struct Answer: Decodable {
        var svg: String?
        var isThemed: Bool?
        var description: String?
        var fault: String?
        var line: Int?
    }

    /// One result for each request, in order, from one process.
    package static func draw(_ requests: [MermaidRequest]) throws(ToolFailure) -> [Result<
        Drawing, DiagramFault
    >] {
        let files = EmbeddedFiles.all
        var script = PythonScript(
            files["mermaid.py", default: ""], needing: "merman", version: version)
        script.modules = ["colours", "literals", "styles", "widths", "picture"].map {
            ($0, files[$0 + ".py", default: ""])
        }
        script.secondsForRequest = Int(Limits.diagramTime.components.seconds)
        return zip(try script.answers(to: requests.map { [$0.source] }), requests).map {
            answer, request in
            switch answer {
            case .success(let line):
                drawing(from: try? JSONDecoder().decode(Answer.self, from: Data(line)), request)
            case .failure(.failed(let reason)):
                .failure(DiagramFault(message: "merman failed on this: \(reason)"))
            case .failure(.notInstalled): .failure(DiagramFault(message: "merman is not installed"))
            }
        }
    }

    private static func drawing(from answer: Answer?, _ request: MermaidRequest) -> Result<
        Drawing, DiagramFault
    > {
        if let answer, let fault = answer.fault {
            let lastLine = request.source.utf8.dropLast().count { $0 == UInt8(ascii: "\n") } + 1
            return .failure(.mistake(fault, line: answer.line.map { min($0, lastLine) }))
        }
        guard let answer, let root = answer.svg.flatMap({ SVGElement(toolOutput: Array($0.utf8)) }),
            let drawing = DrawingBuilder.drawing(
                of: root, from: .mermaid(isThemed: answer.isThemed == true),
                description: request.description ?? answer.description)
        else {
            return .failure(DiagramFault(message: "merman wrote a picture that cannot be read"))
        }
        return .success(drawing)
    }
}
