import BookModel
import SequenceAlgorithms
import TypeResolver

/// The facts of a chapter's samples, joined on demand.
final class ChapterCode {
    private let passages: [PassageFacts]
    private let passageOfSample: [Int: Int]
    private var evaluators: [[Int]: Evaluator] = [:]

    init(_ passages: [PassageFacts]) {
        self.passages = passages
        let owners = passages.enumerated().flatMap { index, passage in
            passage.samples.map { ($0, index) }
        }
        passageOfSample = Dictionary(owners) { _, later in later }
    }

    func facts(of samples: [Int]) -> Facts {
        Facts(joining: passages(of: samples).map { passages[$0].facts })
    }

    func evaluator(of samples: [Int]) -> Evaluator {
        let key = passages(of: samples)
        let evaluator = evaluators[key] ?? Evaluator(TypeGraph(resolving: facts(of: samples)))
        evaluators[key] = evaluator
        return evaluator
    }

    private func passages(of samples: [Int]) -> [Int] {
        samples.compactMap { passageOfSample[$0] }.distinct()
    }
}
