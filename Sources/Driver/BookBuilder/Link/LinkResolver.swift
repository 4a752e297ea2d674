import BookModel
import Host
import SettingsLoader

/// Works out where each of a book's links and images leads.
struct LinkResolver: Sendable {
    private struct Fault: Error {
        var rule: Rule
        var message: String
        var fix: Fix?
        /// Where the link still leads, as to the top of a page that lacks the anchor.
        var target: LinkTarget = .missing
    }

    /// Those of the page that is being resolved.
    private var links = ResolvedLinks()
    private let book: Book
    private var chapters: [AnalysedChapter]
    private var originals: [AnalysedChapter]
    private let languages: LanguageMap
    private let published: PublishedURLs
    /// The URL of the page whose links are being resolved.
    private var origin = SiteURL.home
    private let chapterFinder: ChapterFinder
    let fileFinder: FileFinder
    let privateFiles: PrivateFiles
    private let drafts: Drafts
    /// The paths of all that the pages show in place. A link may lead to such an image, which is
    /// published anyway.
    private let shownFiles: Lazy<Set<String>>
    private let pages: [Int: Contents.Page]
    private let generated: Set<String>
    private var anchors: [Int: AnchorIndex] = [:]
    /// By file, for those that have been asked about. Nil for one that is not private.
    private var privacy: [String: PrivateFiles.Reason?] = [:]

    /// `generated` has the URLs of the pages that are not chapters.
    init(
        _ arrangement: Arrangement, pages: [Contents.Page], generated: Set<String>,
        languages: LanguageMap
    ) {
        (book, chapters, originals) = (
            arrangement.book, arrangement.chapters, arrangement.originals
        )
        (self.generated, self.languages) = (generated, languages)
        self.pages = Dictionary(uniqueKeysWithValues: pages.map { ($0.chapter, $0) })
        chapterFinder = arrangement.finder
        fileFinder = FileFinder(in: book)
        published = PublishedURLs(of: pages, in: book)
        drafts = arrangement.drafts
        privateFiles = PrivateFiles(of: book, drafts: drafts)
        shownFiles = Lazy { [chapters, chapterFinder, fileFinder] in
            let files = pages.map { chapters[$0.chapter] }.flatMap { chapter in
                chapter.summary.images.flatMap { written -> [String?] in
                    let name = Destination(written).path
                    let path = chapterFinder.path(name, in: chapter.file)
                    let copy = fileFinder.file(at: path) ?? fileFinder.image(named: name)?.light
                    return [path, copy?.file]
                }
            }
            return Set(files.compactMap { $0 })
        }
    }

    /// Takes the chapters after an edit that left their order and their images as they were.
    mutating func update(to arrangement: Arrangement, forgettingAnchorsOf edited: Set<Int>) {
        (chapters, originals) = (arrangement.chapters, arrangement.originals)
        for chapter in edited { anchors[chapter] = nil }
    }

    mutating func resolveLinks(on page: Contents.Page) -> ResolvedLinks {
        let chapter = chapters[page.chapter]
        return resolve(chapter.summary.references, in: chapter.file, at: page.url)
    }

    /// `file` is what relative paths start from.
    mutating func resolve(
        _ references: [Located<Reference>], in file: String, at url: String = SiteURL.home
    ) -> ResolvedLinks {
        (origin, links) = (url, ResolvedLinks())
        var outcomes: [Reference: Result<LinkTarget?, Fault>] = [:]
        for reference in references {
            let outcome = outcomes[reference.value] ?? outcome(of: reference, in: file)
            outcomes[reference.value] = outcome
            switch outcome {
            case .success(let target): links.targets[reference.value] = target
            case .failure(let fault):
                links.targets[reference.value] = fault.target
                links.findings.append(
                    Diagnostic(fault.rule, fault.message, at: reference.span, fix: fault.fix))
            }
        }
        return links
    }

    /// In included text a path starts at the chapter, as in mdBook, or else at its own file, as
    /// GitHub shows that. A translator may have left it as the original has it.
    private mutating func outcome(of reference: Located<Reference>, in file: String) -> Result<
        LinkTarget?, Fault
    > {
        do {
            return .success(try target(of: reference, in: file))
        } catch {
            for start in [reference.span.file, book.location.original(of: file)] where start != file
            {
                if let found = try? target(of: reference, in: start) { return .success(found) }
            }
            return .failure(error)
        }
    }

