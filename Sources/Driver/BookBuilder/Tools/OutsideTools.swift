import BookModel
import Diagrams
import Formulas
import Host
import SequenceAlgorithms
import Synchronization

/// Runs each outside program on many jobs at once: starting one costs far more than any one job.
final class OutsideTools: Sendable {
    typealias Outcomes = [ContentHash: Result<[UInt8], ToolFault>]

    let graphviz = Graphviz.find()
    let workers: Workers
    /// Changes when another version of a program is installed.
    let identity: String
    /// Why a kind of request cannot be answered. It is not tried again after each edit.
    private let obstacles = Mutex<[ObjectIdentifier: Obstacle]>([:])

    init(workers: Workers) {
        self.workers = workers
        identity = [graphviz?.identity ?? "", Mermaid.identity, Formulas.identity].joined(
            separator: ", ")
    }

    func job(_ request: some ToolRequest, at span: SourceSpan, source: MappedText? = nil) -> ToolJob
    {
        let key = ContentHash { packer in
            packer.add([identity, String(describing: type(of: request))])
            packer.add(request)
        }
        return ToolJob(key: key, request: request, span: span, source: source)
    }

    /// The packed answer to each job, or its fault, by key. A program that cannot be run gives one
    /// warning instead.
    func run(_ jobs: [ToolJob], progress: @escaping BuildOptions.Progress) -> (
        outcomes: Outcomes, warnings: [Diagnostic]
    ) {
        var (outcomes, warnings) = (Outcomes(), [Diagnostic]())
        let batches = Dictionary(grouping: jobs.distinct(by: \.key)) {
            ObjectIdentifier(type(of: $0.request))
        }
        for (kind, batch) in batches {
            do throws(Obstacle) {
                if let known = obstacles.withLock({ $0[kind] }) { throw known }
                let answers = try answer(batch, like: batch[0].request, progress: progress)
                outcomes.merge(zip(batch.map(\.key), answers)) { $1 }
            } catch {
                obstacles.withLock { $0[kind] = error }
                warnings.append(
                    Diagnostic(
                        .toolMissing, error.reason, at: batch[0].span, fix: Fix(error.remedy)))
            }
        }
        return (outcomes, warnings)
    }

    private func answer<Request: ToolRequest>(
        _ batch: [ToolJob], like _: Request, progress: @escaping BuildOptions.Progress
    ) throws(Obstacle) -> [Result<[UInt8], ToolFault>] {
        typealias Answers = [Result<[UInt8], ToolFault>]
        let requests = batch.compactMap { $0.request as? Request }
        let size = min(Request.partSize, requests.count)
        let parts = stride(from: 0, to: requests.count, by: size).map {
            Array(requests[$0...].prefix(size))
        }
        let done = Atomic(0)
        progress(Request.activity, 0, requests.count)
        let results = workers.map(parts) { part in
            defer {
                progress(
                    Request.activity, done.add(part.count, ordering: .relaxed).newValue,
                    requests.count)
            }
            return Result { () throws(Obstacle) -> Answers in
                try Request.answer(part, with: self).map { $0.map(\.packed) }
            }
        }
        var answers = Answers()
        for result in results { answers += try result.get() }
        return answers
    }
}
