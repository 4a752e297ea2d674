import BookModel
import TypeResolver

/// Finds the role assignment that makes a pattern hold, or else the one that comes closest.
///
/// Roles for one type are tried in turn, and a rule is checked as soon as its roles are assigned,
/// which cuts most branches short. Plural roles need no search: they take every type that fits.
struct Matcher {
    enum Conclusion {
        case holds(RoleAttempt)
        case unverified(RoleAttempt)
        /// With the closest attempt at each form, the closest first.
        case mismatch([RoleAttempt])
        /// The search ran into its bound.
        case tooLarge
    }

    /// Both limits count the facts that the search looks at.
    private static let effortOfAssigning = 20
    private static let effortLimit = 3_000_000

    private let pattern: PatternDefinition
    private let language: String
    let ruleEvaluator: RuleEvaluator
    private var given: RoleAssignment { ruleEvaluator.given }
    /// Roles are limited to the sort of type that they prefer.
    private var usesOnlyPreferredTypes = false

    /// `given` are the roles that the author assigned with `roles=`.
    init(
        _ pattern: PatternDefinition, language: String, in evaluator: Evaluator,
        given: RoleAssignment
    ) {
        self.pattern = pattern
        self.language = language
        ruleEvaluator = RuleEvaluator(evaluator, given: given)
    }

    func match() -> Conclusion {
        let conclusion = matchPreferredTypesFirst()
        return ruleEvaluator.evaluator.isExhausted ? .tooLarge : conclusion
    }

    /// Whether the code itself says which pattern it is, by the name of a type.
    private var isPatternNamed: Bool {
        guard let names = pattern.usualNames else { return false }
        return ruleEvaluator.index.all.contains { type in
            type.declared?.declaration.isDuckProtocol == false
                && names.matches(type.name.lastNamePart)
        }
    }

    private func matchPreferredTypesFirst() -> Conclusion {
        var possible = pattern.forms.filter {
            $0.languages.isEmpty || $0.languages.contains(language)
        }
        if isPatternNamed {
            for index in possible.indices {
                possible[index].required.removeAll(where: \.onlyDistinguishes)
            }
        }
        let fitting = possible.filter { form in
            given.keys.allSatisfy(form.roles.map(\.name).contains)
        }
        let forms = [fitting, possible].first { !$0.isEmpty } ?? pattern.forms
        // Otherwise a prohibition about the model could be avoided by giving the model's role to
        // some service.
        if pattern.roles.contains(where: { $0.preference != nil }) {
            var restricted = self
            restricted.usesOnlyPreferredTypes = true
            switch restricted.match(forms) {
            case .holds(let attempt): return .holds(attempt)
            case .mismatch(let attempts) where attempts.first?.hasOnlyViolations == true:
                return .mismatch(attempts)
            default: break
            }
        }
        return match(forms)
    }

    private func match(_ forms: [Form]) -> Conclusion {
        ruleEvaluator.remainingEffort = Self.effortLimit
        for form in forms {
            if let attempt = best(for: form, cheaperThan: 1) { return .holds(attempt) }
        }
        if ruleEvaluator.remainingEffort < 0 { return .tooLarge }
        // The conclusion no longer depends on the search, only the message does.
        let attempts = forms.compactMap { form in
            ruleEvaluator.remainingEffort = Self.effortLimit / 10
            return best(for: form, cheaperThan: .max)
        }
        let ranked = attempts.sorted { $0.closeness > $1.closeness }
        if let closest = ranked.first, closest.isPlausible { return .unverified(closest) }
        return .mismatch(ranked)
    }

