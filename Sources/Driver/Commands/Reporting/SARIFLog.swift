import BookModel
import Foundation

/// SARIF 2.1.0, with all that GitHub's code scanning asks for.
struct SARIFLog: Encodable {
    private struct Message: Encodable {
        let text: String

        /// A single brace would open or close a placeholder (SARIF 2.1.0, §3.11.5).
        init(text: String) {
            self.text = text.replacing("{", with: "{{").replacing("}", with: "}}")
        }
    }

    private struct RuleDescriptor: Encodable {
        var id: String
        var shortDescription: Message
        var fullDescription: Message
        var help: Message
        var defaultConfiguration: [String: String]

        init(_ rule: Rule) {
            let guide = RuleGuide(for: rule)
            id = rule.rawValue
            shortDescription = Message(text: guide.summary)
            fullDescription = Message(text: guide.description)
            help = Message(text: guide.body)
            defaultConfiguration = ["level": rule.defaultSeverity.rawValue]
        }
    }

    private struct Driver: Encodable {
        let name = "patternbook"
        let version = CommandLineTool.version
        var rules: [RuleDescriptor]
    }

    private struct PhysicalLocation: Encodable {
        var artifactLocation: [String: String]
        var region: [String: Int]

        init(_ place: ShownFinding.Place) {
            let allowed = CharacterSet.urlPathAllowed.subtracting(CharacterSet(charactersIn: ":"))
            artifactLocation = [
                "uri": place.repositoryPath.addingPercentEncoding(withAllowedCharacters: allowed)
                    ?? ""
            ]
            // An empty region would mark nothing, so it takes in the character at its place.
            let endColumn = place.end == place.start ? place.end.column + 1 : place.end.column
            region = [
                "startLine": place.start.line, "startColumn": place.start.column,
                "endLine": place.end.line,
                "endColumn": endColumn,
            ]
        }
    }

    private struct RunResult: Encodable {
        var ruleId: String
        var level: String
        var message: Message
        var locations: [[String: PhysicalLocation]]
    }

    private struct Run: Encodable {
        let columnKind = "unicodeCodePoints"
        var tool: [String: Driver]
        var invocations: [[String: Bool]]
        var results: [RunResult]
    }

    private enum CodingKeys: String, CodingKey {
        case schema = "$schema"
        case version, runs
    }

    private let schema = "https://json.schemastore.org/sarif-2.1.0.json"
    private let version = "2.1.0"
    private let runs: [Run]

    init(_ findings: [ShownFinding], couldRun: Bool) {
        let rules = Set(findings.map(\.rule))
        let results = findings.map {
            RunResult(
                ruleId: $0.rule.rawValue, level: $0.severity.rawValue,
                message: Message(text: $0.wholeMessage),
                locations: [["physicalLocation": PhysicalLocation($0.place)]])
        }
        let own = rules.filter { !$0.isBuiltIn }.sorted { $0.rawValue < $1.rawValue }
        let driver = Driver(
            rules: (Rule.allCases.filter(rules.contains) + own).map(RuleDescriptor.init))
        runs = [
            Run(
                tool: ["driver": driver], invocations: [["executionSuccessful": couldRun]],
                results: results)
        ]
    }
}
