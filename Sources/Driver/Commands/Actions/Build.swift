import BookBuilder

extension BookSession {
    /// `patternbook build`.
    func build() throws -> ExitStatus {
        let output = invocation.options[.output].map(console.absolute) ?? location.defaultOutput
        mentionImport()
        try SiteBuild.checkOutput(output, for: location)
        let report = try SiteBuild(of: checkedBook(output: output)).write(to: output)
        return try finish(
            Reporter.Outcome(
                report: report, headline: "Built \(report.extent) into \(console.display(output))"))
    }
}
