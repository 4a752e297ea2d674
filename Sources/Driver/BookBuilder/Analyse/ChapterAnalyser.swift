import BookModel
import Host
import PatternChecker
import SampleReader
import SequenceAlgorithms
import SettingsLoader

/// Loads one chapter and checks its samples, unless an earlier analysis is still valid.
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

    /// A chapter in each language that has it. The samples that they have in common are parsed
    /// once.
    ///
    /// `earlier` is from the cache on disk, and `remembered` from this process.
    func analyse(
        _ sources: [ChapterSource], earlier: EarlierRecords<Analysis>,
        remembered: [String: AnalysedChapter]
    ) -> [AnalysedChapter] {
        sources.reduce(into: []) { chapters, source in
            let old =
                remembered[source.file]?.moved(to: source)
                ?? earlier[source.file].map { AnalysedChapter(source: source, cached: $0) }
            if let old, key(for: source, summary: old.summary) == old.finalKey {
                return chapters.append(old)
            }
            var known = old?.analysis.detail ?? ChapterDetail()
            if let original = chapters.first {
                known.answers.merge(original.analysis.detail.answers) { own, _ in own }
            }
            chapters.append(check(source, earlier: known))
        }
    }

    /// After an edit. The samples that it did not touch are not parsed again.
    func analyseAgain(_ chapter: AnalysedChapter) -> AnalysedChapter {
        check(
            ChapterSource(chapter.file, in: chapter.source.book), earlier: chapter.analysis.detail)
    }

    /// Only the front ends that the chapter uses are asked for their identity, since one may have
    /// to load its grammar to answer.
    private func key(for source: ChapterSource, summary: ChapterSummary) -> ContentHash {
        ContentHash { packer in
            packer.add(source.file)
            if let files = source.sourceChapter { packer.add(json: files) }
            packer.add([bookHash, book.sources[source.file].hash])
            summary.dependencies.pack(from: book.sources, into: &packer)
            packer.add(summary.languages.map { frontEnds[$0.language]?.identity })
        }
    }

    private func check(_ source: ChapterSource, earlier: ChapterDetail) -> AnalysedChapter {
        var source = source
        let inputs = ChapterInputs(of: source.file, in: book.sources)
        let (loaded, findings) = source.load(through: inputs)
        var (summary, detail, jobs) =
            loaded.map { checkSamples(of: $0, earlier: earlier) } ?? (
                ChapterSummary(), ChapterDetail(), []
            )
        summary.findings += findings
        summary.dependencies = inputs.dependencies
        if !book.scheme.settings.isPlain, let matter = loaded?.chapter.frontMatter {
            let url = book.scheme.url(of: source.pathInContent, matter: matter)
            (summary.url, summary.choseURL) = (url, book.scheme.isAddressed(by: matter))
            summary.formerURLs = book.scheme.formerURLs(of: url, matter: matter)
        }
        return AnalysedChapter(
            source: source, summary: summary, detail: detail, jobs: jobs,
            finalKey: key(for: source, summary: summary))
    }

    private func checkSamples(of loaded: ChapterSource.Loaded, earlier: ChapterDetail)
        -> (ChapterSummary, ChapterDetail, [ToolJob])
    {
        let (chapter, samples) = (loaded.chapter, loaded.samples)
        var collector = DetailCollector(
            for: samples, earlier: earlier, tools: tools, frontEnds: frontEnds)
        let (found, unmetRequests) = loaded.findPrograms()
        let drawings = GroupDrawings(samples: samples, programs: found)
        let traces = TraceDrawings(samples: samples, programs: found)
        let wantsFacts =
            structureCheck.needsFacts(of: chapter, programs: found) || drawings.needsFacts
            || traces.needsFacts
        var syntax = SyntaxCheck(samples, programs: found, frontEnds: frontEnds).run(
            wantsFacts: wantsFacts, knownClean: collector.cleanTokens, knownFacts: collector.facts)
        // Only the facts of a sample by itself are cached.
        collector.addFacts(from: syntax)
        let (programs, excerpts, sourceFindings) = loaded.complete(
            found, syntax: &syntax, wantsFacts: wantsFacts)
        let structure = structureCheck.run(
            on: chapter, samples: samples, programs: programs, facts: syntax.facts)
        let types = DeclaredType.all(in: samples, tokens: syntax.tokens)

        var summary = ChapterSummary(chapter, types: types, patterns: structure.patterns)
        summary.claims = structure.verdicts.map(\.withoutProof)
        summary.smells = structure.smells.names(shownIn: samples).distinct()
        summary.subjects = Subject.all(
            in: chapter.frontMatter, patterns: structure.patterns, smells: summary.smells)
        summary.hasClassDiagram = !structure.diagrams.isEmpty
        summary.languages = LanguageTally.totals(of: samples, checked: programs.checkedSamples)
        summary.findings =
            frontEnds.faults(in: chapter.frontMatter.checks, rule: .frontMatter) + unmetRequests
            + syntax.findings + sourceFindings
            + structure.findings + drawings.findings(given: syntax.facts, frontEnds: frontEnds)
        summary.findings += NameCheck(
            samples, programs: programs, syntax: syntax, frontEnds: frontEnds, excerpts: excerpts
        ).run()
        summary.findings += Callouts(in: chapter, samples: samples).findings
        collector.addTokens(from: syntax, parsed: Set(programs.passages.joined()))
        collector.addDrawings(and: structure.diagrams, linkingTo: types)
        collector.add(chapter.formulas)
        var detail = collector.detail
        (detail.patterns, detail.smells) = (structure.patterns, structure.smells)
        detail.traces = traces.calls(given: syntax.facts)
        return (summary, detail, collector.jobs)
    }
}