    private func best(for form: Form, cheaperThan bound: Int) -> RoleAttempt? {
        let fixed = assignmentByName(for: form)
        let open = form.roles.filter { fixed[$0.name] == nil }
        let singular = form.inSearchOrder(open.filter { $0.count == .one }).map {
            ($0, candidates(for: $0))
        }
        let plural = PluralRoleAssignment(
            open.filter { $0.count != .one }.map { ($0, candidates(for: $0)) },
            ruleEvaluator: ruleEvaluator)
        var (best, bound) = (RoleAttempt?.none, bound)

        func extend(_ attempt: RoleAttempt, by remaining: ArraySlice<(Role, [TypeProfile])>) {
            guard attempt.cost < bound, ruleEvaluator.remainingEffort >= 0 else { return }
            guard let (role, candidates) = remaining.first else {
                let complete = plural.complete(attempt)
                if complete.cost < bound { (best, bound) = (complete, complete.cost) }
                return
            }
            let choices =
                candidates.filter { !attempt.assignment.isAssigned($0) }.map { [$0] } + [[]]
            // The most promising first, so that the bound falls early.
            let next = choices.map { assign($0, as: role, in: attempt) }.map {
                (attempt: $0, cost: $0.cost)
            }
            for (attempt, cost) in next.sorted(by: { $0.cost < $1.cost }) where cost < bound {
                extend(attempt, by: remaining.dropFirst())
            }
        }

        var start = RoleAttempt(form: form)
        start.check(with: ruleEvaluator) { $0.roles.isEmpty }
        for role in form.roles {
            if let types = fixed[role.name] { start = assign(types, as: role, in: start) }
        }
        extend(start, by: singular[...])
        return best
    }

    /// The roles that the author assigned, and each type that matches a role's `named:`.
    private func assignmentByName(for form: Form) -> RoleAssignment {
        var assignment = given
        for role in form.roles {
            guard let names = role.names else { continue }
            let named = ruleEvaluator.index.all.filter { type in
                type.declared != nil && !assignment.isAssigned(type)
                    && [type.name, type.name.lastNamePart].contains(where: names.matches)
            }
            assignment[role.name, default: []] += named
        }
        return assignment
    }

    private func assign(_ types: [TypeProfile], as role: Role, in attempt: RoleAttempt)
        -> RoleAttempt
    {
        var attempt = attempt
        attempt.assignment[role.name] = types
        if types.count < role.count.least { attempt.failures.append(.tooFew(role)) }
        if !role.extras.contains(.outside) {
            attempt.failures += types.filter { $0.declared == nil }.map { .undeclared($0, role) }
        }
        let assignment = attempt.assignment
        ruleEvaluator.remainingEffort -= Self.effortOfAssigning
        attempt.check(with: ruleEvaluator) {
            $0.roles.contains(role.name) && $0.roles.allSatisfy { assignment[$0] != nil }
        }
        return attempt
    }

    /// The types that may play a role. Those that are named after it are tried first.
    private func candidates(for role: Role) -> [TypeProfile] {
        let admitsFunctions = role.extras.contains(.function) || role.extras.contains(.topLevel)
        let able =
            (ruleEvaluator.index.all + (admitsFunctions ? ruleEvaluator.index.functions : []))
            .filter {
                canPlay($0, role)
            }
        let word = role.name.filter { $0 != "-" }
        func rank(_ type: TypeProfile) -> Int {
            (type.declared == nil ? 4 : type.kind == .topLevel ? 2 : 0)
                + (type.name.lowercased().hasSuffix(word) ? 0 : 1)
        }
        return role.count == .one
            ? able.map { (rank($0), $0) }.sorted { $0.0 < $1.0 }.map(\.1) : able
    }

    private func canPlay(_ type: TypeProfile, _ role: Role) -> Bool {
        if usesOnlyPreferredTypes, let sort = role.preference,
            !ruleEvaluator.evaluator.noun(sort, describes: type, for: type)
        {
            return false
        }
        if ruleEvaluator.evaluator.type(type, is: .usage) { return role.extras.contains(.topLevel) }
        let isStandard = type.has(.standard, in: ruleEvaluator.index)
        if type.declared != nil {
            return type.kind != .extension || !isStandard || !type.ancestors.isEmpty
        }
        if isStandard { return false }
        return role.extras.contains(.outside)
            || role.count == .one && !ruleEvaluator.evaluator.type(type, is: .frameworkType)
    }
}

extension Form {
    /// As they are declared, but a role that a rule ties to an earlier one comes before a role that
    /// none does.
    fileprivate func inSearchOrder(_ roles: [Role]) -> [Role] {
        var (ordered, waiting) = ([Role](), roles)
        while !waiting.isEmpty {
            let known = Set(ordered.map(\.name))
            let ties = required.filter { $0.isEvidence && !known.isDisjoint(with: $0.roles) }
            let next = waiting.firstIndex { role in ties.contains { $0.roles.contains(role.name) } }
            ordered.append(waiting.remove(at: next ?? 0))
        }
        return ordered
    }
}
