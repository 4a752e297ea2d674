import BookModel
import Foundation

/// Workflow commands, which GitHub shows on the lines of a pull request.
enum GitHubAnnotations {
    static func text(for findings: [ShownFinding]) -> String {
        findings.map { finding in
            let place = finding.place
            let (file, start) = (property(place.repositoryPath), place.start)
            let properties = "file=\(file),line=\(start.line),col=\(start.column)"
            let command =
                "\(finding.severity.rawValue) \(properties),title=\(finding.rule.rawValue)"
            return "::\(command)::\(data(finding.wholeMessage))\n"
        }.joined()
    }

    private static func data(_ text: String) -> String {
        escaping(["%", "\r", "\n"], in: text)
    }

    private static func property(_ text: String) -> String {
        escaping(["%", "\r", "\n", ":", ","], in: text)
    }

    private static func escaping(_ special: Set<Unicode.Scalar>, in text: String) -> String {
        text.unicodeScalars.map {
            special.contains($0) ? String(format: "%%%02X", $0.value) : String($0)
        }.joined()
    }
}
