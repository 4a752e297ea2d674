import BookModel
import Foundation
import Host

/// Draws DOT graphs with the installed `dot`.
///
/// Starting `dot` costs far more than drawing a graph, so graphs share runs. The output of a failed
/// run is discarded, because one bad graph can affect those after it. The run is split until each
/// failing graph runs alone.
package struct Graphviz: Sendable {
    private static let graphsInRun = 64
    /// Short, because a slow graph will have its full time again when it runs alone.
    private static let sharedRunTime: Duration = .seconds(2)

    let executable: String
    var timeLimit = Limits.diagramTime

    /// The first on PATH.
    package static func find() -> Graphviz? {
        Subprocess.find("dot").first.map { Graphviz(executable: $0) }
    }

    /// Changes when another Graphviz is installed.
    package var identity: String {
        let path = Disk.realPath(executable) ?? executable
        let attributes = try? FileManager.default.attributesOfItem(atPath: path)
        let modified = attributes?[.modificationDate] as? Date
        return "\(path) \(attributes?[.size] ?? 0) \(modified?.timeIntervalSince1970 ?? 0)"
    }

    /// One result for each request, in order.
    package func draw(_ requests: [DiagramRequest], workers: Workers) -> [Result<
        Drawing, DiagramFault
    >] {
        var results = [Result<Drawing, DiagramFault>?](repeating: nil, count: requests.count)
        let sources = requests.indices.map { index -> DOTSource? in
            do throws(DiagramFault) {
                return try DOTSource(requests[index].dot)
            } catch {
                results[index] = .failure(error)
                return nil
            }
        }
        var runs =
            sources.indices.filter { sources[$0]?.choosesEngine == true }.map { [$0] }
            + sources.indices.filter { sources[$0]?.choosesEngine == false }.chunks(
                of: Self.graphsInRun)
        while !runs.isEmpty {
            let outcomes = workers.map(runs) { run in
                let limit = run.count == 1 ? timeLimit : min(timeLimit, Self.sharedRunTime)
                return Result { () throws(DiagramFault) in
                    let graphs = run.compactMap { sources[$0] }
                    let files = try DotRun(executable: executable, timeLimit: limit).layOut(graphs)
                    return zip(files, run).map { Self.drawing(from: $0, for: requests[$1]) }
                }
            }
            runs = zip(runs, outcomes).flatMap { run, outcome -> [[Int]] in
                switch outcome {
                case .success(let drawings):
                    for (index, drawing) in zip(run, drawings) { results[index] = drawing }
                    return []
                case .failure(let fault) where run.count == 1:
                    results[run[0]] = .failure(fault)
                    return []
                case .failure(let fault):
                    return run.chunks(of: fault.isOverLimit ? 1 : (run.count + 1) / 2)
                }
            }
        }
        return results.compactMap { $0 }
    }

    private static func drawing(from svg: [UInt8], for request: DiagramRequest) -> Result<
        Drawing, DiagramFault
    > {
        guard let root = SVGElement(toolOutput: svg),
            let drawing = DrawingBuilder.drawing(
                of: root, from: request.isClassDiagram ? .classDiagram : .dot,
                description: request.description)
        else {
            let advice = "look for a quote or an angle bracket in a fontname, URL or stylesheet"
            return .failure(
                DiagramFault(message: "Graphviz wrote a picture that cannot be read; \(advice)"))
        }
        return .success(drawing)
    }
}

extension [Int] {
    fileprivate func chunks(of size: Int) -> [[Int]] {
        stride(from: 0, to: count, by: size).map { Array(self[$0...].prefix(size)) }
    }
}
