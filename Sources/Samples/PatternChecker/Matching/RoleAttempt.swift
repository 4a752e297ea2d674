/// A casting for one form, and how it fared.
struct RoleAttempt {
    enum Failure {
        case forbidden(PatternRule, Judge.Witness)
        /// The casting is narrowed to the types that the rule fails for.
        case missing(PatternRule, RoleAssignment)
        case tooFew(Role)
        /// The code that would show the rule to hold is left out.
        case unshown(PatternRule, RoleAssignment)
        case undeclared(TypeProfile, Role)

        /// A casting that has all that is required, and something forbidden, is most likely the one
        /// that was meant.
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
        var missingTie: [String]? {
            if case .missing(let rule, _) = self, rule.isTelling, rule.roles.count > 1 {
                rule.roles
            } else {
                nil
            }
        }

        var isBreach: Bool {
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
        return failures.filter { $0.missingTie.map { ties.insert($0).inserted } ?? true }
    }

    var cost: Int {
        guard failures.count > 1 else { return failures.first?.cost ?? 0 }
        let causes = causes
        return causes.reduce(0) { $0 + $1.cost } + (failures.count - causes.count)
            * Self.costOfConsequence
    }

    var onlyBreaches: Bool { failures.allSatisfy(\.isBreach) }

    /// Nothing shown is against it, and at least as much of it is shown as is not.
    var isPlausible: Bool { failures.allSatisfy(\.isDoubt) && proven >= failures.count }

    /// For comparing the attempts of different forms, where the one with the fewest rules must not
    /// always win.
    var closeness: (rank: Int, detail: Int, players: Int) {
        let gaps = causes.filter { !$0.isBreach }.reduce(0) { $0 + $1.distance }
        let players = assignment.values.joined().count { $0.declared != nil }
        if onlyBreaches { return (3, -failures.count, players) }
        if isPlausible { return (2, -gaps, players) }
        return proven >= gaps ? (1, -gaps, players) : (0, 100 * proven / (proven + gaps), players)
    }
}

extension RoleAttempt {
    /// Checks the rules for which `isDue` is true against each type that they are about.
    mutating func check(with judge: Judge, rulesThat isDue: (PatternRule) -> Bool) {
        for rule in form.required where isDue(rule) { require(rule, judge) }
        for rule in form.forbidden where isDue(rule) {
            for clause in rule.clauses {
                guard let witness = breach(of: clause, judge, in: assignment) else { continue }
                failures.append(.forbidden(rule, witness))
                break
            }
        }
    }

    private func breach(of clause: Clause, _ judge: Judge, in assignment: RoleAssignment) -> Judge
        .Witness?
    {
        if let role = clause.universalRoles.first(where: { assignment.playerCount(of: $0) > 1 }) {
            let breaches = assignment[role, default: []].map {
                breach(of: clause, judge, in: assignment.narrowing(role, to: $0))
            }
            return breaches.contains { $0 == nil } ? nil : breaches.first ?? nil
        }
        guard clause.isDenied else { return judge.witness(of: clause, in: assignment) }
        guard let role = clause.subject.role else { return nil }
        let lacking = assignment[role]?.first {
            judge.witness(of: clause, in: assignment.narrowing(role, to: $0)) == nil
        }
        return lacking.map {
            Judge.Witness(clause: clause, subject: $0, object: nil, span: $0.span)
        }
    }

    private mutating func require(_ rule: PatternRule, _ judge: Judge) {
        let vacant = rule.roles.filter { assignment.playerCount(of: $0) == 0 }
        if form.roles.contains(where: { $0.count == .any && vacant.contains($0.name) }) { return }
        var worst = (
            truth: judge.truth(of: rule, in: assignment, form: form), assignment: assignment
        )
        for role in rule.bindingRoles where assignment.playerCount(of: role) > 1 {
            for type in assignment[role] ?? [] {
                let narrowed = assignment.narrowing(role, to: type)
                let truth = judge.truth(of: rule, in: narrowed, form: form)
                if truth < worst.truth { worst = (truth, narrowed) }
            }
        }
        switch worst.truth {
        case .yes: proven += rule.isTelling ? 1 : 0
        case .cannotTell: failures.append(.unshown(rule, worst.assignment))
        case .no: failures.append(.missing(rule, worst.assignment))
        }
    }
}
