import BookModel
import Diagrams
import TypeResolver

/// Finds the lines that the arrows of each `trace=` drawing stand for, so that a page can step
/// through them. Whether a drawing is true is checked by `test`.
struct TraceDrawings {
    let samples: [CodeSample]
    let programs: ChapterPrograms

    var needsFacts: Bool { samples.contains(where: \.isTrace) }

    func calls(given facts: [PassageFacts]) -> [TraceCalls] {
        samples.indices.filter { samples[$0].isTrace }.compactMap { drawing in
            let name = samples[drawing].attributes.trace?.value
            let traced = programs.programs.first { program in
                program.samples.map { samples[$0] }.contains {
                    $0.isCode && ($0.attributes.name == name || $0.attributes.group == name)
                }
            }
            guard let traced else { return nil }
            let graph = TypeGraph(resolving: ChapterFacts(facts).facts(of: traced.samples))
            let lines = CallLocator(graph: graph).lines(ofArrowsIn: samples[drawing].code.text)
            return TraceCalls(drawing: drawing, samples: traced.samples, lines: lines)
        }
    }
}

extension CodeSample {
    fileprivate var isTrace: Bool { isDiagram && attributes.trace != nil && !isOverLimit }
}
