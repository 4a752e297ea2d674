import BookModel
import Host

/// A chapter after its checks, whether they ran now or in an earlier build.
///
/// It is a class because every phase hands it on, and a copy would count dozens of references.
final class AnalysedChapter: Sendable {
    let source: ChapterSource
    let analysis: Analysis
    /// That of the analysis, or in a translation that with the original's place.
    let summary: ChapterSummary
    /// What outside programs have yet to answer. They are run for the whole book at once.
    let jobs: [ToolJob]
    /// Whether it was checked in this build.
    let isFresh: Bool

    init(
        source: ChapterSource, analysis: Analysis, summary: ChapterSummary, jobs: [ToolJob] = [],
        isFresh: Bool
    ) {
        (self.source, self.analysis, self.summary) = (source, analysis, summary)
        (self.jobs, self.isFresh) = (jobs, isFresh)
    }

    var file: String { source.file }

    /// With the outcomes of its own jobs. If any is left open, the analysis gets a key that no
    /// chapter has, so the next build keeps its answers and asks the rest again.
    func settled(with outcomes: OutsideTools.Outcomes) -> AnalysedChapter {
        guard !jobs.isEmpty else { return self }
        var (summary, detail) = (summary, analysis.detail)
        var open: [ContentHash] = []
        for job in jobs {
            switch outcomes[job.key] {
            case .success(let answer):
                detail.answers[job.key] = answer
            case .failure(let fault):
                summary.findings.append(job.finding(for: fault))
                if !fault.dependsOnlyOnInput { open.append(job.key) }
            case nil:
                open.append(job.key)
            }
        }
        let key = open.isEmpty ? analysis.key : ContentHash { $0.add([analysis.key] + open) }
        return AnalysedChapter(
            source: source, analysis: Analysis(of: file, key: key, summary, detail: detail),
            summary: summary,
            isFresh: isFresh)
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
            drawings: detail.drawings)
        content.mathML = detail.mathML(of: loaded.chapter.formulas)
        return content
    }
}
