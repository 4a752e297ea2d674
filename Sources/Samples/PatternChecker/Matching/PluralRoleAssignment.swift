/// Fills the plural roles of a form: each starts with every free type, and loses those that a rule
/// does not hold for.
struct PluralRoleAssignment {
    private let roles: [(role: Role, candidates: [TypeProfile])]
    private let ruleEvaluator: RuleEvaluator

    init(_ roles: [(role: Role, candidates: [TypeProfile])], ruleEvaluator: RuleEvaluator) {
        self.roles = roles
        self.ruleEvaluator = ruleEvaluator
    }

    func complete(_ partial: RoleAttempt) -> RoleAttempt {
        var attempt = partial
        let names = roles.map(\.role.name)
        for (role, candidates) in roles {
            attempt.assignment[role.name] = candidates.filter { !partial.assignment.isAssigned($0) }
            ruleEvaluator.remainingEffort -= candidates.count
        }
        let rules = attempt.form.required.filter {
            $0.roles.contains(where: names.contains) && !$0.isUniversal
        }
        var narrowed = Set<String>()
        // A negated rule about a plural role can only be checked once that role has its types.
        let affirming = rules.filter { rule in
            !rule.clauses.contains { $0.isDenied && $0.object?.role != nil }
        }
        narrow(&attempt, by: affirming, &narrowed)
        narrow(&attempt, by: rules, &narrowed)
        for (role, _) in roles {
            // A framework's types and top-level code only fill a role if the book declares too few
            // types for it.
            let declared = attempt.assignment[role.name, default: []].filter { $0.declared != nil }
            let preferred = [declared.filter { $0.kind != .topLevel }, declared]
            if let enough = preferred.first(where: { $0.count >= max(1, role.count.least) }) {
                attempt.assignment[role.name] = enough
            }
        }
        var taken = Set<String>()
        for name in names {
            attempt.assignment[name]?.removeAll { !taken.insert($0.name).inserted }
        }
        narrow(&attempt, by: rules, &narrowed)

        for (role, _) in roles
        where attempt.assignment.playerCount(of: role.name) < role.count.least {
            attempt.failures.append(.tooFew(role))
        }
        attempt.check(with: ruleEvaluator) { $0.roles.contains(where: names.contains) }
        return attempt
    }

    /// A rule that no type passes leaves a role that is already `narrowed` as it is: those types
    /// came closest.
    private func narrow(
        _ attempt: inout RoleAttempt, by rules: [PatternRule], _ narrowed: inout Set<String>
    ) {
        var hasChanged = true
        while hasChanged, ruleEvaluator.remainingEffort >= 0 {
            hasChanged = false
            for rule in rules {
                for (role, _) in roles where rule.bindingRoles.contains(role.name) {
                    let players = attempt.assignment[role.name] ?? []
                    let kept = fitting(players, as: role, rule: rule, in: attempt)
                    if kept.isEmpty, role.count != .any, narrowed.contains(role.name) { continue }
                    narrowed.insert(role.name)
                    hasChanged = hasChanged || kept.count < players.count
                    attempt.assignment[role.name] = kept
                }
            }
        }
    }

    /// Types that might fit, in code that is left out, are kept if there are too few without them.
    private func fitting(
        _ players: [TypeProfile], as role: Role, rule: PatternRule, in attempt: RoleAttempt
    )
        -> [TypeProfile]
    {
        let truths = players.map {
            ruleEvaluator.truth(
                of: rule, in: attempt.assignment.narrowing(role.name, to: $0), form: attempt.form)
        }
        let least: RuleEvaluator.Truth =
            truths.count { $0 == .yes } >= role.count.least ? .yes : .cannotTell
        return zip(players, truths).filter { $1 >= least }.map(\.0)
    }
}
