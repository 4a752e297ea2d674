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
}

extension Clause {
    fileprivate var tie: PatternDescription.RoleRelation? {
        guard !isDenied, let source = subject.role, let target = object?.role, source != target
        else { return nil }
        if phrase.wording.text == "is a kind of _" { return .init(source, .descends, target) }
        // A passive such as `is driven by` may point either way.
        if phrase.wording.verb == "is" { return nil }
        return .init(source, phrase.wording.verb == "holds" ? .holds : .uses, target)
    }
}
