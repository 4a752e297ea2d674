import BookModel
import SequenceAlgorithms

extension RoleAttempt {
    var roles: [ClaimVerdict.Role] {
        form.roles.compactMap { role in
            let players = assignment[role.name, default: []].map {
                ClaimVerdict.Role.Player(name: $0.name, extent: $0.extent, span: $0.span)
            }
            return players.isEmpty ? nil : ClaimVerdict.Role(name: role.name, players: players)
        }
    }

    /// The code that meets each required rule, for each type that the rule is about.
    func proof(with ruleEvaluator: RuleEvaluator) -> [ClaimVerdict.Evidence] {
        form.required.flatMap { rule in
            let plural = rule.roles.first { assignment.playerCount(of: $0) > 1 }
            let assignments = plural.map { role in
                assignment[role, default: []].map { assignment.narrowing(role, to: $0) }
            }
            return (assignments ?? [assignment]).compactMap {
                evidence(for: rule, in: $0, ruleEvaluator)
            }
        }.distinct()
    }

    private func evidence(
        for rule: PatternRule, in assignment: RoleAssignment, _ ruleEvaluator: RuleEvaluator
    )
        -> ClaimVerdict.Evidence?
    {
        for clause in rule.clauses where !clause.isDenied {
            guard let witness = ruleEvaluator.witness(of: clause, in: assignment) else { continue }
            let sentence = clause.sentence(witness.subject.name, witness.object, isDenied: false)
            return ClaimVerdict.Evidence(
                sentence, at: witness.span ?? witness.subject.span,
                role: clause.subject.role ?? clause.object?.role)
        }
        return nil
    }
}
