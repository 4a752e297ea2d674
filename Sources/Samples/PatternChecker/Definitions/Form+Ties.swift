import BookModel
import SequenceAlgorithms

extension Form {
    /// The lines of a pattern's sketch: for each pair of roles, any inheritance and the strongest
    /// other relation.
    var ties: [PatternDescription.RoleRelation] {
        let strongestOfEachRule = required.compactMap { rule in
            rule.clauses.compactMap(\.tie).min { $0.kind < $1.kind }
        }
        return strongestOfEachRule.sorted { $0.kind < $1.kind }
            .distinct { [$0.source, $0.kind == .descends ? "is" : "has", $0.target] }
    }

    /// The requirement with the most words of its own, which is taken to be the most specific.
    var keyRule: String? {
        let clauses = required.filter { !$0.onlyDistinguishes }.compactMap(\.clauses.first).filter(
            \.readsAsCaption)
        let longest = clauses.max { $0.phrase.wording.length < $1.phrase.wording.length }
        return longest?.generalSentence(isDenied: false)
    }
}

extension Clause {
    /// It says what a role does. "Holds many _" would need its role in the plural.
    fileprivate var readsAsCaption: Bool {
        !isDenied && phrase.wording.verb != "is" && (object == nil || object?.role != nil)
            && ![" many ", " several ", " any "].contains { phrase.wording.text.contains($0) }
    }

    fileprivate var tie: PatternDescription.RoleRelation? {
        guard !isDenied, let source = subject.role, let target = object?.role, source != target
        else { return nil }
        if phrase.wording.text == "is a kind of _" { return .init(source, .descends, target) }
        // A passive such as `is driven by` may point either way.
        if phrase.wording.verb == "is" { return nil }
        var relation = PatternDescription.RoleRelation(
            source, phrase.wording.verb == "holds" ? .holds : .uses, target)
        relation.isMany = ["many _", "each _", "several _"].contains(
            where: phrase.wording.text.hasSuffix)
        return relation
    }
}
