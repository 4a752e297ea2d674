import BookModel

/// Checks some samples, taken together, against the pattern that the author says they are.
struct ClaimCheck {
    private let pattern: Located<String>
    /// As in `view:LoginView model:User`.
    private let roles: Located<String>?
    private let isFromTitle: Bool
    private let program: Program

    init(_ claim: Program.Claim, of program: Program) {
        (pattern, roles, isFromTitle) = (claim.pattern, claim.roles, claim.isFromTitle)
        self.program = program
    }

    /// Nil where the cause has been reported already: the definition has a fault, or the code
    /// cannot be read and so has no evaluator.
    func result(against evaluator: Evaluator?, library: PatternLibrary) -> ClaimResult? {
        guard let definition = library.definition(of: pattern.value) else {
            return library.names.contains(pattern.value) ? nil : refusal(unknownPattern(library))
        }
        guard let evaluator else { return nil }
        guard !program.samples.isEmpty else {
            let message = "no sample shows the \(pattern.value) pattern"
            return refusal(Diagnostic(.patternMismatch, message, at: pattern.span))
        }
        do {
            let given = try assignment(for: definition, in: evaluator.index)
            return ClaimResult(
                of: pattern, definition, language: program.language, in: evaluator, given: given,
                mayBeExcerpt: isFromTitle)
        } catch {
            return refusal(error)
        }
    }

    private func refusal(_ finding: Diagnostic) -> ClaimResult {
        ClaimResult(of: pattern, language: program.language, refusedWith: finding)
    }

    private func unknownPattern(_ library: PatternLibrary) -> Diagnostic {
        let nearest =
            pattern.value.nearest(in: library.names)
            ?? library.names.first { $0.hasPrefix(pattern.value.lowercased()) }
        return Diagnostic(
            .patternUnknown,
            "there is no pattern '\(pattern.value)'"
                + (nearest.map { "; did you mean '\($0)'?" } ?? ""),
            at: pattern.span,
            fix: nearest == nil
                ? Fix("define it in patterns/, or use " + library.names.listed("or")) : nil)
    }

    private func assignment(for definition: PatternDefinition, in index: TypeIndex)
        throws(Diagnostic) -> RoleAssignment
    {
        guard let roles else { return [:] }
        var assignment: RoleAssignment = [:]
        let words = roles.value.split { $0.isWhitespace || $0 == "," }.map(String.init)
        // `view: LoginView` is one pair too.
        let pairs = words.map { $0.hasSuffix(":") ? $0 : $0 + " " }.joined().split(separator: " ")
        for pair in pairs {
            let parts = pair.split(separator: ":").map(String.init)
            guard parts.count == 2, let role = parts.first, let name = parts.last else {
                let fix = Fix("write each as role:Type, with spaces between them")
                throw Diagnostic(
                    .patternUnknown, "'\(pair)' is not a role and its type", at: roles.span,
                    fix: fix)
            }
            guard definition.description.roles.contains(role) else {
                let fix = Fix(for: role, among: definition.description.roles)
                throw Diagnostic(
                    .patternUnknown, "the \(pattern.value) pattern has no role '\(role)'",
                    at: roles.span, fix: fix)
            }
            guard let type = index.find(name) else {
                let fix = name.nearest(in: index.all.map(\.name)).map {
                    Fix("did you mean '\($0)'?")
                }
                throw Diagnostic(
                    .patternMismatch,
                    "\(name) is named as the \(role), but the code has no such type",
                    at: roles.span,
                    fix: fix)
            }
            if assignment[role]?.contains(where: { $0 === type }) == true { continue }
            if assignment.isAssigned(type) {
                throw Diagnostic(
                    .patternMismatch, "\(name) is named in two roles, and can play only one",
                    at: roles.span)
            }
            assignment[role, default: []].append(type)
        }
        return assignment
    }
}
