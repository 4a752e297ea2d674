import BookModel
import Host

/// A checked chapter. The checks may have run in an earlier build.
///
/// It is a class because every phase passes it on, and a copy would retain dozens of objects.
final class AnalysedChapter: Sendable {
    let source: ChapterSource
    let analysis: Analysis
    /// That of the analysis. A translation's also has the original's order and URL.
    let summary: ChapterSummary
    /// What outside programs have yet to answer. They are run for the whole book at once.
    let jobs: [ToolJob]
    /// The key that the analysis has once every job has an answer.
    let finalKey: ContentHash
    /// Whether its summary lacks what translations are compared by.
    let needsShapes: Bool

    init(
        source: ChapterSource, analysis: Analysis, summary: ChapterSummary, jobs: [ToolJob] = [],
        finalKey: ContentHash, needsShapes: Bool
    ) {
        (self.source, self.analysis, self.summary) = (source, analysis, summary)
        (self.jobs, self.finalKey, self.needsShapes) = (jobs, finalKey, needsShapes)
    }

    /// An analysis with jobs that are unanswered, or that failed because of the machine, gets a key
    /// that no chapter has. So the next build keeps its answers and asks the rest again.
    convenience init(
        source: ChapterSource, summary: ChapterSummary, detail: ChapterDetail, jobs: [ToolJob],
        failed: [ToolJob] = [], finalKey: ContentHash
    ) {
        let open = (jobs + failed).map(\.key)
        let key = open.isEmpty ? finalKey : ContentHash { $0.add([finalKey] + open) }
        self.init(
            source: source, analysis: Analysis(of: source.file, key: key, summary, detail: detail),
            summary: summary, jobs: jobs, finalKey: failed.isEmpty ? finalKey : key,
            needsShapes: true)
    }

    convenience init(source: ChapterSource, cached analysis: Analysis) {
        self.init(
            source: source, analysis: analysis, summary: analysis.summary, finalKey: analysis.key,
            needsShapes: false)
    }

    /// The same chapter in a book that has been opened again.
    func moved(to source: ChapterSource) -> AnalysedChapter {
        AnalysedChapter(
            source: source, analysis: analysis, summary: summary, jobs: jobs, finalKey: finalKey,
            needsShapes: needsShapes)
    }

    var file: String { source.file }

    /// With the outcomes of its own jobs. Nil if there are none.
    func adding(_ outcomes: OutsideTools.Outcomes) -> AnalysedChapter? {
        guard jobs.contains(where: { outcomes[$0.key] != nil }) else { return nil }
        var (summary, detail) = (summary, analysis.detail)
        var (unanswered, failed): ([ToolJob], [ToolJob]) = ([], [])
        for job in jobs {
            switch outcomes[job.key] {
            case .success(let answer):
                detail.answers[job.key] = answer
            case .failure(let fault):
                summary.findings.append(job.finding(for: fault))
                if !fault.dependsOnlyOnInput { failed.append(job) }
            case nil:
                unanswered.append(job)
            }
        }
        return AnalysedChapter(
            source: source, summary: summary, detail: detail, jobs: unanswered, failed: failed,
            finalKey: finalKey)
    }

    /// All that a page or an export is made from.
    func content(titled title: String) -> ChapterContent? {
        guard var loaded = source.reload() else { return nil }
        // mdBook chapters often open with their label as a lesser heading, which would show the
        // title twice.
        if loaded.chapter.titleHeading == nil,
            case .heading(let opening) = loaded.chapter.blocks.first?.kind,
            opening.content.plainText == title
        {
            loaded.chapter.titleHeading = opening
            loaded.chapter.blocks.removeFirst()
        }
        let detail = analysis.detail
        let tokens = detail.tokens
        var content = ChapterContent(
            chapter: loaded.chapter, samples: loaded.samples, tokens: tokens,
            declaredTypes: DeclaredType.all(in: loaded.samples, tokens: tokens),
            patterns: detail.patterns,
            drawings: detail.drawings(for: detail.drawingKeys))
        content.fullDiagrams = detail.drawings(for: detail.fullDiagramKeys)
        (content.smells, content.traces) = (detail.smells, detail.traces)
        (content.sourceLinks, content.steps) = (loaded.sourceLinks, loaded.stepChanges)
        content.mathML = detail.mathML(of: loaded.chapter.formulas)
        return content
    }
}
