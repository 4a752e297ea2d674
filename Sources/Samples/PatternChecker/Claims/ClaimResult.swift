import BookModel

/// Judges a program against one pattern: first whether the shape is there, then whether each part
/// does its job.
struct ClaimResult {
    private(set) var verdict: ClaimVerdict
    private(set) var findings: [Diagnostic] = []
    /// Those that were found.
    private(set) var flaws: [Flaw] = []

    /// `given` are the roles that the author assigned. `mayBeExcerpt` says that the author has not
    /// promised to show the whole pattern, so a part that is missing may be in an undeclared type.
    init(
        of claim: Located<String>, _ definition: PatternDefinition, language: String,
        in evaluator: Evaluator,
        given: RoleAssignment = [:], mayBeExcerpt: Bool = false
    ) {
        verdict = ClaimVerdict(pattern: claim, language: language, kind: .unverified)
        let matcher = Matcher(definition, language: language, in: evaluator, given: given)
        let messages = ClaimMessages(
            claim: claim, title: definition.description.title,
            terms: LanguageTerms(language: language, index: evaluator.index))
        switch matcher.match() {
        case .holds(let attempt):
            findings = findFlaws(of: attempt, in: evaluator).map {
                messages.warning(about: $0, in: attempt)
            }
            record(
                attempt, as: findings.isEmpty ? .holds : .flawed,
                ruleEvaluator: matcher.ruleEvaluator,
                terms: messages.terms)
        case .unverified(let attempt):
            findings = [messages.finding(.patternUnverified, about: attempt)]
            record(
                attempt, as: .unverified, ruleEvaluator: matcher.ruleEvaluator,
                terms: messages.terms)
        case .mismatch(let attempts) where !attempts.isEmpty:
            let (attempt, cause) = clearestFailure(of: attempts, in: evaluator)
            let mayBeElsewhere = mayBeExcerpt && cause == nil && !attempt.hasOnlyViolations
            let undeclared = mayBeElsewhere ? evaluator.undeclaredParts : []
            findings = [
                undeclared.isEmpty
                    ? messages.finding(.patternMismatch, about: attempt, cause: cause)
                    : messages.finding(about: attempt, lacking: undeclared)
            ]
            record(
                attempt, as: undeclared.isEmpty ? .mismatch : .unverified,
                ruleEvaluator: matcher.ruleEvaluator, terms: messages.terms)
        case .mismatch, .tooLarge:
            findings = [messages.tooLarge]
        }
    }

    /// For a claim that fails before any role is looked for.
    init(of claim: Located<String>, language: String, refusedWith finding: Diagnostic) {
        let kind: ClaimVerdict.Kind = finding.rule == .patternMismatch ? .mismatch : .unverified
        verdict = ClaimVerdict(pattern: claim, language: language, kind: kind)
        findings = [finding]
    }

    /// A flaw often says what is missing more exactly than the rule does. So the first attempt that
    /// has one is reported, among the closest and those that lack little.
    private mutating func clearestFailure(of attempts: [RoleAttempt], in evaluator: Evaluator) -> (
        RoleAttempt, cause: Flaw.Finding?
    ) {
        guard !attempts[0].hasOnlyViolations else { return (attempts[0], nil) }
        for attempt in [attempts[0]] + attempts.dropFirst().filter({ $0.closeness.rank > 0 }) {
            if let cause = findFlaws(of: attempt, in: evaluator).first { return (attempt, cause) }
        }
        return (attempts[0], nil)
    }

    private mutating func findFlaws(of attempt: RoleAttempt, in evaluator: Evaluator) -> [Flaw
        .Finding]
    {
        let found = attempt.form.flaws.findings(for: attempt.assignment, in: evaluator)
        flaws = found.map { attempt.form.flaws[$0.flaw] }
        return found
    }

    private mutating func record(
        _ attempt: RoleAttempt, as kind: ClaimVerdict.Kind, ruleEvaluator: RuleEvaluator,
        terms: LanguageTerms
    ) {
        verdict.kind = kind
        verdict.form = attempt.form.name.map(terms.translate)
        verdict.roles = attempt.roles
        verdict.proof = attempt.proof(with: ruleEvaluator).map {
            ClaimVerdict.Evidence(terms.translate($0.sentence), at: $0.span, role: $0.role)
        }
    }
}

extension Evaluator {
    fileprivate var undeclaredParts: [String] {
        index.all.filter { type($0, is: .undeclaredPart) }.map(\.name)
    }
}
