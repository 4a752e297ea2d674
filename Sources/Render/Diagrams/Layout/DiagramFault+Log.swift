import Foundation

extension DiagramFault {
    /// The first error that `dot` printed, without the name of our temporary file.
    init(graphvizLog log: String, lineCount: Int) {
        let lines = log.split(whereSeparator: \.isNewline)
        guard let first = lines.first(where: { $0.hasPrefix("Error") }) ?? lines.first else {
            self.init(message: "Graphviz failed without saying why")
            return
        }
        if let syntax = first.firstMatch(of: /syntax error in line (\d+)(.*)/) {
            let line = Int(syntax.1).map { min(max($0, 1), lineCount) }
            let detail = syntax.2.trimmingCharacters(in: .whitespaces)
            self = .mistake("syntax error in DOT: " + Self.explain(detail), line: line)
        } else if let label = lines.first(where: { $0.hasPrefix("in label of") }) {
            // The line that Graphviz gives here counts from the label's start.
            self = .mistake(
                "Graphviz: \(first.replacing(/^Error: | in line \d+\s*$/, with: "")) \(label)")
        } else {
            // Among the rest are a full disk, a lack of memory and a plugin that is not installed.
            self.init(message: "Graphviz: \(first.trimmingPrefix("Error: "))")
        }
    }

    private static func explain(_ detail: String) -> String {
        switch detail {
        case "": "the graph ends too early; is a '}' missing?"
        case "near '->'", "near '--'":
            "unexpected \(detail.suffix(4)); an edge joins two nodes, "
                + "with '->' in a digraph and '--' in a graph"
        default: detail.replacing(/^near/, with: "unexpected")
        }
    }
}
