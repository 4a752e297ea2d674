import BookModel
import SequenceAlgorithms

/// A way in which code can have a pattern's shape while one of its parts does not do its job.
struct Flaw: Sendable {
    struct Finding {
        /// Its place among the form's flaws.
        let flaw: Int
        let occurrence: Symptom.Occurrence
        let fix: String?
    }

    /// A noun phrase for `explain`, such as "a decorator that does not forward".
    let name: String?
    let symptom: Symptom
    let fix: String?
    /// Those that it names. It is looked for only if each of them is played.
    let roles: [String]
    let example: PatternExample?
}

extension [Flaw] {
    /// A type is reported only for the first flaw that it has, because the later ones often follow
    /// from it.
    func findings(for assignment: RoleAssignment, in evaluator: Evaluator) -> [Flaw.Finding] {
        evaluator.assignment = assignment
        defer { evaluator.assignment = [:] }
        var findings: [Flaw.Finding] = []
        // Test doubles and null objects are not meant to do the whole job.
        let standIns = evaluator.searchedTypes.filter { evaluator.type($0, is: .standIn) }
        var settled = Set(standIns.map(ObjectIdentifier.init))
        for (number, flaw) in enumerated()
        where flaw.roles.allSatisfy({ assignment.playerCount(of: $0) > 0 }) {
            for type in assignment[flaw.symptom.query.variables[0]] ?? evaluator.searchedTypes {
                let occurrences = flaw.symptom.occurrences(in: type, evaluator).filter {
                    !$0.isDoubtful
                }
                guard !occurrences.isEmpty, settled.insert(ObjectIdentifier(type)).inserted else {
                    continue
                }
                findings += occurrences.distinct(by: \.message).map {
                    Flaw.Finding(flaw: number, occurrence: $0, fix: flaw.fix)
                }
            }
        }
        // Subclasses share the flaw of a member that they inherit.
        return evaluator.isExhausted ? [] : findings.distinct(by: \.occurrence.span)
    }
}
