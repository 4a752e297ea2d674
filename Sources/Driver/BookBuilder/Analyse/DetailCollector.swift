import BookModel
import Diagrams
import Host
import Pygments
import SampleReader

/// Gathers what a chapter's page needs besides its text: from the parsers, from the chapter's
/// earlier record, or else as jobs for outside programs.
struct DetailCollector {
    private(set) var detail = ChapterDetail()
    private(set) var jobs: [ToolJob] = []
    private let samples: [CodeSample]
    private let earlier: ChapterDetail
    private let tools: OutsideTools
    private let frontEnds: FrontEnds

    init(
        for samples: [CodeSample], earlier: ChapterDetail, tools: OutsideTools, frontEnds: FrontEnds
    ) {
        self.samples = samples
        self.earlier = earlier
        self.tools = tools
        self.frontEnds = frontEnds
        detail.tokenKeys = Array(repeating: nil, count: samples.count)
        detail.drawingKeys = detail.tokenKeys
    }

    /// The earlier tokens of the same code, if it parsed by itself.
    func cleanTokens(of sample: CodeSample) -> [Token]? {
        earlier.answers.isEmpty ? nil : earlier.answer(for: key(of: sample))
    }

    /// The earlier facts of the same code, if it parsed by itself, moved to its present position.
    func facts(of sample: CodeSample) -> Facts? {
        guard !earlier.answers.isEmpty, let packed = earlier.answers[factsKey(of: sample)],
            let dialect = frontEnds[sample.language]?.dialect
        else { return nil }
        return Facts(
            declarations: SampleOrigin(of: sample).declarations(unpacking: packed), dialect: dialect
        )
    }

    mutating func addFacts(from syntax: SyntaxReport) {
        for passage in syntax.facts where syntax.isClean[passage.samples[0]] {
            let sample = samples[passage.samples[0]]
            let key = factsKey(of: sample)
            detail.answers[key] =
                earlier.answers[key] ?? SampleOrigin(of: sample).pack(passage.facts.declarations)
        }
    }

    mutating func addTokens(from syntax: SyntaxReport, parsed: Set<Int>) {
        for (index, sample) in samples.enumerated() where !sample.isOverLimit {
            if parsed.contains(index) {
                // The tokens of code that does not parse by itself are valid only here, so they get
                // a key that no code has.
                let key = syntax.isClean[index] ? key(of: sample) : ContentHash { $0.add(index) }
                (detail.tokenKeys[index], detail.answers[key]) = (key, syntax.tokens[index].packed)
            } else if Pygments.handles(sample.language) {
                let request = HighlightRequest(language: sample.language, code: sample.code.text)
                detail.tokenKeys[index] = ask(tools.job(request, at: sample.span))
            }
        }
    }

    mutating func addDrawings(and classDiagrams: [ClassDiagram], linkingTo types: [DeclaredType]) {
        for (index, sample) in samples.enumerated() where sample.isDiagram && !sample.isOverLimit {
            let request: any ToolRequest =
                sample.isMermaid
                ? MermaidRequest(source: sample.code.text, description: sample.diagramText)
                : DiagramRequest(dot: sample.code.text, description: sample.diagramText)
            detail.drawingKeys[index] = ask(
                tools.job(request, at: sample.span, source: sample.code))
        }
        if !classDiagrams.isEmpty { detail.fullDiagramKeys = samples.map { _ in nil } }
        for diagram in classDiagrams {
            let sample = samples[diagram.sample]
            let lastSample = max(diagram.sample, diagram.pattern?.listings.last ?? 0)
            func anchor(of name: String) -> String? {
                types.declaration(of: name, in: sample.languageName, seenFrom: lastSample)?.anchor
            }
            let brief = DiagramRequest(diagram, anchor: anchor)
            let full = DiagramRequest(diagram, showsAllMembers: true, anchor: anchor)
            detail.drawingKeys[diagram.sample] = ask(tools.job(brief, at: sample.span))
            if full != brief {
                detail.fullDiagramKeys[diagram.sample] = ask(tools.job(full, at: sample.span))
            }
        }
    }

    mutating func add(_ formulas: [Located<Formula>]) {
        for formula in formulas {
            let key = ask(tools.job(formula.value, at: formula.span))
            detail.formulaKeys.append(key)
        }
    }

    private mutating func ask(_ job: ToolJob) -> ContentHash {
        if let answer = earlier.answers[job.key] {
            detail.answers[job.key] = answer
        } else {
            jobs.append(job)
        }
        return job.key
    }

    private func key(of sample: CodeSample) -> ContentHash {
        ContentHash(of: [
            sample.language, frontEnds[sample.language]?.identity ?? "", sample.code.text,
        ])
    }

    /// Facts have positions, so their key also says where each line stands relative to the first.
    private func factsKey(of sample: CodeSample) -> ContentHash {
        ContentHash { packer in
            packer.origin = SampleOrigin(of: sample)
            packer.add(key(of: sample))
            packer.add(sample.code.lineRanges.map(sample.code.span(of:)))
        }
    }
}

extension CodeSample {
    /// What the author said that a diagram shows.
    fileprivate var diagramText: String? {
        if case .image(let text, _) = block.form, !text.isEmpty { text } else { attributes.title }
    }
}
