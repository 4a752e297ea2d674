import BookModel

/// What came of testing a book. The counts are of programs: a group is one.
package struct TestReport: Equatable, Sendable {
    package var findings: [Diagnostic] = []
    package var passed = 0
    /// Those of `passed` that an earlier run vouched for.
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
        case .skipped(let reason):
            skipped += 1
            findings.append(reason)
        }
    }
}

/// What came of one trial.
enum TestResult: Sendable {
    /// A pass that rests on files which no key covers, such as an installed library's, cannot be
    /// remembered.
    case passed(canBeRemembered: Bool)
    case failed([Diagnostic])
    case skipped(Diagnostic)
}
