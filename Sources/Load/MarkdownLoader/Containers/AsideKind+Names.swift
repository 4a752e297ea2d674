import BookModel

extension AsideKind {
    private static let otherNames: [String: AsideKind] = [
        "info": .note, "abstract": .note, "summary": .note, "tldr": .note, "todo": .note,
        "seealso": .note,
        "quote": .note, "cite": .note, "secondary": .note,
        "hint": .tip, "success": .tip, "check": .tip, "done": .tip,
        "question": .important, "help": .important, "faq": .important,
        "attention": .warning, "warn": .warning,
        "danger": .caution, "error": .caution, "failure": .caution, "fail": .caution,
        "missing": .caution,
        "bug": .caution,
        "example": .experiment,
    ]

    /// In any case.
    init?(anyToolsName name: String) {
        guard
            let kind = AsideKind(rawValue: name.lowercased()) ?? Self.otherNames[name.lowercased()]
        else {
            return nil
        }
        self = kind
    }
}
