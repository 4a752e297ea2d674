/// One sentence of a rule: a subject, a phrase that may be denied, and the object if the phrase
/// takes one.
struct Clause: Sendable {
    enum Party: Sendable {
        case role(String, Quantifier?)
        case noun(Noun)

        var role: String? {
            if case .role(let name, _) = self { name } else { nil }
        }

        var quantifier: Quantifier? {
            if case .role(_, let quantifier) = self { quantifier } else { nil }
        }
    }

    /// The word before a role.
    enum Quantifier: String, Sendable {
        /// The role's types, their supertypes and their subtypes.
        case any
        /// One of the role's types is enough.
        case someOf = "some"
        case every
    }

    let subject: Party
    let phrase: Phrase
    var isDenied: Bool
    let object: Party?
    /// As written.
    let objectText: String

    var universalRoles: [String] {
        guard subject.quantifier == .every || object?.quantifier == .every else { return [] }
        return [subject, object].compactMap { $0?.quantifier == .every ? $0?.role : nil }
    }

    /// Whether each of the role's types must satisfy it.
    func binds(_ role: String) -> Bool {
        subject.role == role && subject.quantifier != .someOf
            || !isDenied && object?.role == role && object?.quantifier != .someOf
    }
}
