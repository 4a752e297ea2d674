import BookModel
import SequenceAlgorithms
import TypeResolver

/// Checks the examples in pattern files.
extension PatternLibrary {
    /// Gives an example's facts in each language that it may be written in.
    package typealias ExampleReader = (PatternExample) -> [(language: String, facts: Facts)]

    /// A warning for each example in the book's own files that does not show what it stands for.
    package func exampleFindings(reading read: ExampleReader) -> [Diagnostic] {
        ownDefinitions.flatMap { $0.exampleFindings(reading: read) }
    }
}

extension PatternDefinition {
    fileprivate func exampleFindings(reading read: PatternLibrary.ExampleReader) -> [Diagnostic] {
        /// `fault` says what is wrong with the result. One language without a fault is enough.
        func check(
            _ example: PatternExample?, against forms: [Form], fault: (ClaimResult) -> String?
        ) -> Diagnostic? {
            guard let example else { return nil }
            var definition = self
            definition.forms = forms
            let claim = Located(description.name, at: example.span)
            let faults = read(example).map { language, facts in
                let evaluator = Evaluator(TypeGraph(resolving: facts))
                return fault(ClaimResult(of: claim, definition, language: language, in: evaluator))
            }
            guard !faults.contains(nil) else { return nil }
            let message =
                faults.first.flatMap { $0 }
                ?? "this example is in no language that can be checked here"
            let fix = Fix("correct the example or the rules, or name the example's 'language'")
            return Diagnostic(.patternExample, message, at: example.span, fix: fix)
        }
        func failure(_ result: ClaimResult) -> String? {
            result.findings.first.map { "this example does not pass: " + $0.message }
        }

        var findings = [check(example, against: forms, fault: failure)]
        findings += forms.map { check($0.example, against: [$0], fault: failure) }
        let flaws = forms.flatMap(\.flaws).distinct(by: \.example?.span)
        findings += flaws.map { flaw in
            check(flaw.example, against: forms) { result in
                let isFound = result.flaws.contains { $0.example?.span == flaw.example?.span }
                return isFound
                    ? nil : "this example does not have the flaw that it is meant to show"
            }
        }
        return findings.compactMap { $0 }
    }
}
