import BookModel

/// A book's pages with their links resolved, and the other files that its site needs.
struct LinkedBook: Sendable {
    /// One for each of the contents' pages.
    private(set) var targets: [[Reference: LinkTarget]] = []
    /// Sorted, each with the place that asked for it.
    private(set) var copies: [(copy: CopiedFile, span: SourceSpan)] = []
    private(set) var redirects: [Redirect] = []
    /// The sections that have left pages which are still there, by the page's URL.
    private(set) var movedSections: [String: [PageMove]] = [:]
    private(set) var cover: String?
    let hasCatalogue: Bool
    let hasTypeIndex: Bool
    let hasSubjectIndex: Bool
    let hasKey: Bool

    init(
        _ arrangement: Arrangement, pages: [Contents.Page], languages: LanguageMap,
        report: inout Report
    ) {
        let (book, chapters) = (arrangement.book, arrangement.chapters)
        let moves = book.moves(to: pages, chapters: chapters)
        let summaries = pages.map { chapters[$0.chapter].summary }
        hasCatalogue = summaries.contains { !$0.patterns.isEmpty }
        hasTypeIndex = summaries.contains { !$0.types.isEmpty }
        hasSubjectIndex = summaries.contains { !$0.subjects.isEmpty }
        hasKey = summaries.contains { $0.hasClassDiagram || !$0.smells.isEmpty }
        let references = [
            SiteURL.catalogue: hasCatalogue, SiteURL.typeIndex: hasTypeIndex,
            SiteURL.subjectIndex: hasSubjectIndex, SiteURL.key: hasKey,
        ]
        // The feed and the sitemap pass even without a base-url, which CI may be the first to give.
        let generated =
            [SiteURL.home, SiteURL.contents, SiteURL.llmsIndex, SiteURL.feed, SiteURL.sitemap]
            + references.filter(\.value).map(\.key)
            + moves.map { Redirect.url(of: $0.from.value, by: book.scheme) }
        var resolver = LinkResolver(
            arrangement, pages: pages, generated: Set(generated), languages: languages)
        targets = pages.map { page in
            let chapter = chapters[page.chapter]
            let (targets, findings) = resolver.resolve(
                chapter.summary.references, in: chapter.file, at: page.url)
            if book.isOwn(chapter.file) { report.add(findings, in: chapter.summary) }
            return targets
        }

        func resolve(_ kind: Reference.Kind, _ setting: Located<String>, from folder: String)
            -> LinkTarget?
        {
            let reference = Reference(kind, setting.value)
            let (targets, findings) = resolver.resolve(
                [Located(reference, at: setting.span)], in: Path.join(folder, Book.settingsFile))
            report.add(findings)
            return targets[reference]
        }
        let table = RedirectTable(moves, in: book, pages: pages, chapters: chapters) {
            resolve(.link, $0, from: book.location.contentFolder)
        }
        report.add(table.findings)
        (redirects, movedSections) = (table.redirects, table.movedSections)
        if let setting = book.settings.cover {
            switch resolve(.image, setting, from: "") {
            case .file(let url, _), .image(let url, _, _): cover = url
            case .missing: break
            case .page, nil:
                report.add([
                    .ignored(
                        "cover", because: "it must name an image file in the book", at: setting.span
                    )
                ])
            }
        }

        let linked = Set(resolver.copies.keys.map(\.file))
        let included = Set(chapters.flatMap(\.summary.includedFiles))
        let unread = book.otherFiles.filter { file in
            UnreadChapters.format(of: file, isLinked: linked.contains(file)) != nil
                && book.isOwn(file)
                && !included.contains(file) && resolver.privateFiles.reason(for: file) == nil
        }
        report.add(UnreadChapters.findings(among: unread))

        let statics = (book.staticFiles + resolver.privateFiles.unlinkedFiles).map {
            (resolver.fileFinder.copy(of: $0), SourceSpan(file: $0))
        }
        copies = resolver.copies.merging(statics) { $1 }.map { ($0, $1) }
            .sorted { ($0.copy.url, $0.copy.file) < ($1.copy.url, $1.copy.file) }
        // Opened now, so that `check` finds what a build would, and a build knows before it writes.
        for (copy, _) in copies { _ = book.location.read(copy.file, limit: 0) }
        report.add(book.location.log.findings)
    }
}
