import BookModel

/// Writes rules as sentences.
extension Clause {
    /// With types in place of its roles.
    func sentence(in assignment: RoleAssignment, isDenied: Bool) -> String {
        func names(_ party: Party?) -> String? {
            guard let role = party?.role else { return nil }
            let types = assignment[role, default: []].map(\.name)
            return types.isEmpty ? role : types.abridged.listed("or")
        }
        guard let subject = names(subject) else {
            return sentence(isDenied ? "nothing" : "something", names(object), isDenied: false)
        }
        return sentence(subject, names(object), isDenied: isDenied)
    }

    func sentence(_ subject: String, _ object: String?, isDenied: Bool) -> String {
        let object =
            self.object?.role == nil && phrase.isIdentity ? objectText : object ?? objectText
        return subject + " "
            + (isDenied ? phrase.wording.denial : phrase.wording).filled(with: object)
    }

    /// With its roles, as in "the context holds the strategy".
    func generalSentence(isDenied: Bool) -> String {
        func words(_ party: Party?, takesArticle: Bool = true) -> String? {
            guard let role = party?.role else { return nil }
            let article =
                party?.quantifier == .someOf || party?.quantifier == .every
                ? party?.quantifier?.rawValue : "the"
            return (takesArticle ? "\(article ?? "the") " : "") + role.replacing("-", with: " ")
        }
        let object = words(object, takesArticle: phrase.wording.takesArticle)
        guard let subject = words(subject) else {
            return sentence(isDenied ? "nothing" : "something", object, isDenied: false)
        }
        return sentence(subject, object, isDenied: isDenied)
    }
}

extension PatternRule {
    /// What it asks of the roles, with its reason.
    func explained(isForbidden: Bool = false) -> String {
        let sentences = clauses.map { $0.generalSentence(isDenied: $0.isDenied != isForbidden) }
        return sentences.listed(isForbidden ? "and" : "or")
            + (reason.map { ", because " + $0 } ?? "")
    }
}

extension [String] {
    var abridged: [String] { count > 6 ? prefix(5) + ["\(count - 5) more"] : self }
}
