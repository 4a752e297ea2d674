import BookModel
import SequenceAlgorithms

extension VerifiedPattern {
    /// What a page shows of a claim that holds. `samples` are all of the chapter's.
    init(
        _ pattern: PatternDescription, from verdict: ClaimVerdict, about program: Program,
        among samples: [CodeSample]
    ) {
        let roles = verdict.roles.map { found in
            var role = Role(name: found.name, types: found.players.map(\.name))
            role.declarations = found.players.filter { $0.name != Declaration.topLevelName }
                .compactMap(\.span).map(SourceLine.init)
            role.evidence = verdict.proof.filter { $0.role == found.name }.compactMap(\.span)
                .map(SourceLine.init).distinct()
            return role
        }
        self.init(name: pattern.name, title: pattern.title, roles: roles, samples: program.samples)
        let lines = lines
        let showing = program.samples.filter { samples[$0].shows(anyOf: lines) }
        if !showing.isEmpty { (listings, shownAfter) = (showing, showing.last) }
    }
}

extension Program {
    /// The code that a page shows of it. For a step, that is the whole program at that step.
    func listings(among chapterSamples: [CodeSample]) -> [CodeSample] {
        if let source, source.base != nil {
            source.samples
        } else {
            samples.map { chapterSamples[$0] }
        }
    }
}