    private mutating func target(of reference: Located<Reference>, in file: String) throws(Fault)
        -> LinkTarget?
    {
        let destination = Destination(reference.value.destination)
        guard destination.kind != .external, !reference.value.destination.isEmpty else {
            return nil
        }
        let path = destination.path.isEmpty ? file : chapterFinder.path(destination.path, in: file)
        if reference.value.kind == .image {
            return try image(destination, at: path, mentionedAt: reference.span)
        }
        switch destination.kind {
        case .document where !destination.path.isEmpty: return try document(destination, in: file)
        case .reference where !destination.path.isEmpty:
            return try referredPage(destination, at: path, in: file)
        default: return try pageOrFile(destination, at: path, in: file, mentionedAt: reference.span)
        }
    }

    /// DocC's `doc:Name` is a chapter, or else a heading of the chapter that it stands in.
    private mutating func document(_ destination: Destination, in file: String) throws(Fault)
        -> LinkTarget
    {
        let name = Path.name(of: destination.path)
        if chapterFinder.chapters(named: name, near: file).isEmpty,
            let own = chapterFinder.chapter(at: file),
            let heading = try? page(of: own, for: Destination("doc:#" + name))
        {
            return heading
        }
        return try page(named: name, for: destination, near: file)
    }

    /// Hugo's `ref` is a path, or else a name.
    private mutating func referredPage(_ destination: Destination, at path: String, in file: String)
        throws(Fault)
        -> LinkTarget
    {
        if let chapter = chapterFinder.chapter(referredToAs: destination.path, in: file) {
            return try page(of: chapter, for: destination)
        }
        let name = Book.isMarkdown(path) ? ChapterName.stem(of: path) : Path.name(of: path)
        return try page(named: name, for: destination, near: file)
    }

    /// A plain path is tried as a chapter, a generated page, a file, a translation's page and a
    /// post's slug, in turn.
    private mutating func pageOrFile(
        _ destination: Destination, at path: String, in file: String, mentionedAt span: SourceSpan
    ) throws(Fault) -> LinkTarget {
        if !book.location.isInTranslation(path), let url = languages.page(ofTranslated: path) {
            return .file(url: Path.relative(url, from: book.siteFolder), suffix: destination.suffix)
        }
        let asPublished = published.path(destination.path, from: origin)
        if let chapter = asPublished.flatMap(published.chapter) ?? chapterFinder.chapter(at: path) {
            return try page(of: chapter, for: destination)
        }
        let paths =
            [path] + (asPublished.map { [Path.join(book.location.contentFolder, $0)] } ?? [])
        if let url = paths.lazy.compactMap(generatedURL).first {
            return .file(url: url, suffix: destination.suffix)
        }
        if Book.isMarkdown(path), book.exclusions.contains(path),
            !privateFiles.isPublishedOnPurpose(path)
        {
            throw Fault(
                rule: .linkBroken,
                message: "'\(destination.path)' is excluded in \(Book.settingsFile)")
        }
        // Another chapter has no page here, and its source may be a draft's.
        if book.location.isPartOfBook, Book.isMarkdown(path), book.location.kind(of: path) == .file,
            Path.below(book.location.exclusionFolder, path) != nil
        {
            return .missing
        }
        if let copy = (paths + [Path.join(path, SiteURL.home)]).lazy.compactMap(fileFinder.file)
            .first
        {
            return .file(url: try add(copy, at: span, isShown: false), suffix: destination.suffix)
        }
        if let url = (asPublished ?? book.location.pathInContent(path)).flatMap(
            languages.page(publishedAt:))
        {
            return .file(url: Path.relative(url, from: book.siteFolder), suffix: destination.suffix)
        }
        if let slug = slug(in: destination.path),
            !chapterFinder.chapters(named: slug, near: file).isEmpty
        {
            return try page(named: slug, for: destination, near: file)
        }
        throw Fault(
            rule: .linkBroken,
            message: "the link's target '\(destination.path)' \(reasonMissing(path))",
            fix: chapterFinder.suggestion(for: path, from: file))
    }

    private mutating func image(
        _ destination: Destination, at path: String, mentionedAt span: SourceSpan
    ) throws(Fault)
        -> LinkTarget
    {
        if let chapter = chapterFinder.chapter(at: path), Path.fileExtension(of: path) != "" {
            return try page(of: chapter, for: destination)  // an iframe
        }
        let asPublished = published.path(destination.path, from: origin).map {
            Path.join(book.location.contentFolder, $0)
        }
        if let copy = fileFinder.file(at: path) ?? asPublished.flatMap(fileFinder.file) {
            return .file(url: try add(copy, at: span, isShown: true), suffix: destination.suffix)
        }
        guard let named = fileFinder.image(named: destination.path) else {
            throw Fault(
                rule: .imageMissing,
                message: "the image '\(destination.path)' \(reasonMissing(path))")
        }
        let light = try add(named.light, at: span, isShown: true)
        let dark = named.dark.flatMap { try? add($0, at: span, isShown: true) }
        return .image(url: light, darkURL: dark, scale: named.scale, darkScale: named.darkScale)
    }

