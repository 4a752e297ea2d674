import BookModel
import SequenceAlgorithms

/// One way to find a smell or a flaw: a `where` and its `say`.
struct Symptom: Sendable {
    struct Occurrence {
        let message: String
        let span: SourceSpan
        /// It rests on something being absent from code of which a part is left out.
        let isDoubtful: Bool
    }

    /// Its first variable is a declared type, or the top-level code.
    let query: FactQuery
    /// A variable or a role in braces stands for its value.
    let message: String
    /// The variable whose line is reported. Without one, it is the first step or member that is
    /// met.
    let place: Int?

    /// The texts in braces.
    static func slots(in message: String) -> [String] {
        message.split(separator: "{", omittingEmptySubsequences: false).dropFirst()
            .filter { $0.contains("}") }.map { String($0.prefix { $0 != "}" }) }
    }

    func occurrences(in type: TypeProfile, _ evaluator: Evaluator) -> [Occurrence] {
        guard let heading = type.span else { return [] }
        let slots = Self.slots(in: message).distinct()
        let wanted = slots.compactMap(query.variables.firstIndex(of:)) + [place].compactMap { $0 }
        var occurrences: [Occurrence] = []
        evaluator.solve(query, about: type, wanting: wanted) { values, path in
            let text = slots.reduce(message) { text, slot in
                let value =
                    query.variables.firstIndex(of: slot).map { values[$0].shownName }
                    ?? evaluator.assignment[slot]?.map(\.name).listed("or")
                guard let value else { return text }
                let article = value.first.map("AEIOaeio".contains) == true ? "an" : "a"
                return text.replacing(" a {\(slot)}", with: " \(article) {\(slot)}").replacing(
                    "{\(slot)}", with: value)
            }
            let span = place.map { values[$0].span } ?? path.place?.span
            occurrences.append(
                Occurrence(message: text, span: span ?? heading, isDoubtful: path.isDoubtful))
        }
        return occurrences
    }
}

extension Evaluator {
    /// The types in which smells and flaws are looked for: those that are shown, except tests.
    var searchedTypes: [TypeProfile] {
        index.all.filter { $0.declared != nil && !type($0, is: .testCase) }
    }
}
