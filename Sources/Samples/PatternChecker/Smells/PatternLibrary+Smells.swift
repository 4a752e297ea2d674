import BookModel

extension PatternLibrary {
    /// For each smell under `rules:` that neither patternbook nor the book defines.
    package func faults(in settings: CheckSettings, rule: Rule) -> [Diagnostic] {
        settings.ownSmells.filter { !smellNames.contains($0.value) }.map { smell in
            let (name, known) = (
                Rule(smell: smell.value).rawValue, smellNames.map { Rule(smell: $0).rawValue }
            )
            let advice = name.nearest(in: known).map { "; did you mean '\($0)'?" }
            let fix =
                advice == nil
                ? Fix("define it in patterns/smells/, or use " + known.listed("or")) : nil
            return Diagnostic(
                rule, "there is no rule '\(name)'\(advice ?? "")", at: smell.span, fix: fix)
        }
    }

    /// A warning for each smell in a program. `span` is where to say that the program is too large
    /// to search.
    func smells(in evaluator: Evaluator, at span: SourceSpan) -> [Diagnostic] {
        let findings = smells.flatMap { $0.findings(in: evaluator) }
        return evaluator.isExhausted ? [Self.tooLarge(at: span)] : findings
    }

    /// What is wrong with `smell=NAME`, if anything. Code that cannot be read has no evaluator.
    func check(smell claim: Located<String>, in evaluator: Evaluator?) -> Diagnostic? {
        let name = Rule(rawValue: claim.value)?.smell ?? claim.value
        guard let smell = definition(ofSmell: name) else {
            // Its file has a fault, which has been reported already.
            if smellNames.contains(name) { return nil }
            let fix = Fix(for: claim.value, among: smellNames)
            return Diagnostic(
                .patternUnknown, "there is no smell '\(claim.value)'", at: claim.span, fix: fix)
        }
        guard let evaluator else { return nil }
        let isFound = !smell.findings(in: evaluator).isEmpty
        if evaluator.isExhausted { return Self.tooLarge(at: claim.span) }
        let notes = smell.sign.isEmpty ? [] : [Diagnostic.Note("it is found where \(smell.sign)")]
        let message = "this sample does not show the smell \(smell.name)"
        return isFound ? nil : Diagnostic(.smellAbsent, message, at: claim.span, notes: notes)
    }

    private static func tooLarge(at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .patternUnverified,
            "cannot tell whether this code has smells: there is too much to search", at: span,
            fix: Fix("split the program, or simplify the book's own smells"))
    }
}
