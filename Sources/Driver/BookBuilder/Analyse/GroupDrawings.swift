import BookModel
import Diagrams
import TypeResolver

/// Checks each Mermaid drawing that names a group against that group's code, in each of its
/// languages.
struct GroupDrawings {
    let samples: [CodeSample]
    let programs: ChapterPrograms

    var needsFacts: Bool { samples.contains { $0.drawnGroup != nil } }

    func findings(given facts: [PassageFacts], frontEnds: FrontEnds) -> [Diagnostic] {
        let drawings = Dictionary(grouping: samples.filter { $0.drawnGroup != nil }) {
            $0.drawnGroup ?? ""
        }
        return drawings.sorted { $0.key < $1.key }.flatMap { group, drawings in
            let code = programs.programs.filter { program in
                program.failing == nil
                    && program.samples.contains {
                        samples[$0].attributes.group == group && samples[$0].isCode
                    }
            }
            if code.isEmpty { return drawings.map { unchecked($0, because: noCode(in: group)) } }
            return code.flatMap { program in
                let frontEnd = frontEnds[program.language]
                let passages = facts.filter { $0.samples.contains(where: program.samples.contains) }
                guard Set(passages.flatMap(\.samples)).isSuperset(of: program.samples) else {
                    return drawings.map {
                        unchecked($0, because: obstacle(to: program, readBy: frontEnd))
                    }
                }
                let check = DrawingCheck(
                    group: group,
                    graph: TypeGraph(resolving: ChapterFacts(passages).facts(of: program.samples))
                )
                let suffix =
                    code.count > 1 ? " (in \(frontEnd?.language.title ?? program.language))" : ""
                return drawings.flatMap { check.findings(in: $0.code, fence: $0.span) }.map {
                    finding in
                    var finding = finding
                    finding.message += suffix
                    return finding
                }
            }
        }
    }

    private func noCode(in group: String) -> Obstacle {
        let others = samples.filter { !$0.isDiagram }.compactMap(\.attributes.group).filter {
            $0 != group
        }
        return Obstacle(
            reason: "this chapter has no code in group '\(group)'",
            remedy: group.suggestion(among: others) ?? "put 'group=\(group)' on its samples")
    }

    private func obstacle(to program: Program, readBy frontEnd: (any FrontEnd)?) -> Obstacle {
        guard let frontEnd else {
            return Obstacle(
                reason: "patternbook cannot read '\(program.language)'",
                remedy: "remove 'group' here")
        }
        return frontEnd.obstacle
            ?? Obstacle(
                reason: "the code of its group cannot be read",
                remedy: "fix the group's samples first")
    }

    private func unchecked(_ drawing: CodeSample, because obstacle: Obstacle) -> Diagnostic {
        Diagnostic(
            .sampleUnchecked, "this drawing is not checked: \(obstacle.reason)", at: drawing.span,
            fix: Fix(obstacle.remedy))
    }
}
