import BookModel
import TypeResolver

extension StructureCheck {
    /// A drawing of more types than this is too large to read.
    private static let mostTypesDrawn = 24

    /// Source files have no fence on which to ask for a class diagram, so each claim about them
    /// gets one.
    func addDiagrams(
        ofSourceFilesIn programs: [Program], among samples: [CodeSample], in code: ChapterCode,
        into report: inout StructureReport
    ) {
        var drawn = Set(programs.filter(\.drawsDiagram).flatMap(\.samples))
        for program in programs where program.isChecked && !program.claims.isEmpty {
            guard let last = program.samples.last, samples[last].block.isSourceCode,
                drawn.insert(last).inserted
            else { continue }
            let pattern = report.patterns.first { $0.samples == program.samples }
            let facts = code.facts(of: program.samples).withoutHiddenCode(
                of: program.samples.map { samples[$0] }, for: pattern)
            let graph = TypeGraph(resolving: facts)
            let count = graph.types.count { $0.kind != .topLevel && $0.kind != .alias }
            guard (1...Self.mostTypesDrawn).contains(count) else { continue }
            report.diagrams.append(ClassDiagram(sample: last, graph: graph, pattern: pattern))
        }
    }
}
