import BookModel

/// Decides whether a rule holds for a role assignment.
final class RuleEvaluator {
    enum Truth: Comparable {
        case no
        /// The code that would show it is elided, or declared elsewhere.
        case cannotTell
        case yes
    }

    /// The fact that makes a clause true.
    struct Witness {
        let clause: Clause
        let subject: TypeProfile
        let object: String?
        let span: SourceSpan?
    }

    let evaluator: Evaluator
    /// The roles that the author assigned with `roles=`.
    let given: RoleAssignment
    /// How many more facts may be looked at before the search is given up.
    var remainingEffort = 0

    var index: TypeIndex { evaluator.index }

    init(_ evaluator: Evaluator, given: RoleAssignment) {
        self.evaluator = evaluator
        self.given = given
    }

    func truth(of rule: PatternRule, in assignment: RoleAssignment, form: Form) -> Truth {
        var best = Truth.no
        for clause in rule.clauses where best != .yes {
            let isShown = witness(of: clause, in: assignment) != nil
            if isShown != clause.isDenied {
                best = .yes
            } else if !clause.isDenied,
                subjects(of: clause, in: assignment).contains(where: { hides($0, clause, form) })
            {
                best = .cannotTell
            }
        }
        return best
    }

    /// Shows that what the clause says is so, leaving aside whether it is denied.
    func witness(of clause: Clause, in assignment: RoleAssignment) -> Witness? {
        let wanted = Set(
            (clause.object.map { types(of: $0, in: assignment) } ?? []).map(ObjectIdentifier.init))
        remainingEffort -= 1 + wanted.count
        for subject in subjects(of: clause, in: assignment) {
            let matches = evaluator.answer(to: clause.phrase, about: subject).matches
            remainingEffort -= 1 + matches.count
            let found = matches.first { match in
                switch clause.object {
                case nil: true
                case .noun(let noun)?: evaluator.noun(noun, describes: match.thing, for: subject)
                case .role?:
                    wanted.contains(ObjectIdentifier(match.thing))
                        && (match.thing !== subject || clause.phrase.isIdentity)
                }
            }
            guard let found else { continue }
            let object = clause.object?.isAnything == false ? found.thing.shownName : nil
            return Witness(
                clause: clause, subject: subject, object: object, span: found.place?.span)
        }
        return nil
    }

    private func subjects(of clause: Clause, in assignment: RoleAssignment) -> [TypeProfile] {
        clause.subject.isAnything ? index.all : types(of: clause.subject, in: assignment)
    }

    private func types(of party: Clause.Party, in assignment: RoleAssignment) -> [TypeProfile] {
        let players = party.role.flatMap { assignment[$0] } ?? []
        guard party.quantifier == .any else { return players }
        return players.flatMap(\.relatives).map(index.type(named:))
    }

    /// Whether the clause may be true of code that is not shown.
    private func hides(_ subject: TypeProfile, _ clause: Clause, _ form: Form) -> Bool {
        guard let role = form.roles.first(where: { $0.name == clause.subject.role }) else {
            return false
        }
        guard subject.declared != nil else {
            // A type that is not declared could play any role, so it gets the benefit of the doubt
            // only if the author assigned it.
            let isTrusted = given[role.name] != nil || clause.phrase.isIdentity
            return isTrusted && !role.extras.contains(.outside)
        }
        // Likewise for a type that only shows the others at work, as in
        // `class Client { static func run() { } ... }`.
        return evaluator.answer(to: clause.phrase, about: subject).hasGap
            && (given[role.name] != nil || !evaluator.type(subject, is: .demonstration))
    }
}

extension Clause.Party {
    fileprivate var isAnything: Bool {
        if case .noun(.anything) = self { true } else { false }
    }
}
