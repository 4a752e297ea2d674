import BookModel
import Host
import PatternChecker
import SampleReader
import SequenceAlgorithms
import SettingsLoader

/// Loads one chapter and checks its samples, unless an earlier build's record of it still holds.
struct ChapterAnalyser: Sendable {
    private let book: Book
    private let tools: OutsideTools
    private let structureCheck: StructureCheck
    private let bookHash: ContentHash
    private let frontEnds = FrontEnds.installed

    init(book: Book, patterns: BookPatterns, tools: OutsideTools) {
        self.book = book
        self.tools = tools
        structureCheck = StructureCheck(library: patterns.library, settings: book.settings)
        bookHash = ContentHash(of: [book.settingsHash.hex, patterns.hash.hex, tools.identity])
    }

    /// A chapter in each language that has it. What they have in common is parsed once.
    func analyse(_ files: [(file: String, book: Book)], earlier: EarlierRecords<Analysis>)
        -> [AnalysedChapter]
    {
        files.reduce(into: []) { chapters, next in
            let source = ChapterSource(next.file, in: next.book)
            chapters.append(
                analyse(source, earlier: earlier[next.file], original: chapters.first?.analysis))
        }
    }

    private func analyse(_ source: ChapterSource, earlier: Analysis?, original: Analysis?)
        -> AnalysedChapter
    {
        if let earlier, let unchanged = reuse(earlier, for: source) { return unchanged }
        var known = earlier?.detail ?? ChapterDetail()
        if let original { known.answers.merge(original.detail.answers) { own, _ in own } }
        return check(source, earlier: known)
    }

    /// Only the front ends that the chapter uses are asked, since to answer one may have to load
    /// its grammar.
    private func key(for source: ChapterSource, summary: ChapterSummary) -> ContentHash {
        ContentHash { packer in
            packer.add([bookHash, source.hash])
            packer.add(summary.languages.map { frontEnds[$0.language]?.identity })
        }
    }

    private func reuse(_ earlier: Analysis, for source: ChapterSource) -> AnalysedChapter? {
        var source = source
        let summary = earlier.summary
        for file in summary.includedFiles { source.include(file) }
        guard key(for: source, summary: summary) == earlier.key else { return nil }
        return AnalysedChapter(source: source, analysis: earlier, summary: summary, isFresh: false)
    }

    private func check(_ source: ChapterSource, earlier: ChapterDetail) -> AnalysedChapter {
        var source = source
        let (loaded, findings) = source.load()
        var (summary, detail, jobs) =
            loaded.map { checkSamples(of: $0, earlier: earlier) } ?? (
                ChapterSummary(), ChapterDetail(), []
            )
        summary.findings += findings
        summary.includedFiles = source.includedFiles
        if !book.scheme.settings.isPlain, let matter = loaded?.chapter.frontMatter {
            let url = book.scheme.url(of: source.pathInContent, matter: matter)
            (summary.url, summary.choseURL) = (url, book.scheme.isAddressed(by: matter))
            summary.formerURLs = book.scheme.formerURLs(of: url, matter: matter)
        }
        let analysis = Analysis(
            of: source.file, key: key(for: source, summary: summary), summary, detail: detail)
        return AnalysedChapter(
            source: source, analysis: analysis, summary: summary, jobs: jobs, isFresh: true)
    }

    private func checkSamples(of loaded: ChapterSource.Loaded, earlier: ChapterDetail)
        -> (ChapterSummary, ChapterDetail, [ToolJob])
    {
        let (chapter, samples) = (loaded.chapter, loaded.samples)
        var collector = DetailCollector(
            for: samples, earlier: earlier, tools: tools, frontEnds: frontEnds)
        let (programs, unmetRequests) = loaded.findPrograms()
        let drawings = HeldDrawings(samples: samples, programs: programs)
        let syntax = SyntaxCheck(samples, programs: programs, frontEnds: frontEnds).run(
            wantsFacts: structureCheck.needsFacts(of: chapter, programs: programs)
                || drawings.needsFacts,
            knownClean: collector.cleanTokens, knownFacts: collector.facts)
        let structure = structureCheck.run(
            on: chapter, samples: samples, programs: programs, facts: syntax.facts)
        let types = DeclaredType.all(in: samples, tokens: syntax.tokens)

        var summary = ChapterSummary(chapter, types: types, patterns: structure.patterns)
        summary.claims = structure.verdicts.map(\.withoutProof)
        summary.smells = samples.flatMap(\.attributes.smellNames).distinct()
        summary.subjects = Subject.all(
            in: chapter.frontMatter, patterns: structure.patterns, smells: summary.smells)
        summary.hasClassDiagram = !structure.diagrams.isEmpty
        summary.languages = LanguageTally.totals(of: samples, checked: programs.checkedSamples)
        summary.findings =
            frontEnds.faults(in: chapter.frontMatter.checks, rule: .frontMatter) + unmetRequests
            + syntax.findings
            + structure.findings + drawings.findings(given: syntax.facts, frontEnds: frontEnds)
        summary.findings += NameCheck(
            samples, programs: programs, syntax: syntax, frontEnds: frontEnds
        ).run()
        collector.addTokens(from: syntax, parsed: Set(programs.passages.joined()))
        collector.addFacts(from: syntax)
        collector.addDrawings(and: structure.diagrams, linkingTo: types)
        collector.add(chapter.formulas)
        var detail = collector.detail
        detail.patterns = structure.patterns
        return (summary, detail, collector.jobs)
    }
}

extension ChapterSource.Loaded {
    func findPrograms() -> (programs: ChapterPrograms, findings: [Diagnostic]) {
        ProgramFinder(samples, matter: chapter.frontMatter, checks: checks, frontEnds: .installed)
            .find()
    }
}
