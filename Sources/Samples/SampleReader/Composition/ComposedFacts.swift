import BookModel

extension SyntaxReport {
    /// Adds the facts of each program whose code is not just that of its samples.
    package mutating func addFacts(
        ofComposed programs: ChapterPrograms, samples: [CodeSample], frontEnds: FrontEnds
    ) {
        let written = ChapterFacts(facts)
        var preludes: [String: Facts] = [:]
        for program in programs.programs where program.isChecked {
            guard let source = program.source, let frontEnd = frontEnds[program.language] else {
                continue
            }
            func read(_ sample: CodeSample) -> Facts {
                frontEnd.read([0], of: [sample], wantsFacts: true).facts ?? Facts()
            }
            let prelude = source.prelude.map { preludes[$0.code.text] ?? read($0) }
            preludes[source.prelude?.code.text ?? ""] = prelude
            let parts = zip(program.samples, source.samples).filter { !$1.code.text.isEmpty }
                .map { index, sample in
                    sample.code == samples[index].code ? written.facts(of: [index]) : read(sample)
                }
            facts.append(
                PassageFacts(
                    samples: program.samples,
                    facts: Facts(joining: ([prelude].compactMap(\.self) + parts)),
                    replaces: source.base?.samples ?? []))
        }
    }
}

extension ChapterPrograms {
    /// What the page shows of each step, by its last sample.
    package func stepChanges(frontEnds: FrontEnds) -> [Int: StepChange] {
        var changes: [Int: StepChange] = [:]
        for program in programs {
            guard let base = program.source?.base, let after = program.source?.samples.last,
                let sample = program.failing ?? program.samples.last,
                let frontEnd = frontEnds[program.language]
            else { continue }
            func tokens(of sample: CodeSample) -> [Token] {
                frontEnd.read([0], of: [sample], wantsFacts: false).tokens[0]
            }
            changes[sample] = StepChange(
                baseName: base.name, before: base.code, beforeTokens: tokens(of: base.code),
                after: after, afterTokens: tokens(of: after))
        }
        return changes
    }
}
