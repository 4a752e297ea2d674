/// A role assignment for one form, with the rules that it fails.
struct RoleAttempt {
    enum Failure {
        case forbidden(PatternRule, RuleEvaluator.Witness)
        /// The assignment is narrowed to the types that the rule fails for.
        case missing(PatternRule, RoleAssignment)
        case tooFew(Role)
        /// The code that would show the rule to hold is left out.
        case unshown(PatternRule, RoleAssignment)
        case undeclared(TypeProfile, Role)

        /// An assignment that has all that is required, and something forbidden, is most likely the
        /// one that was meant.
        var cost: Int {
            switch self {
            case .unshown: 1
            case .forbidden: 10
            case .undeclared: 35
            case .missing, .tooFew: 50 * distance
            }
        }

        /// A type of the wrong sort is most likely not the one that was meant, which is worse than
        /// lacking a relation.
        var distance: Int {
            if case .missing(let rule, _) = self, rule.isAboutSort { 2 } else { 1 }
        }

        /// The roles between which a relation is missing.
        var missingRelation: [String]? {
            if case .missing(let rule, _) = self, rule.isEvidence, rule.roles.count > 1 {
                rule.roles
            } else {
                nil
            }
        }

        var isViolation: Bool {
            if case .forbidden = self { true } else { false }
        }

        var isDoubt: Bool {
            switch self {
            case .unshown, .undeclared: true
            case .forbidden, .missing, .tooFew: false
            }
        }
    }

    let form: Form
    var assignment: RoleAssignment = [:]
    var failures: [Failure] = []
    /// How many required relations were found. That a type is a class, or lacks something, is too
    /// common to count.
    var proven = 0

    private static let costOfConsequence = 15

    /// Without the failures that may follow from another: what a type does not hold, it is not
    /// given and cannot use.
    private var causes: [Failure] {
        var ties = Set<[String]>()
        return failures.filter { $0.missingRelation.map { ties.insert($0).inserted } ?? true }
    }

    var cost: Int {
        guard failures.count > 1 else { return failures.first?.cost ?? 0 }
        let causes = causes
        return causes.reduce(0) { $0 + $1.cost } + (failures.count - causes.count)
            * Self.costOfConsequence
    }

    var hasOnlyViolations: Bool { failures.allSatisfy(\.isViolation) }

    /// No rule fails in the code that is shown, and at least as many rules are met as depend on
    /// code that is left out.
    var isPlausible: Bool { failures.allSatisfy(\.isDoubt) && proven >= failures.count }

    /// For comparing the attempts of different forms, where the one with the fewest rules must not
    /// always win.
    var closeness: (rank: Int, detail: Int, players: Int) {
        let gaps = causes.filter { !$0.isViolation }.reduce(0) { $0 + $1.distance }
        let players = assignment.values.joined().count { $0.declared != nil }
        if hasOnlyViolations { return (3, -failures.count, players) }
        if isPlausible { return (2, -gaps, players) }
        return proven >= gaps ? (1, -gaps, players) : (0, 100 * proven / (proven + gaps), players)
    }
}

extension RoleAttempt {
    /// Checks the rules for which `isDue` is true against each type that they are about.
    mutating func check(with ruleEvaluator: RuleEvaluator, rulesThat isDue: (PatternRule) -> Bool) {
        for rule in form.required where isDue(rule) { require(rule, ruleEvaluator) }
        for rule in form.forbidden where isDue(rule) {
            for clause in rule.clauses {
                guard let witness = violation(of: clause, ruleEvaluator, in: assignment) else {
                    continue
                }
                failures.append(.forbidden(rule, witness))
                break
            }
        }
    }

    private func violation(
        of clause: Clause, _ ruleEvaluator: RuleEvaluator, in assignment: RoleAssignment
    ) -> RuleEvaluator
        .Witness?
    {
        if let role = clause.universalRoles.first(where: { assignment.playerCount(of: $0) > 1 }) {
            let violations = assignment[role, default: []].map {
                violation(of: clause, ruleEvaluator, in: assignment.narrowing(role, to: $0))
            }
            return violations.contains { $0 == nil } ? nil : violations.first ?? nil
        }
        guard clause.isDenied else { return ruleEvaluator.witness(of: clause, in: assignment) }
        guard let role = clause.subject.role else { return nil }
        let lacking = assignment[role]?.first {
            ruleEvaluator.witness(of: clause, in: assignment.narrowing(role, to: $0)) == nil
        }
        return lacking.map {
            RuleEvaluator.Witness(clause: clause, subject: $0, object: nil, span: $0.span)
        }
    }

    private mutating func require(_ rule: PatternRule, _ ruleEvaluator: RuleEvaluator) {
        let empty = rule.roles.filter { assignment.playerCount(of: $0) == 0 }
        if form.roles.contains(where: { $0.count == .any && empty.contains($0.name) }) { return }
        var worst = (
            truth: ruleEvaluator.truth(of: rule, in: assignment, form: form), assignment: assignment
        )
        for role in rule.bindingRoles where assignment.playerCount(of: role) > 1 {
            for type in assignment[role] ?? [] {
                let narrowed = assignment.narrowing(role, to: type)
                let truth = ruleEvaluator.truth(of: rule, in: narrowed, form: form)
                if truth < worst.truth { worst = (truth, narrowed) }
            }
        }
        switch worst.truth {
        case .yes: proven += rule.isEvidence ? 1 : 0
        case .cannotTell: failures.append(.unshown(rule, worst.assignment))
        case .no: failures.append(.missing(rule, worst.assignment))
        }
    }
}
