import BookModel
import Host

/// A book after the phases that every command shares:
///
///     discover --> analyse (parallel) --> order --> outside tools (batched) --> link
///
/// A site, an export, a test run and the list of samples are each made from this.
package struct CheckedBook: Sendable {
    package private(set) var report = Report()
    /// The chapters of all languages.
    private(set) var analysed: AnalysedBook
    let cache: BuildCache?
    let theme: BookTheme
    let contents: Contents
    let languages: LanguageMap
    private(set) var links: LinkedBook
    /// Each is the book in another language. Their findings are in this one's report.
    private(set) var translations: [CheckedBook] = []
    /// The URLs of the whole site. An edit that cannot change them keeps the same object.
    private(set) var site = Lazy { PlannedSite() }
    /// Those about `book.yml` and the book's own patterns.
    let setupFindings: [Diagnostic]
    /// Its place among the arrangements. The original's is 0.
    private let languageIndex: Int

    /// Without `chapters` from earlier in this process, it uses the cache on disk.
    init(_ book: Book, options: BuildOptions, reusing chapters: [AnalysedChapter]?)
        throws(BookError)
    {
        let cache = options.usesCache ? BuildCache(of: book.location) : nil
        let patterns = try BookPatterns(in: book.location)
        // The other cores have nothing to do until the cache is loaded.
        _ = options.workers.start { book.summary.value }
        let earlier = EarlierRecords<Analysis>(chapters == nil ? cache?.load(.chapters) ?? [] : [])
        let analysed = try AnalysedBook(
            book, patterns: patterns, earlier: earlier, remembered: chapters ?? [], options: options
        )
        let saving = options.workers.start {
            guard chapters == nil, options.writesCache else { return }
            let latest = analysed.chapters.map(\.analysis)
            if earlier.lack(anyOf: latest) { cache?.save(.chapters, latest) }
        }
        defer { _ = saving.value }
        let checks = book.settings.checks
        try self.init(
            linking: analysed, cache: cache,
            setupFindings: patterns.findings + patterns.exampleFindings(under: checks)
                + FrontEnds.installed.faults(in: checks, rule: .settings))
    }

    private init(linking analysed: AnalysedBook, cache: BuildCache?, setupFindings: [Diagnostic])
        throws(BookError)
    {
        let languages = LanguageMap(analysed.arrangements)
        var books: [CheckedBook] = []
        for index in analysed.arrangements.indices {
            books.append(
                try CheckedBook(
                    analysed, languageIndex: index, languages: languages, cache: cache,
                    setupFindings: setupFindings))
        }
        self = books.removeFirst()
        translations = books
        site = Lazy { [self] in PlannedSite(of: self) }
        report = Report(of: self)
    }

    private init(
        _ analysed: AnalysedBook, languageIndex: Int, languages: LanguageMap, cache: BuildCache?,
        setupFindings: [Diagnostic]
    ) throws(BookError) {
        (self.analysed, self.languageIndex, self.languages) = (analysed, languageIndex, languages)
        (self.cache, self.setupFindings) = (cache, setupFindings)
        let arrangement = analysed.arrangements[languageIndex]
        theme = try BookTheme(of: arrangement.book)
        contents = Contents(
            arrangement.order, chapters: arrangement.chapters,
            bookTitle: arrangement.book.settings.title)
        links = LinkedBook(arrangement, pages: contents.pages, languages: languages)
    }

    /// The book after the text of some files has changed, and nothing else has.
    ///
    /// Most edits change neither the order of the chapters nor the files of the site. Then only the
    /// links from and to the edited chapters are resolved again.
    func applyingEdits(to files: Set<String>) throws(BookError) -> CheckedBook {
        var analysed = analysed
        let keepsOrder = try analysed.analyseReaders(of: files)
        var books = keepsOrder ? inEachLanguage.compactMap { $0.keepingLayout(analysed) } : []
        guard books.count == analysed.arrangements.count else {
            return try CheckedBook(linking: analysed, cache: cache, setupFindings: setupFindings)
        }
        var edited = books.removeFirst()
        edited.translations = books
        // The plan's findings have positions, which the edit may have moved.
        if !site.value.plan.findings.isEmpty {
            edited.site = Lazy { PlannedSite() }
            edited.site = Lazy { [edited] in PlannedSite(of: edited) }
        }
        edited.report = Report(of: edited)
        return edited
    }

    private func keepingLayout(_ analysed: AnalysedBook) -> CheckedBook? {
        var edited = self
        edited.analysed = analysed
        return edited.links.update(from: arrangement, to: edited.arrangement) ? edited : nil
    }

    package var book: Book { analysed.arrangements[languageIndex].book }
    var arrangement: Arrangement { analysed.arrangements[languageIndex] }
    var chapters: [AnalysedChapter] { analysed.arrangements[languageIndex].chapters }
    var patterns: BookPatterns { analysed.patterns }
    var options: BuildOptions { analysed.options }

    /// The book in each of its languages, the original first.
    var inEachLanguage: [CheckedBook] { [self] + translations }

    /// The pages that are written in its own language. If one file of the book was named, only that
    /// file's.
    var ownPages: [Contents.Page] {
        let (book, chapters) = (book, chapters)
        if book.location.focus != nil {
            let reported = Set(arrangement.reported.map(\.file))
            return contents.pages.filter { reported.contains(chapters[$0.chapter].file) }
        }
        return book.isTranslation
            ? contents.pages.filter { book.isOwn(chapters[$0.chapter].file) } : contents.pages
    }

    /// The book in one of its languages, with the findings of all of them.
    package func inLanguage(_ tag: String) throws(BookError) -> CheckedBook {
        let tags = inEachLanguage.map(\.book.settings.language)
        let wanted = tag.lowercased().replacing("_", with: "-")
        guard let index = tags.firstIndex(where: { $0.lowercased() == wanted }) else {
            throw BookError("the book is not in '\(tag)', but in \(tags.listed())")
        }
        var chosen = inEachLanguage[index]
        chosen.report = report
        return chosen
    }
}
