import BookModel

/// The check's result for the program at one place in a chapter.
package struct ProgramExplanation: Sendable {
    package struct Claim: Sendable {
        package var title: String
        package var verdict: ClaimVerdict
        package var findings: [Diagnostic]
    }

    package var claims: [Claim] = []
    /// The patterns that are not claimed, and whose shape it has too.
    package var otherPatterns: [ClaimVerdict] = []
}

extension StructureCheck {
    /// For the programs that have `sample`, or whose claim is on the line at `place`. Nil if there
    /// are none.
    package func explain(
        sample: Int?, at place: SourceSpan, in chapter: Chapter, samples: [CodeSample],
        programs: ChapterPrograms,
        facts: [PassageFacts]
    ) -> ProgramExplanation? {
        func isHere(_ program: Program) -> Bool {
            let spans = program.claims.map(\.pattern.span)
            return sample.map(program.samples.contains)
                ?? spans.contains { $0.file == place.file && $0.start.line == place.start.line }
        }
        let code = ChapterCode(facts)
        let here = allPrograms(of: chapter, among: programs, samples: samples, in: code).filter {
            $0.isChecked && isHere($0)
        }
        guard let main = here.first(where: { !$0.claims.isEmpty }) ?? here.first else { return nil }
        var explanation = ProgramExplanation()
        for result in here.flatMap({ results(of: $0, in: code) }) {
            let name = result.verdict.pattern.value
            explanation.claims.append(
                .init(
                    title: library.description(of: name)?.title ?? name, verdict: result.verdict,
                    findings: result.findings))
        }
        let claimed = Set(explanation.claims.map(\.verdict.pattern.value))
        var others = main
        others.claims = library.names.filter { !claimed.contains($0) }.map {
            Program.Claim(pattern: Located($0, at: place), roles: nil)
        }
        explanation.otherPatterns = results(of: others, in: code).map(\.verdict).filter {
            $0.kind == .holds
        }
        return explanation
    }
}
