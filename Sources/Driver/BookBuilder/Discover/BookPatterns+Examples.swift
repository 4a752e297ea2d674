import BookModel
import PatternChecker
import SampleReader

extension BookPatterns {
    /// An example that names no language may be in any that the book checks.
    func exampleFindings(under checks: CheckSettings) -> [Diagnostic] {
        let frontEnds = FrontEnds.installed
        let swiftFirst = frontEnds.checked(under: checks).sorted {
            ($0 == "swift" ? "" : $0) < ($1 == "swift" ? "" : $1)
        }
        return library.exampleFindings { example in
            (example.language.map { [$0] } ?? swiftFirst).compactMap { label in
                guard let frontEnd = frontEnds[label], frontEnd.obstacle == nil else { return nil }
                let block = CodeBlock(
                    info: MappedText(label, file: ""),
                    code: MappedText(example.code + "\n", file: ""),
                    span: SourceSpan(file: ""))
                let samples = SampleReader.read([block], checks: checks, frontEnds: frontEnds)
                    .samples
                return frontEnd.read([0], of: samples, wantsFacts: true).facts.map {
                    (frontEnd.language.name, $0)
                }
            }
        }
    }
}
