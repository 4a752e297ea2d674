/// The words of a phrase, with `_` where its object goes, or `…` for a measure's arguments.
struct Wording: Sendable {
    let text: String
    private let before: Substring
    private let after: Substring
    let hasSlot: Bool

    init(_ text: String) {
        self.text = text
        let slot = text.firstIndex { $0 == "_" || $0 == "…" }
        hasSlot = slot != nil
        before = text[..<(slot ?? text.endIndex)]
        after = text[(slot.map(text.index(after:)) ?? text.endIndex)...]
    }

    var verb: Substring { text.prefix { $0 != " " } }

    /// Of its fixed words.
    var length: Int { before.utf8.count + after.utf8.count }

    /// It names a sort of thing, as `is a view` does, and that name can be another phrase's object.
    var isSort: Bool { !hasSlot && (text.hasPrefix("is a ") || text.hasPrefix("is an ")) }

    /// Whether "the" may stand before its object, which it may not in `holds many _`.
    var takesArticle: Bool {
        let determiners = [
            "one", "many", "several", "each", "its", "which", "optional", "new", "given",
        ]
        return !determiners.contains { before.hasSuffix(" \($0) ") }
    }

    /// `does not hold _` for `holds _`.
    var denial: Wording {
        let rest = text.dropFirst(verb.count)
        if verb == "is" { return Wording("is not" + rest) }
        let longEndings = [
            "sses", "shes", "tches", "nches", "eaches", "oaches", "ouches", "rches", "xes", "oes",
        ]
        let plain =
            if verb == "has" {
                "have"
            } else if verb.hasSuffix("ies"), verb.count > 4 {
                String(verb.dropLast(3)) + "y"
            } else {
                String(verb.dropLast(longEndings.contains { verb.hasSuffix($0) } ? 2 : 1))
            }
        return Wording("does not \(plain)\(rest)")
    }

    /// What stands in the slot, if the predicate has these words around it; empty if there is no
    /// slot.
    func object(in predicate: String) -> String? {
        guard predicate.utf8.starts(with: before.utf8), predicate.hasSuffix(after) else {
            return nil
        }
        let object = predicate.dropFirst(before.count).dropLast(after.count)
        return object.isEmpty == hasSlot ? nil : String(object)
    }

    func filled(with object: String) -> String {
        hasSlot ? before + object + after : text
    }
}
