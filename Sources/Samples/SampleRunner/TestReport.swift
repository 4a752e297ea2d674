import BookModel

/// The results of testing a book. It counts programs, so a group counts once.
package struct TestReport: Equatable, Sendable {
    package var findings: [Diagnostic] = []
    package var passed = 0
    /// How many of `passed` were not tested again, because an earlier run passed them.
    package var cached = 0
    package var failed = 0
    package var skipped = 0

    package var total: Int { passed + failed + skipped }

    mutating func count(_ result: TestResult) {
        switch result {
        case .passed:
            passed += 1
        case .failed(let reasons):
            failed += 1
            findings += reasons
        case .skipped(let reasons):
            skipped += 1
            findings += reasons
        }
    }
}

/// The result of one trial.
enum TestResult: Sendable {
    /// A pass cannot be remembered if it depends on files that its key does not cover, such as an
    /// installed library.
    case passed(canBeRemembered: Bool)
    case failed([Diagnostic])
    case skipped([Diagnostic])

    var isPass: Bool {
        if case .passed = self { true } else { false }
    }

    /// It is true also if only the output is wrong, so that one `--update` writes both the output
    /// and the drawing of a trace.
    var hasRunAsExpected: Bool {
        guard case .failed(let reasons) = self else { return isPass }
        return !reasons.isEmpty && reasons.allSatisfy { $0.rule == .sampleOutput }
    }

    /// This result, with the findings about the program's drawings.
    func adding(_ findings: [Diagnostic]) -> TestResult {
        if findings.isEmpty { return self }
        if case .failed(let reasons) = self { return .failed(reasons + findings) }
        return findings.allSatisfy { $0.rule == .sampleUnchecked }
            ? .skipped(findings) : .failed(findings)
    }
}
