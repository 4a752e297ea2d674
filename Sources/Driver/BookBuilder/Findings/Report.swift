import BookModel

/// A diagnostic with the severity that the book's settings give it.
package struct Finding: Hashable, Sendable {
    package var diagnostic: Diagnostic
    package var severity: Severity

    package init(_ diagnostic: Diagnostic, severity: Severity) {
        self.diagnostic = diagnostic
        self.severity = severity
    }
}

extension Set<Finding> {
    package func sortedByPlace() -> [Finding] {
        func key(_ finding: Finding) -> (String, SourcePosition, String, String, String) {
            let diagnostic = finding.diagnostic
            let notes = diagnostic.notes.map {
                "\($0.span?.file ?? ""):\($0.span?.start.line ?? 0):\($0.message)"
            }
            return (
                diagnostic.span.file, diagnostic.span.start, diagnostic.rule.rawValue,
                diagnostic.message, notes.joined() + finding.severity.rawValue
            )
        }
        return map { (key($0), $0) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
}

/// What a command found in a book.
package struct Report: Sendable {
    package var chapterCount = 0
    package var sampleCount = 0
    package var languages: [LanguageTally] = []
    package var claims: [ClaimVerdict] = []
    package var translations: [TranslationTally] = []
    /// Set if the command looked at only a part of the book. A baseline keeps its entries for all
    /// other files.
    package var judgedFiles: Set<String>?
    /// A set, since code that two chapters include has its mistake found twice.
    private var unsorted: Set<Finding> = []
    private let rules: [Rule: Severity]
    private let onlyRules: [Rule]?

    package init(rules: [Rule: Severity] = [:], only onlyRules: [Rule]? = nil) {
        (self.rules, self.onlyRules) = (rules, onlyRules)
    }

    /// False for a rule that `--only` leaves out.
    package func covers(_ rule: Rule) -> Bool {
        onlyRules?.contains { $0.matches(rule) } ?? true
    }

    /// By file and line.
    package var findings: [Finding] { unsorted.sortedByPlace() }

    package var findingsByFile: [String: Set<Finding>] {
        unsorted.reduce(into: [:]) { $0[$1.diagnostic.span.file, default: []].insert($1) }
    }

    /// With the numbers of what was published, which may be less than was checked.
    package func counting(pagesOf book: CheckedBook) -> Report {
        var report = self
        report.chapterCount = book.contents.pages.count
        report.sampleCount = book.contents.pages.reduce(0) {
            $0 + book.chapters[$1.chapter].summary.sampleCount
        }
        return report
    }

    package func count(of severity: Severity) -> Int {
        unsorted.count { $0.severity == severity }
    }

    package mutating func remove(_ findings: [Finding]) {
        unsorted.subtract(findings)
    }

    package mutating func add(_ diagnostics: [Diagnostic]) {
        add(diagnostics, in: ChapterSummary())
    }

    mutating func add(_ diagnostics: [Diagnostic], in chapter: ChapterSummary) {
        for var diagnostic in diagnostics where covers(diagnostic.rule) {
            let severity =
                chapter.rules.severity(of: diagnostic.rule) ?? rules.severity(of: diagnostic.rule)
                ?? diagnostic.rule.defaultSeverity
            guard severity != .off else { continue }
            let place = diagnostic.span
            if let inclusion = chapter.inclusions.first(where: {
                $0.file == place.file && $0.lines.contains(place.start.line)
            }) {
                diagnostic.notes.append(Diagnostic.Note("included here", at: inclusion.directive))
            }
            unsorted.insert(Finding(diagnostic, severity: diagnostic.isGuess ? .warning : severity))
        }
    }
}
