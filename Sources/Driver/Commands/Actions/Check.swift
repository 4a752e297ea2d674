import BookBuilder

extension BookSession {
    /// One fix can uncover the next, as when a joined sample turns out to have curly quotes.
    private static let mostFixingPasses = 100

    /// `patternbook check`.
    func check() throws -> ExitStatus {
        var workspace = try workspace()
        var book = try workspace.checkedBook()
        var report = SiteBuild(of: book).report
        guard invocation.has(.fix) else {
            return try finish(
                Reporter.Outcome(report: report, headline: "Checked \(report.extent)"))
        }
        var fixed = 0
        for _ in 0..<Self.mostFixingPasses {
            let fixable = report.findings.filter { $0.diagnostic.fix?.edits.isEmpty == false }
            let count = try fix(fixable, in: book).count
            if count == 0 { break }
            fixed += count
            workspace.forgetFiles()
            book = try workspace.checkedBook()
            report = SiteBuild(of: book).report
        }
        return try finish(
            Reporter.Outcome(
                report: report,
                headline: "Checked \(report.extent) and fixed \(counted(fixed, "finding"))",
                counts: ["fixed": fixed]))
    }
}
