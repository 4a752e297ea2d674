import BookModel

/// Evaluates phrases against the types, members and steps of one program.
///
/// No definition comes back to itself and each answer is remembered, so the work is polynomial in
/// the size of the code. It still has a limit, because an author's definition may have any number
/// of variables.
final class Evaluator {
    private struct Question: Hashable {
        let phrase: ObjectIdentifier
        let subject: ObjectIdentifier
    }

    /// The state of the search through one query.
    private struct Search {
        let query: FactQuery
        /// After this condition one solution is enough, since no wanted variable changes any more.
        let lastChoice: Int
        var values: [any Thing]
        var hasGap = false
    }

    /// What the conditions that have held so far have come across.
    struct Path {
        var place: RankedSpan?
        var isDoubtful = false

        fileprivate func adding(_ match: Answer.Match) -> Path {
            Path(
                place: RankedSpan.better(place, match.place),
                isDoubtful: isDoubtful || match.isDoubtful)
        }
    }

    /// Counts the objects looked at.
    private static let effortLimit = 10_000_000

    let index: TypeIndex
    /// The roles while flaws are looked for. Phrases cannot name them, so no remembered answer
    /// depends on them.
    var assignment: RoleAssignment = [:]
    private var remainingEffort = effortLimit
    /// It keeps the things and phrases alive, whose identities would otherwise be used again.
    private var answers: [Question: (answer: Answer, phrase: Phrase, subject: any Thing)] = [:]

    init(_ graph: TypeGraph) {
        index = TypeIndex(graph)
    }

    /// From then on no answer can be trusted.
    var isExhausted: Bool { remainingEffort < 0 }

    func answer(to phrase: Phrase, about subject: any Thing) -> Answer {
        switch phrase.meaning {
        // These cost less to work out than to remember, and so does identity.
        case .quality, .role: return workOut(phrase, about: subject)
        case .fact, .measure, .alternatives: break
        }
        if phrase.isIdentity { return Answer([subject]) }
        let question = Question(
            phrase: ObjectIdentifier(phrase), subject: ObjectIdentifier(subject))
        if let known = answers[question] { return known.answer }
        let answer = workOut(phrase, about: subject)
        remainingEffort -= 1 + answer.matches.count
        answers[question] = (answer, phrase, subject)
        return answer
    }

    func holds(_ phrase: Phrase, of subject: any Thing) -> Bool {
        if case .quality(let quality) = phrase.meaning { return subject.has(quality, in: index) }
        return !answer(to: phrase, about: subject).matches.isEmpty
    }

    /// Whether the noun fits the object of a sentence about `subject`.
    func noun(_ noun: Noun, describes object: any Thing, for subject: any Thing) -> Bool {
        switch noun {
        case .anything: true
        case .itself: object === subject
        case .ownKind: (subject as? TypeProfile)?.lineage.contains(object.name) == true
        case .sort(let phrase): holds(phrase, of: object)
        case .name(let pattern): pattern.matches(object.name)
        case .role(let role, let withRelatives):
            assignment[role, default: []].contains {
                $0 === object || withRelatives && $0.relatives.contains(object.name)
            }
        }
    }

    /// Gives `found` the variables of one solution for each choice of the `wanted` ones, and maybe
    /// of more. Returns whether the search came to a gap in the code.
    @discardableResult
    func solve(
        _ query: FactQuery, about subject: any Thing, wanting wanted: [Int],
        found: ([any Thing], Path) -> Void
    )
        -> Bool
    {
        var search = Search(
            query: query, lastChoice: query.lastCondition(giving: wanted) ?? -1,
            values: Array(repeating: subject, count: query.variables.count))
        _ = solve(&search, from: 0, path: Path(), found: found)
        return search.hasGap
    }

    private func workOut(_ phrase: Phrase, about subject: any Thing) -> Answer {
        switch phrase.meaning {
        case .quality(let quality): subject.has(quality, in: index) ? Answer([subject]) : Answer()
        case .role(let role): Answer(assignment[role] ?? [])
        case .fact(let fact): subject.answer(to: fact, in: index)
        case .measure(let measure, let arguments):
            (subject as? TypeProfile)?.answer(to: measure, arguments, in: index) ?? Answer()
        case .alternatives(let queries):
            answer(toAnyOf: queries, about: subject, hasObject: phrase.wording.hasSlot)
        }
    }

    /// Without an object, the first alternative that holds settles it.
    private func answer(toAnyOf queries: [FactQuery], about subject: any Thing, hasObject: Bool)
        -> Answer
    {
        var (answer, seen) = (Answer(), Set<ObjectIdentifier>())
        let wanted = hasObject ? 1 : 0
        for query in queries where hasObject || answer.matches.isEmpty {
            let hasGap = solve(query, about: subject, wanting: [wanted]) { values, path in
                guard seen.insert(ObjectIdentifier(values[wanted])).inserted else { return }
                answer.matches.append(
                    Answer.Match(
                        thing: values[wanted], place: path.place, isDoubtful: path.isDoubtful))
            }
            answer.hasGap = answer.hasGap || hasGap
        }
        return answer
    }

    private func solve(
        _ search: inout Search, from position: Int, path: Path, found: ([any Thing], Path) -> Void
    )
        -> Bool
    {
        guard position < search.query.conditions.count else {
            found(search.values, path)
            return true
        }
        var isSolved = false
        for test in search.query.conditions[position] {
            for match in matches(of: test, in: &search) {
                remainingEffort -= 1
                guard !isExhausted else { return false }
                let variable = test.newVariable
                if let variable { search.values[variable] = match.thing }
                if solve(&search, from: position + 1, path: path.adding(match), found: found) {
                    isSolved = true
                }
                if variable == nil || isSolved && position > search.lastChoice { return isSolved }
            }
        }
        return isSolved
    }

    /// One for each value of the test's new variable; or, if it has none, one if it holds.
    private func matches(of test: FactQuery.Test, in search: inout Search) -> [Answer.Match] {
        let subject = search.values[test.subject]
        let answer = answer(to: test.phrase, about: subject)
        remainingEffort -= answer.matches.count
        if answer.hasGap, !test.isDenied { search.hasGap = true }
        let witness: Answer.Match?
        switch test.object {
        case .each: return answer.matches
        case .more(let count, _):
            guard answer.matches.count > count else { return [] }
            return [Answer.Match(thing: Word(answer.matches.map(\.thing.shownName).listed()))]
        case .known(let variable):
            let object = search.values[variable]
            witness = answer.matches.first { $0.thing === object }
        case .noun(let wanted):
            witness = answer.matches.first { noun(wanted, describes: $0.thing, for: subject) }
        }
        if test.isDenied {
            return witness == nil ? [Answer.Match(thing: subject, isDoubtful: answer.hasGap)] : []
        }
        return witness.map { [$0] } ?? []
    }
}
