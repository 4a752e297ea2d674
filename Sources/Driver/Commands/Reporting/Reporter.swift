import BookBuilder
import BookModel

/// Prints a command's findings in the format that was asked for, and its closing line.
struct Reporter: Sendable {
    /// How a command ended.
    struct Outcome {
        var report: Report
        /// What was done, for the closing line.
        var headline = ""
        /// Whether what `check` covers is what the command was about.
        var tellsCoverage = true
        /// More numbers for the JSON summary.
        var counts: [String: Int] = [:]
        var samples: [JSONReport.Sample]?
        var failure: (any Error)?
    }

    let format: ReportFormat
    let progress: ProgressLine
    private let isQuiet: Bool
    private let tellsTranslations: Bool
    /// If so, the findings that are left could not be fixed automatically.
    private let hasFixed: Bool
    private let location: BookLocation
    private let console: Console

    init(_ invocation: Invocation, location: BookLocation, console: Console) {
        let isQuiet = invocation.has(.quiet)
        format = invocation.options[.format].flatMap(ReportFormat.init) ?? .text
        progress = ProgressLine(write: console.isTerminal && !isQuiet ? console.writeError : nil)
        self.isQuiet = isQuiet
        tellsTranslations = invocation.command == .check
        hasFixed = invocation.has(.update) || invocation.has(.fix)
        self.location = location
        self.console = console
    }

    /// A line that is not a finding.
    func say(_ line: String) {
        progress.clear()
        if !isQuiet { console.writeError(line.printable + "\n") }
    }

    func shown(_ findings: [Finding]) -> [ShownFinding] {
        ShownFinding.all(findings, in: location, console: console)
    }

    func print(_ outcome: Outcome) throws {
        progress.clear()
        let findings = shown(outcome.report.findings)
        if format.printsText {
            console.writeError(
                findings.map(TextReport(usesColour: console.usesColour).text).joined())
        }
        switch format {
        case .text: break
        case .json: console.write(try jsonReport(of: outcome, findings: findings).json())
        case .github: console.write(GitHubAnnotations.text(for: findings))
        case .sarif: console.write(try SARIFLog(findings, couldRun: outcome.failure == nil).json())
        }
        if let failure = outcome.failure {
            console.report(failure: failure)
        } else if format.printsText {
            close(outcome, findings: findings)
        }
    }

    private func jsonReport(of outcome: Outcome, findings: [ShownFinding]) -> JSONReport {
        let report = outcome.report
        let summary = [
            "chapters": report.chapterCount, "samples": report.sampleCount,
            "errors": report.count(of: .error),
            "warnings": report.count(of: .warning),
        ]
        let languages = report.languages.map { tally in
            (
                tally.language,
                JSONReport.Coverage(checked: tally.checked, highlighted: tally.highlighted)
            )
        }
        let claims = report.claims.map {
            JSONReport.Claim(
                verdict: $0, file: console.display(location.absolute($0.pattern.span.file)))
        }
        return JSONReport(
            diagnostics: findings.map(JSONReport.Entry.init),
            summary: summary.merging(outcome.counts) { $1 },
            languages: Dictionary(uniqueKeysWithValues: languages), claims: claims,
            samples: outcome.samples,
            translations: report.translations.isEmpty ? nil : report.translations,
            failure: outcome.failure.map(console.describe))
    }

    private func close(_ outcome: Outcome, findings: [ShownFinding]) {
        let report = outcome.report
        var tally = [Severity.error, .warning].filter { report.count(of: $0) > 0 }.map {
            counted(report.count(of: $0), $0.rawValue)
        }
        if tally.isEmpty { tally = ["no findings"] }
        if let known = outcome.counts["baselined"], known > 0 {
            tally.append("\(known) in the baseline")
        }
        if outcome.tellsCoverage, let coverage = report.coverage { say(coverage) }
        if outcome.tellsCoverage, let verdicts = report.verdictTally { say(verdicts) }
        say("\(outcome.headline): \(tally.joined(separator: ", ")).")

        let mechanical = hasFixed ? [] : findings.filter(\.isMechanical)
        let outputs = mechanical.count { $0.rule == .sampleOutput }
        if outputs > 0 {
            say("'patternbook test --update' rewrites \(counted(outputs, "output fence")).")
        }
        if mechanical.count > outputs {
            say("'patternbook check --fix' fixes \(mechanical.count - outputs) of them.")
        }
        if tellsTranslations { for tally in report.translations { say(tally.line) } }
    }
}
