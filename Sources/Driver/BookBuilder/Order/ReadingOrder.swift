import BookModel
import SettingsLoader

/// Which chapters are published, at which URLs and in what order.
struct ReadingOrder: Sendable {
    private(set) var lines: [ListedChapter] = []
    /// Of each published chapter.
    private(set) var urls: [Int: String] = [:]
    /// The chapters whose findings count: the published ones, and those that would be if they had
    /// loaded.
    private(set) var checked: [Int] = []
    private(set) var findings: [Diagnostic] = []
    /// Warnings that a chapter's own front matter may turn off.
    private(set) var unlisted: [(chapter: Int, finding: Diagnostic)] = []
    /// The chapters to publish though the list leaves them out. One that got no URL has no page.
    private(set) var extras: [Int] = []
    /// What gives the order, unless the folders do.
    private(set) var listName: String?
    private let book: Book
    private let chapters: [AnalysedChapter]
    private let drafts: Drafts
    private let alsoPublished: Set<Int>

    /// `alsoPublishing` are those that get a page whether they are listed or not.
    init(
        of chapters: [AnalysedChapter], in book: Book, finder: ChapterFinder, drafts: Drafts,
        alsoPublishing: Set<Int> = []
    ) {
        alsoPublished = alsoPublishing
        self.book = book
        self.chapters = chapters
        self.drafts = drafts
        var home = chapters.indices.first { index in
            isWanted(index) && chapters[index].file != book.extraChapter
                && naturalURL(of: index) == SiteURL.home
        }
        let standalone = standaloneChapters().filter {
            isWanted($0) && chapters[$0].file != book.extraChapter
        }
        if let file = book.summaryFile {
            lines = summaryLines(file, finder: finder)
            if !book.isOwn(file) {
                lines = lines.unlabelling {
                    book.isOwn(chapters[$0].file) && chapters[$0].summary.title != nil
                }
            }
            noteUnlisted(standalone.filter { $0 != home }, list: file)
        } else if let topics = TopicsOrder(chapters, finder: finder) {
            lines = topics.lines
            home = home ?? topics.root
            noteUnlisted(standalone.filter { $0 != home }, list: "a '## Topics' list")
        } else {
            let categories = FolderCategories(in: book)
            findings += categories.findings
            lines = FolderOrder(
                chapters: chapters, scheme: book.scheme, categories: categories.byFolder,
                hasSourceChapters: !book.settings.sourceChapters.isEmpty
            ).lines(
                of: standalone.filter { $0 != home }.map { ($0, path(of: $0)) })
        }
        if let home, !lines.chapters.contains(home) {
            lines.insert(ListedChapter(kind: .chapter, chapter: home), at: 0)
        }
        checked = lines.chapters.filter(isWanted) + extras
        assignURLs(home: home)
        addFocus()
        lines = lines.keeping { [urls] in urls[$0] != nil }
    }

    /// The file in focus is checked even if it is not published, unless it is a part of a chapter
    /// that is.
    private mutating func addFocus() {
        guard let file = book.location.focus,
            let index = chapters.firstIndex(where: { $0.file == file }),
            !checked.contains(where: { [chapters] in
                $0 == index || chapters[$0].summary.includedFiles.contains(file)
            })
        else { return }
        checked.append(index)
        if !lines.chapters.contains(index) { extras.append(index) }
        guard chapters[index].summary.isLoaded else { return }
        // No page is written, so a clash with one that is published would be no fault.
        let url = naturalURL(of: index)
        let isFree = !urls.values.contains(url) && file != book.extraChapter
        urls[index] = isFree ? url : Path.join(Path.folder(of: url), "pb-unpublished.html")
    }

    private func isWanted(_ index: Int) -> Bool {
        drafts.hold(on: chapters[index]) == nil
    }

    private func path(of index: Int) -> String {
        chapters[index].source.pathInContent
    }

    private func naturalURL(of index: Int) -> String {
        chapters[index].summary.url ?? book.scheme.url(of: path(of: index))
    }

    /// All but the parts of other chapters. Files that only include one another are kept, so that
    /// the cycle is reported. So is a source chapter, whose code other chapters may well include.
    private func standaloneChapters() -> [Int] {
        func files(includedBy includers: [AnalysedChapter]) -> Set<String> {
            Set(
                includers.flatMap { chapter in
                    chapter.summary.includedFiles.filter { $0 != chapter.file }
                })
        }
        let included = files(includedBy: chapters)
        let parts = Set(
            files(includedBy: chapters.filter { !included.contains($0.file) }).map(
                book.location.original))
        return chapters.indices.filter {
            !parts.contains(book.location.original(of: chapters[$0].file))
                || chapters[$0].source.sourceChapter != nil
        }
    }

    private mutating func summaryLines(_ file: String, finder: ChapterFinder) -> [ListedChapter] {
        let summary = book.summary.value
        let order = SummaryOrder(
            summary.entries, file: file, finder: finder, location: book.location)
        findings += summary.findings + order.findings
        return order.lines
    }

    private mutating func noteUnlisted(_ candidates: [Int], list: String) {
        listName = Path.name(of: list)
        let listed = Set(lines.chapters)
        let left = candidates.filter { !listed.contains($0) }
        extras = left.filter { book.settings.unlisted == .publish || alsoPublished.contains($0) }
        guard book.settings.unlisted == .omit else { return }
        unlisted = left.filter { [alsoPublished] in !alsoPublished.contains($0) }.map { index in
            let finding = Diagnostic(
                .chapterUnlisted,
                "this chapter is not in \(Path.name(of: list)), so it is not published",
                at: SourceSpan(file: chapters[index].file),
                fix: Fix("list it, or give it 'draft: true' in its front matter"))
            return (index, finding)
        }
    }

    private mutating func assignURLs(home: Int?) {
        var owners: [String: Int] = [:]
        for index in checked where chapters[index].summary.isLoaded {
            let url = index == home ? SiteURL.home : naturalURL(of: index)
            if let owner = owners[url] {
                findings.append(
                    Diagnostic(
                        .outputClash,
                        "this chapter and '\(chapters[owner].file)' would both be '\(url)'",
                        at: SourceSpan(file: chapters[index].file), fix: Fix("rename one of them")))
            } else {
                owners[url] = index
                urls[index] = url
            }
        }
    }
}
