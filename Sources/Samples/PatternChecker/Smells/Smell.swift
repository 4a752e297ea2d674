import BookModel
import SequenceAlgorithms

/// A shape of code that a book about design should show only as a warning.
struct Smell: Sendable {
    let name: String
    /// Completes "it is found where".
    let sign: String
    let remedy: String
    let symptoms: [Symptom]
    /// Its file's text.
    let source: String

    /// Every line that shows it.
    func lines(in evaluator: Evaluator) -> [SourceLine] {
        evaluator.searchedTypes.flatMap { type in
            symptoms.flatMap { $0.occurrences(in: type, evaluator) }.map { SourceLine($0.span) }
        }.distinct()
    }

    /// A type has one finding for each message, at the first place where it is found.
    func findings(in evaluator: Evaluator) -> [Diagnostic] {
        let excuse = "if the sample shows this on purpose, mark it smell=\(name)"
        let fix = Fix(remedy.isEmpty ? excuse : "\(remedy); or, \(excuse)")
        return evaluator.searchedTypes.flatMap { type in
            symptoms.flatMap { $0.occurrences(in: type, evaluator) }.distinct(by: \.message).map {
                Diagnostic(Rule(smell: name), $0.message, at: $0.span, fix: fix)
            }
        }
    }
}
