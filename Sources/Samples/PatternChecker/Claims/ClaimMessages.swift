import BookModel

/// Tells the author what is wrong with a claim, and which type was taken for which role.
struct ClaimMessages {
    private struct Report {
        var text: String
        /// What the pattern asks for.
        var requirement: String?
        var span: SourceSpan?
    }

    private static let mostNotes = 2

    let claim: Located<String>
    let title: String
    let terms: LanguageTerms

    var tooLarge: Diagnostic {
        Diagnostic(
            .patternUnverified,
            "cannot tell whether this is the \(claim.value) pattern: there are too many ways to assign its roles",
            at: claim.span, fix: Fix("say which type plays which role with roles="))
    }

    func warning(about flaw: Flaw.Finding, in attempt: RoleAttempt) -> Diagnostic {
        Diagnostic(
            .patternFlaw, terms.translate(flaw.occurrence.message), at: flaw.occurrence.span,
            notes: context(of: attempt, at: flaw.occurrence.span),
            fix: flaw.fix.map { Fix(terms.translate($0)) })
    }

    /// `cause` is a flaw that explains the failure.
    func finding(_ rule: Rule, about attempt: RoleAttempt, cause: Flaw.Finding? = nil) -> Diagnostic
    {
        let reports = reports(on: attempt)
        let text = cause?.occurrence.message ?? reports.first?.text ?? ""
        let span = cause?.occurrence.span ?? reports.first?.span ?? claim.span
        var notes = [reports.first?.requirement].compactMap { $0 }.map {
            Diagnostic.Note(terms.translate($0))
        }
        if cause == nil {
            notes += reports.dropFirst().prefix(Self.mostNotes).map {
                Diagnostic.Note(terms.translate("also, " + $0.text), at: $0.span)
            }
        }
        let (opening, advice) =
            rule == .patternMismatch
            ? (
                "this is not",
                "see 'patternbook explain \(claim.value)'; if the roles are wrong, name them with roles="
            )
            : (
                "cannot tell whether this is",
                "show that code, in hidden lines if the reader does not need it"
            )
        return Diagnostic(
            rule, "\(opening) the \(claim.value) pattern: \(terms.translate(text))", at: span,
            notes: notes + context(of: attempt, at: span),
            fix: Fix(cause?.fix.map(terms.translate) ?? advice))
    }

    /// For a shape that is missing, and may be in these types that the code does not declare.
    func finding(about attempt: RoleAttempt, lacking types: [String]) -> Diagnostic {
        let failure = reports(on: attempt).prefix(1).map {
            Diagnostic.Note(terms.translate("in the code that is shown, " + $0.text), at: $0.span)
        }
        return Diagnostic(
            .patternUnverified,
            "cannot tell whether this is the \(claim.value) pattern: the samples use "
                + "\(types.abridged.joined(separator: ", ")), which they do not declare",
            at: claim.span, notes: failure,
            fix: Fix("show that code, or mark the samples pattern=none"))
    }

    private func context(of attempt: RoleAttempt, at span: SourceSpan) -> [Diagnostic.Note] {
        let roles = attempt.roles.map {
            "\($0.name): \($0.players.map(\.name).abridged.joined(separator: ", "))"
        }
        var notes =
            roles.isEmpty
            ? [] : [Diagnostic.Note("the roles were read as " + roles.joined(separator: "; "))]
        if span != claim.span {
            notes.append(Diagnostic.Note("the pattern is claimed here", at: claim.span))
        }
        return notes
    }

    /// A role that nobody plays fails every rule about it, which is reported once.
    private func reports(on attempt: RoleAttempt) -> [Report] {
        var emptyRoles = Set<String>()
        return attempt.failures.sorted { $0.priority < $1.priority }
            .filter {
                $0.emptyRole(in: attempt.assignment).map { emptyRoles.insert($0).inserted } ?? true
            }
            .map { report(on: $0, in: attempt) }
    }

    private func report(on failure: RoleAttempt.Failure, in attempt: RoleAttempt) -> Report {
        func requirement(_ rule: PatternRule, isForbidden: Bool = false) -> String {
            let form = rule.isShared ? nil : attempt.form.name
            return
                "in \(title)\(form.map { " " + $0 } ?? ""), \(rule.explained(isForbidden: isForbidden))"
        }
        switch failure {
        case .forbidden(let rule, let witness):
            let clause = witness.clause
            return Report(
                text: clause.sentence(
                    witness.subject.name, witness.object, isDenied: clause.isDenied),
                requirement: requirement(rule, isForbidden: true),
                span: witness.span ?? witness.subject.span)
        case .missing(let rule, let assignment):
            if let empty = failure.emptyRole(in: assignment) {
                return Report(
                    text: "nothing here plays the role '\(empty)'", requirement: requirement(rule))
            }
            let text = rule.clauses.map { $0.sentence(in: assignment, isDenied: !$0.isDenied) }
                .listed()
            return Report(
                text: text, requirement: requirement(rule), span: rule.place(in: assignment))
        case .unshown(let rule, let assignment):
            let demand = rule.clauses.map { $0.sentence(in: assignment, isDenied: $0.isDenied) }
                .listed("or")
            let text = "the code that would show that \(demand) is left out"
            return Report(
                text: text, requirement: requirement(rule), span: rule.place(in: assignment))
        case .tooFew(let role):
            let only = attempt.assignment[role.name]?.first
            let text =
                only.map { "\($0.name) is the only \(role.name), and the pattern needs two" }
                ?? "nothing here plays the role '\(role.name)'"
            return Report(
                text: text, requirement: role.about.isEmpty ? nil : "\(role.name): \(role.about)",
                span: only?.span)
        case .undeclared(let type, let role):
            return Report(
                text: "\(type.name) would be the \(role.name), but these samples do not declare it")
        }
    }
}

extension RoleAttempt.Failure {
    fileprivate func emptyRole(in assignment: RoleAssignment) -> String? {
        let roles: [String] =
            switch self {
            case .missing(let rule, _): rule.roles
            case .tooFew(let role): [role.name]
            default: []
            }
        return roles.first { assignment.playerCount(of: $0) == 0 }
    }

    /// The failure with a line of its own is reported first.
    fileprivate var priority: Int {
        switch self {
        case .forbidden: 0
        case .missing: 1
        case .tooFew: 2
        case .undeclared: 3
        case .unshown: 4
        }
    }
}

extension PatternRule {
    fileprivate func place(in assignment: RoleAssignment) -> SourceSpan? {
        roles.lazy.compactMap { assignment[$0]?.first?.span }.first
    }
}
