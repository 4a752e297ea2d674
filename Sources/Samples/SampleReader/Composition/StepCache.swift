import BookModel
import Synchronization

/// The results of one chapter's steps, so that each later chapter need not parse them again.
package final class StepCache: Sendable {
    struct Request: Equatable {
        var before: CodeSample
        var step: CodeSample
        var removes: [Located<String>]
    }

    typealias Merged = (code: MappedText, findings: [Diagnostic])

    /// By the position of the program in its chapter.
    private let results = Mutex<[Int: (request: Request, merged: Merged)]>([:])

    package init() {}

    /// Nil if the code cannot be divided, or is too large.
    func result(of request: Request, at program: Int, frontEnd: any FrontEnd) -> Merged? {
        if let known = results.withLock({ $0[program] }), known.request == request {
            return known.merged
        }
        guard let old = DividedCode(parsing: request.before, frontEnd: frontEnd),
            let new = DividedCode(parsing: request.step, frontEnd: frontEnd)
        else { return nil }
        let merge = StepMerge(of: new, removing: request.removes, from: old)
        let merged = (code: merge.result, findings: merge.findings)
        guard merged.code.text.utf8.count <= Limits.sampleBytes else { return nil }
        results.withLock { $0[program] = (request, merged) }
        return merged
    }
}
