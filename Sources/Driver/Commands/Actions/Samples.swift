import BookBuilder
import BookModel

extension BookSession {
    /// `patternbook samples`.
    func listSamples() throws -> ExitStatus {
        let samples = BookSamples(of: try checkedBook())
        if let folder = invocation.options[.extract].map(console.absolute) {
            let report = try samples.extract(to: folder)
            let headline = "Wrote the runnable samples to \(console.display(folder))"
            return try finish(
                Reporter.Outcome(report: report, headline: headline, tellsCoverage: false))
        }
        let listed = samples.all.map { sample in
            JSONReport.Sample(
                file: console.display(location.absolute(sample.span.file)),
                line: sample.span.start.line,
                language: sample.language, code: sample.code.text)
        }
        if reporter.format == .text, !listed.isEmpty {
            reporter.progress.clear()
            console.write(
                Help.columns(
                    listed.map {
                        ("\($0.file):\($0.line)".printable, Self.description(of: $0).printable)
                    }))
        }
        return try finish(
            Reporter.Outcome(
                report: samples.report, headline: "Read \(samples.report.extent)", samples: listed))
    }

    private static func description(of sample: JSONReport.Sample) -> String {
        let lines = sample.code.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
        let opening = lines.lazy.map { $0.drop(while: \.isWhitespace) }.first { !$0.isEmpty } ?? ""
        return "\(sample.language), \(counted(lines.count, "line")): \(opening.prefix(60))"
    }
}
