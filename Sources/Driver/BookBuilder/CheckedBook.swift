import BookModel

/// A book after the phases that every command shares:
///
///     discover --> analyse (parallel) --> order --> outside tools (batched) --> link
///
/// A site, an export, a test run and the list of samples are each made from this.
package struct CheckedBook: Sendable {
    package let book: Book
    package private(set) var report: Report
    let options: BuildOptions
    let cache: BuildCache?
    let patterns: BookPatterns
    let theme: BookTheme
    let chapters: [AnalysedChapter]
    let contents: Contents
    let links: LinkedBook
    let languages: LanguageMap
    /// The chapters that the command is about, if one file of the book was named.
    private let reportedFiles: Set<String>?
    /// Each is the book in another language. Their findings are in this one's report.
    private(set) var translations: [CheckedBook] = []

    /// Without `decorates`, no outside program is run: testing and listing samples have no use for
    /// them.
    package init(_ book: Book, options: BuildOptions, decorates: Bool = true) throws(BookError) {
        let cache = options.usesCache ? BuildCache(of: book.location) : nil
        let patterns = try BookPatterns(in: book.location)
        let analysed = try AnalysedBook(
            book, patterns: patterns, cache: cache, options: options, decorates: decorates)
        let keeping = options.workers.start(analysed.keep)
        defer { _ = keeping.value }
        try self.init(linking: analysed, patterns: patterns, cache: cache, options: options)
    }

    private init(
        linking analysed: AnalysedBook, patterns: BookPatterns, cache: BuildCache?,
        options: BuildOptions
    )
        throws(BookError)
    {
        let book = analysed.arrangements[0].book
        let languages = LanguageMap(analysed.arrangements)
        var report = Report(rules: book.settings.checks.rules)
        report.add(
            analysed.warnings + patterns.findings
                + patterns.exampleFindings(under: book.settings.checks))
        report.add(FrontEnds.installed.faults(in: book.settings.checks, rule: .settings))
        var books: [CheckedBook] = []
        for arrangement in analysed.arrangements {
            books.append(
                try CheckedBook(
                    arrangement, patterns: patterns, languages: languages, cache: cache,
                    options: options,
                    report: &report))
            if arrangement.book.isTranslation {
                report.compare(arrangement, with: analysed.arrangements[0])
            }
        }
        report.languages = LanguageTally.totals(
            of: analysed.arrangements.flatMap(\.reported).flatMap(\.summary.languages))
        self = books.removeFirst()
        translations = books
        report.keepFocus(of: self)
        report.judgedFiles = judgedFiles()
        self.report = report
    }

    private init(
        _ arrangement: Arrangement, patterns: BookPatterns, languages: LanguageMap,
        cache: BuildCache?,
        options: BuildOptions, report: inout Report
    ) throws(BookError) {
        let (book, order) = (arrangement.book, arrangement.order)
        (self.book, self.options, self.cache, self.patterns, self.languages) = (
            book, options, cache, patterns, languages
        )
        (chapters, self.report) = (arrangement.chapters, Report())
        theme = try BookTheme(of: book)
        reportedFiles = book.location.focus == nil ? nil : Set(arrangement.reported.map(\.file))
        contents = Contents(order, chapters: chapters, bookTitle: book.settings.title)
        links = LinkedBook(
            arrangement, pages: contents.pages, languages: languages, report: &report)
        report.add(
            book.findings + theme.findings + order.findings.filter { book.isOwn($0.span.file) })
        for (index, finding) in order.unlisted where book.isOwn(chapters[index].file) {
            report.add([finding], in: chapters[index].summary)
        }
        for chapter in chapters
        where book.isOwn(chapter.file) && arrangement.drafts.hold(on: chapter) != nil {
            report.add(chapter.summary.publication.fault.map { [$0] } ?? [], in: chapter.summary)
        }
        for summary in arrangement.reported.map(\.summary) {
            report.add(summary.findings, in: summary)
            report.claims += summary.claims
            report.sampleCount += summary.sampleCount
            report.chapterCount += 1
        }
    }

    /// The book in each of its languages, the original first.
    var inEachLanguage: [CheckedBook] { [self] + translations }

    /// The pages that are written in its own language. If one file of the book was named, only that
    /// file's.
    var ownPages: [Contents.Page] {
        if let reportedFiles {
            return contents.pages.filter { reportedFiles.contains(chapters[$0.chapter].file) }
        }
        return book.isTranslation
            ? contents.pages.filter { book.isOwn(chapters[$0.chapter].file) } : contents.pages
    }

    /// The book in one of its languages, with the findings of all of them.
    package func inLanguage(_ tag: String) throws(BookError) -> CheckedBook {
        let tags = inEachLanguage.map(\.book.settings.language)
        guard
            let index = tags.firstIndex(where: {
                $0.lowercased() == tag.lowercased().replacing("_", with: "-")
            })
        else { throw BookError("the book is not in '\(tag)', but in \(tags.listed())") }
        var chosen = inEachLanguage[index]
        chosen.report = report
        return chosen
    }

    /// The folders outside the book that it takes files from, as absolute paths.
    package var outsideFolders: [String] {
        let files = inEachLanguage.flatMap { book in
            book.chapters.map(\.file).filter { $0.hasPrefix("../") }
                + book.chapters.flatMap(\.summary.includedFiles)
                + book.links.copies.map(\.copy.file)
        }
        let paths = Set(files).compactMap { file in
            (try? book.location.confined(file).get()).map(Path.folder)
                ?? (try? book.location.confined(Path.folder(of: file)).get())
        }
        return Set(paths).filter { !Path.isInside($0, book.location.root) }.sorted()
    }
}
