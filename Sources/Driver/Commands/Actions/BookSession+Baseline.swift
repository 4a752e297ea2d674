import BookBuilder
import Host

extension BookSession {
    /// Without the findings that the baseline knows. Under `--write-baseline` that is written
    /// first.
    func applyingBaseline(to outcome: Reporter.Outcome) throws -> Reporter.Outcome {
        var baseline = try storedBaseline()
        if invocation.has(.writeBaseline) {
            var today = Baseline(of: outcome.report, in: location)
            if let baseline {
                today.keep(
                    from: baseline, isTesting: invocation.command == .test,
                    report: outcome.report)
            }
            try today.write(to: baselinePath)
            reporter.say(
                """
                Recorded \(counted(outcome.report.findings.count, "finding")) in \
                \(console.display(baselinePath)).
                """
            )
            baseline = today
        }
        guard let known = baseline?.known(in: outcome.report, at: location) else { return outcome }
        var outcome = outcome
        outcome.report.remove(known)
        outcome.counts["baselined"] = known.count
        return outcome
    }

    private var baselinePath: String {
        invocation.options[.baseline].map(console.absolute)
            ?? location.absolute(Baseline.defaultName)
    }

    /// One that is about to be written is read too, so that no file but a baseline is ever
    /// replaced.
    func storedBaseline() throws -> Baseline? {
        let isWanted =
            try invocation.has(.writeBaseline)
            ? Disk.kind(of: baselinePath) == .file && !Disk.read(baselinePath, limit: 1).isEmpty
            : invocation.has(.baseline)
        return isWanted
            ? try Baseline(contentsOf: baselinePath, named: console.display(baselinePath)) : nil
    }
}
