import BookModel

/// A book's pages with their links resolved, and the other files that its site needs.
struct LinkedBook: Sendable {
    /// Which of the generated reference pages have anything to show.
    struct ReferencePages: Equatable {
        let hasCatalogue: Bool
        let hasTypeIndex: Bool
        let hasSubjectIndex: Bool
        let hasKey: Bool

        init(for published: [AnalysedChapter]) {
            hasCatalogue = published.contains { !$0.summary.patterns.isEmpty }
            hasTypeIndex = published.contains { !$0.summary.types.isEmpty }
            hasSubjectIndex = published.contains { !$0.summary.subjects.isEmpty }
            hasKey = published.contains { $0.summary.hasClassDiagram || !$0.summary.smells.isEmpty }
        }

        var urls: [String] {
            [
                SiteURL.catalogue: hasCatalogue, SiteURL.typeIndex: hasTypeIndex,
                SiteURL.subjectIndex: hasSubjectIndex, SiteURL.key: hasKey,
            ].filter(\.value).map(\.key)
        }
    }

    /// One for each of the contents' pages.
    private(set) var ofPages: [ResolvedLinks] = []
    /// Sorted, each with the place that asked for it.
    private(set) var copies: [(copy: CopiedFile, span: SourceSpan)] = []
    private(set) var redirects: [Redirect] = []
    /// The sections that have moved out of pages that still exist, by the page's URL.
    private(set) var movedSections: [String: [PageMove]] = [:]
    private(set) var cover: String?
    /// Those that belong to no page.
    private(set) var findings: [Diagnostic] = []
    let referencePages: ReferencePages
    private let pages: [Contents.Page]
    private var resolver: LinkResolver
    /// The cover and the targets of redirects.
    private var ofSettings: [ResolvedLinks] = []
    private let unlinkedFiles: [String]
    private let hasRedirects: Bool

    init(_ arrangement: Arrangement, pages: [Contents.Page], languages: LanguageMap) {
        let (book, chapters) = (arrangement.book, arrangement.chapters)
        let moves = book.moves(to: pages, chapters: chapters)
        (self.pages, hasRedirects) = (pages, !moves.isEmpty)
        referencePages = ReferencePages(for: pages.map { chapters[$0.chapter] })
        // The feed and the sitemap pass even without a base-url, which CI may be the first to give.
        let generated =
            [
                SiteURL.home, SiteURL.contents, SiteURL.llmsIndex, SiteURL.feed, SiteURL.sitemap,
                SiteURL.llmsFullText,
            ]
            + referencePages.urls + moves.map { Redirect.url(of: $0.from.value, by: book.scheme) }
        resolver = LinkResolver(
            arrangement, pages: pages, generated: Set(generated), languages: languages)
        unlinkedFiles = book.staticFiles + resolver.privateFiles.unlinkedFiles
        ofPages = pages.map { resolver.resolveLinks(on: $0) }

        let table = RedirectTable(moves, in: book, pages: pages, chapters: chapters) {
            resolve(.link, $0, from: book.location.contentFolder)
        }
        findings += table.findings
        (redirects, movedSections) = (table.redirects, table.movedSections)
        if let setting = book.settings.cover { resolveCover(setting) }
        gatherCopies()
        findUnreadChapters(in: book, chapters: chapters)
        // Opened now, so that `check` finds what a build would, and a build knows before it writes.
        for (copy, _) in copies { _ = book.location.read(copy.file, limit: 0) }
    }

    /// Follows an edit that left the order of the chapters as it was. Returns false if the edit may
    /// change the files of the site, and then the whole book has to be linked again.
    mutating func update(from old: Arrangement, to new: Arrangement) -> Bool {
        guard referencePages == ReferencePages(for: pages.map { new.chapters[$0.chapter] }) else {
            return false
        }
        var (edited, withNewAnchors) = (Set<Int>(), Set<Int>())
        for (before, after) in [(old.chapters, new.chapters), (old.originals, new.originals)] {
            for index in after.indices where before[index] !== after[index] {
                let (before, after) = (before[index].summary, after[index].summary)
                // An image that one page shows may be linked to from any other.
                guard before.images == after.images else { return false }
                edited.insert(index)
                if before.anchors != after.anchors || before.types != after.types {
                    withNewAnchors.insert(index)
                }
            }
        }
        // A redirect may lead from or to a section.
        guard withNewAnchors.isEmpty || !hasRedirects else { return false }

        resolver.update(to: new, forgettingAnchorsOf: withNewAnchors)
        var hasMovedCopies = false
        for index in pages.indices
        where edited.contains(pages[index].chapter)
            || ofPages[index].anchoredChapters.contains(where: withNewAnchors.contains)
        {
            let links = resolver.resolveLinks(on: pages[index])
            guard Set(links.copies.keys) == Set(ofPages[index].copies.keys) else { return false }
            hasMovedCopies = hasMovedCopies || links.copies != ofPages[index].copies
            ofPages[index] = links
        }
        if hasMovedCopies { gatherCopies() }
        return true
    }

    private mutating func resolve(
        _ kind: Reference.Kind, _ setting: Located<String>, from folder: String
    ) -> LinkTarget? {
        let reference = Reference(kind, setting.value)
        let links = resolver.resolve(
            [Located(reference, at: setting.span)], in: Path.join(folder, Book.settingsFile))
        ofSettings.append(links)
        findings += links.findings
        return links.targets[reference]
    }

    private mutating func resolveCover(_ setting: Located<String>) {
        switch resolve(.image, setting, from: "") {
        case .file(let url, _), .image(let url, _, _, _): cover = url
        case .missing: break
        case .page, nil:
            let reason = "it must name an image file in the book"
            findings.append(.ignored("cover", because: reason, at: setting.span))
        }
    }

    private var linkedCopies: [CopiedFile: SourceSpan] {
        (ofPages + ofSettings).reduce(into: [:]) { $0.merge($1.copies) { first, _ in first } }
    }

    private mutating func gatherCopies() {
        let unlinked = unlinkedFiles.map {
            (resolver.fileFinder.copy(of: $0), SourceSpan(file: $0))
        }
        copies = linkedCopies.merging(unlinked) { $1 }.map { ($0, $1) }
            .sorted { ($0.copy.url, $0.copy.file) < ($1.copy.url, $1.copy.file) }
    }

    private mutating func findUnreadChapters(in book: Book, chapters: [AnalysedChapter]) {
        let linked = Set(linkedCopies.keys.map(\.file))
        let included = Set(chapters.flatMap(\.summary.includedFiles))
        let unread = book.otherFiles.filter { file in
            UnreadChapters.format(of: file, isLinked: linked.contains(file)) != nil
                && book.isOwn(file) && !included.contains(file)
                && resolver.privateFiles.reason(for: file) == nil
        }
        findings += UnreadChapters.findings(among: unread)
    }
}