    private mutating func page(named name: String, for destination: Destination, near file: String)
        throws(Fault)
        -> LinkTarget
    {
        let named = chapterFinder.chapters(named: name, near: file)
        let published = named.filter { pages[$0] != nil }
        guard published.count <= 1 else {
            let files = published.prefix(3).map { "'\(chapters[$0].file)'" }.joined(
                separator: " or ")
            throw Fault(
                rule: .linkBroken, message: "'\(name)' could be \(files)",
                fix: Fix("link to the file by its path"))
        }
        guard let chapter = published.first ?? named.first else {
            throw Fault(rule: .linkBroken, message: "no chapter is named '\(name)'")
        }
        return try page(of: chapter, for: destination)
    }

    private mutating func page(of chapter: Int, for destination: Destination) throws(Fault)
        -> LinkTarget
    {
        let (file, summary) = (chapters[chapter].file, chapters[chapter].summary)
        guard let page = pages[chapter] else {
            // One that could not be loaded has a finding of its own, which is enough.
            guard summary.isLoaded else { return .missing }
            let reason = drafts.hold(on: chapters[chapter])?.explanation ?? "not published"
            throw Fault(rule: .linkBroken, message: "'\(file)' is \(reason)")
        }
        let top = LinkTarget.page(url: page.url, anchor: nil, title: page.title)
        guard let fragment = destination.fragment, !fragment.isEmpty else { return top }
        links.anchoredChapters.insert(chapter)
        let isDocC = destination.kind == .document
        let own = anchors[chapter, default: AnchorIndex(summary)].anchor(
            for: fragment, isDocC: isDocC)
        if let anchor = own ?? translatedAnchor(fragment, ofChapter: chapter) {
            return .page(url: page.url, anchor: anchor.id, title: anchor.heading ?? page.title)
        }
        // Every page has these on GitHub.
        if ["top", "readme"].contains(fragment.lowercased()) { return top }
        // And every source file has an anchor for each line.
        if chapters[chapter].source.sourceChapter != nil,
            fragment.wholeMatch(of: /L\d+(-L\d+)?/) != nil
        {
            return top
        }
        throw Fault(
            rule: .linkAnchor,
            message: "'\(Path.name(of: file))' has no heading or anchor '#\(fragment)'",
            fix: anchors[chapter]?.suggestion(for: fragment), target: top)
    }

    /// The heading that stands where the original has the one that `fragment` names, if both have
    /// as many.
    private func translatedAnchor(_ fragment: String, ofChapter chapter: Int) -> Anchor? {
        guard chapter < originals.count else { return nil }
        let (theirs, ours) = (originals[chapter].summary.anchors, chapters[chapter].summary.anchors)
        return theirs.count == ours.count
            ? theirs.firstIndex { $0.id == fragment }.map { ours[$0] } : nil
    }

    private func generatedURL(at path: String) -> String? {
        guard book.location.original(of: path) != book.summaryFile.map(book.location.original)
        else {
            return SiteURL.contents
        }
        guard let url = book.location.pathInContent(path) else { return nil }
        return [url, Path.join(url, SiteURL.home)].first(where: generated.contains)
    }

    private func slug(in written: String) -> String? {
        written.hasPrefix("/") && !Book.isMarkdown(written) ? ChapterSlugs.slug(in: written) : nil
    }

    private func reasonMissing(_ path: String) -> String {
        if case .failure(let failure) = book.location.confined(path) { return failure.description }
        return book.location.kind(of: path) == .folder
            ? "is a folder without a README" : "is not a file"
    }

    /// Has a file copied, and gives the URL to link to. Every file that a reference leads to passes
    /// through here.
    private mutating func add(_ copy: CopiedFile, at span: SourceSpan, isShown: Bool) throws(Fault)
        -> String
    {
        let reason = privacy[copy.file] ?? privateFiles.reason(for: copy.file)
        privacy[copy.file] = .some(reason)
        if let reason, links.copies[copy] == nil {
            let isAllowed = reason.allowsMedia && MediaType.isMedia(copy.file)
            guard isAllowed, isShown || shownFiles.value.contains(copy.file) else {
                let pattern = PathPattern.matching(only: copy.file)
                throw Fault(
                    rule: .linkPrivate,
                    message: "'\(copy.file)' is not published, because \(reason.explanation)",
                    fix: Fix(
                        """
                        to publish it on purpose, list '\(pattern)' under 'publish' in \
                        \(Book.settingsFile)
                        """
                    ))
            }
        }
        let visible = FileFinder.visibleCopy(of: copy)
        for file in [copy, visible].compactMap({ $0 }) where links.copies[file] == nil {
            links.copies[file] = span
        }
        return (visible ?? copy).url
    }
}
