import SequenceAlgorithms

/// Clauses joined by `or`. The properties that the search often needs are computed once.
struct PatternRule: Sendable {
    let text: String
    let reason: String?
    let clauses: [Clause]
    /// Those that it names, subjects first.
    let roles: [String]
    /// It says `every`, so it judges a role's types and does not choose them.
    let isUniversal: Bool
    /// It only says what sort of type something is.
    let isAboutSort: Bool
    /// Whether meeting it is evidence of the pattern.
    let isEvidence: Bool
    /// The roles each of whose types must satisfy it.
    private(set) var bindingRoles: [String]
    /// Every form of the pattern has it.
    var isShared = false
    /// It stands under `distinguish`, so it only tells the pattern from another of a similar shape.
    var onlyDistinguishes = false

    init(text: String, reason: String?, clauses: [Clause]) {
        self.text = text
        self.reason = reason
        self.clauses = clauses
        roles = (clauses.map(\.subject.role) + clauses.map { $0.object?.role }).compactMap { $0 }
            .distinct()
        isUniversal = clauses.contains { !$0.universalRoles.isEmpty }
        isAboutSort = clauses.allSatisfy { !$0.isDenied && $0.phrase.isIdentity }
        isEvidence = clauses.contains { !$0.isDenied && !$0.phrase.isTrueOfMostTypes }
        bindingRoles = roles.filter { role in clauses.contains { $0.binds(role) } }
    }

    /// As one of a form's rules. A rule about a role that may be empty binds only that role.
    func among(_ formRoles: [Role]) -> PatternRule {
        let optional = formRoles.filter { $0.count == .any && bindingRoles.contains($0.name) }.map(
            \.name)
        var rule = self
        if !optional.isEmpty {
            rule.bindingRoles = (optional + clauses.flatMap(\.universalRoles)).distinct()
        }
        return rule
    }
}
