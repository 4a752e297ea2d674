import BookBuilder
import BookModel

/// What `--format json` prints. Fields may be added, and none is ever taken away.
struct JSONReport: Encodable {
    struct Entry: Encodable {
        struct Note: Encodable {
            var message: String
            var file: String?
            var line: Int?
            var column: Int?
        }

        var rule: String
        var severity: String
        var message: String
        var file: String
        var line: Int
        var column: Int
        var endLine: Int
        var endColumn: Int
        var notes: [Note]
        var fix: String?

        init(_ finding: ShownFinding) {
            (rule, severity, message) = (
                finding.rule.rawValue, finding.severity.rawValue, finding.message
            )
            (file, line, column) = (
                finding.place.file, finding.place.start.line, finding.place.start.column
            )
            (endLine, endColumn) = (finding.place.end.line, finding.place.end.column)
            notes = finding.notes.map {
                Note(message: $0, file: $1?.file, line: $1?.start.line, column: $1?.start.column)
            }
            fix = finding.fix?.message
        }
    }

    struct Sample: Encodable {
        var file: String
        var line: Int
        var language: String
        var code: String
    }

    struct Claim: Encodable {
        private enum CodingKeys: CodingKey {
            case pattern, file, line, language, verdict, form, roles
        }

        var verdict: ClaimVerdict
        /// As the user would type it.
        var file: String

        func encode(to encoder: any Encoder) throws {
            var fields = encoder.container(keyedBy: CodingKeys.self)
            try fields.encode(verdict.pattern.value, forKey: .pattern)
            try fields.encode(file, forKey: .file)
            try fields.encode(verdict.pattern.span.start.line, forKey: .line)
            try fields.encode(verdict.language, forKey: .language)
            try fields.encode(verdict.kind, forKey: .verdict)
            // A pattern with one form has null here, so that every claim has the same fields.
            try fields.encode(verdict.form, forKey: .form)
            let roles = verdict.roles.map { ($0.name, $0.players.map(\.name)) }
            try fields.encode(Dictionary(roles) { first, _ in first }, forKey: .roles)
        }
    }

    struct Coverage: Encodable {
        var checked: Int
        var highlighted: Int
    }

    var diagnostics: [Entry]
    var summary: [String: Int]
    var languages: [String: Coverage] = [:]
    var claims: [Claim] = []
    var samples: [Sample]?
    var translations: [TranslationTally]?
    /// Why the command could not run.
    var failure: String?
}
