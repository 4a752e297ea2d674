/// Why samples cannot import one of the book's modules or packages.
enum ImportFailure {
    /// It imports this module, which the machine lacks.
    case missing(String)
    /// Its own errors have been reported, once.
    case broken

    func result(for testCase: TestCase) -> TestResult {
        switch self {
        case .missing(let name): .skipped([testCase.skipped(lacking: name)])
        case .broken: .failed([])
        }
    }
}
