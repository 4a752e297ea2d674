import BookModel
import TypeResolver

/// The facts of a chapter's samples, joined on demand.
final class ChapterCode {
    private let chapterFacts: ChapterFacts
    private var evaluators: [[Int]: Evaluator] = [:]

    init(_ passages: [PassageFacts]) {
        chapterFacts = ChapterFacts(passages)
    }

    func facts(of samples: [Int]) -> Facts {
        chapterFacts.facts(of: samples)
    }

    func evaluator(of samples: [Int]) -> Evaluator {
        let key = chapterFacts.parts(of: samples)
        let evaluator = evaluators[key] ?? Evaluator(TypeGraph(resolving: facts(of: samples)))
        evaluators[key] = evaluator
        return evaluator
    }

}
