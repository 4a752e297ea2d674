import BookBuilder
import BookModel
import SampleRunner

extension BookSession {
    /// `patternbook test`.
    func test() throws -> ExitStatus {
        let filter = invocation.options[.filter]
        func run(_ book: CheckedBook) throws -> (Report, TestReport) {
            var result = try BookSamples(of: book).test(
                filter: filter, inSandbox: invocation.has(.sandbox))
            result.report.judgedFiles = book.judgedFiles(matching: filter)
            return result
        }
        var workspace = try workspace()
        let book = try workspace.checkedBook()
        var (report, tally) = try run(book)
        if let filter, tally.total == 0 {
            throw BookError("no sample to compile or run matches '\(filter)'")
        }
        // Run again, so that what is left is reported at its new lines. Only the updated samples
        // are not cached.
        let outdated = report.findings.filter {
            [.sampleOutput, .diagramMismatch].contains($0.diagnostic.rule)
        }
        if invocation.has(.update), try !fix(outdated, in: book).isEmpty {
            workspace.forgetFiles()
            (report, tally) = try run(workspace.checkedBook())
        }
        let cached = tally.cached > 0 ? " (\(tally.cached) from the cache)" : ""
        let headline =
            tally.total == 0
            ? """
            Nothing was tested, since no sample is marked 'compile' or 'run' in a language \
            that can be run
            """
            : "\(tally.passed) passed\(cached), \(tally.failed) failed, \(tally.skipped) skipped"
        return try finish(
            Reporter.Outcome(
                report: report, headline: headline, tellsCoverage: false,
                counts: [
                    "passed": tally.passed, "cached": tally.cached, "failed": tally.failed,
                    "skipped": tally.skipped,
                ]))
    }
}
