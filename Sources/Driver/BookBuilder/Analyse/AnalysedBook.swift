import BookModel

/// The chapters of a book and of its translations, checked, put in order, and with the work of
/// outside programs.
struct AnalysedBook {
    /// The original first.
    private(set) var arrangements: [Arrangement] = []
    private(set) var warnings: [Diagnostic] = []
    /// Leaves the analyses for the next build.
    let keep: @Sendable () -> Void

    init(
        _ book: Book, patterns: BookPatterns, cache: BuildCache?, options: BuildOptions,
        decorates: Bool
    )
        throws(BookError)
    {
        var translations: [Book] = []
        for translation in book.settings.translations where book.location.onlyChapter == nil {
            translations.append(try Book(translating: book, as: translation))
        }
        // The other cores have nothing to do until the cache is loaded.
        _ = options.workers.start { book.summary.value }
        let tools = OutsideTools(workers: options.workers)
        let analyser = ChapterAnalyser(book: book, patterns: patterns, tools: tools)
        let earlier = EarlierRecords(.chapters, disk: cache, memory: options.memory?.chapters)
        var chapters = options.inParallel("Checking", Self.families(in: [book] + translations)) {
            files in
            analyser.analyse(files, earlier: earlier)
        }.flatMap { $0 }
        let places = Dictionary(chapters.enumerated().lazy.map { ($1.file, $0) }) { first, _ in
            first
        }
        func chapter(_ file: String) -> AnalysedChapter { chapters[places[file, default: 0]] }

        let original = Arrangement(of: book.chapterFiles.map(chapter), in: book, options: options)
        let order = original.order
        guard !order.checked.isEmpty || !order.findings.isEmpty else {
            let cause =
                order.unlisted.isEmpty ? "every chapter is a draft" : "none of them is listed"
            throw BookError(
                "there are no chapters to publish: \(cause)",
                findings: order.unlisted.map(\.finding))
        }
        arrangements =
            [original]
            + translations.map {
                Arrangement(
                    of: $0.chapterFiles.map(chapter), in: $0, original: original, options: options)
            }

        let jobs = decorates ? arrangements.flatMap(\.reported).flatMap(\.jobs) : []
        let outcomes: OutsideTools.Outcomes
        (outcomes, warnings) = tools.run(jobs, progress: options.progress)
        chapters = chapters.map { $0.settled(with: outcomes) }
        if !translations.isEmpty {
            chapters = options.inParallel("Comparing", chapters) { $0.withShapes }
        }
        keep = { [chapters] in earlier.replace(with: chapters.map(\.analysis)) }
        for index in arrangements.indices { arrangements[index].update(from: chapter) }
    }

    /// The files of each chapter, in all the languages that have it.
    private static func families(in books: [Book]) -> [[(file: String, book: Book)]] {
        var families = books[0].chapterFiles.map { [(file: $0, book: books[0])] }
        guard books.count > 1 else { return families }
        var places = Dictionary(books[0].chapterFiles.enumerated().map { ($1, $0) }) { first, _ in
            first
        }
        for book in books.dropFirst() {
            for file in book.chapterFiles {
                let original = book.location.original(of: file)
                if places[original] == nil {
                    places[original] = families.count
                    families.append([])
                }
                families[places[original, default: 0]].append((file, book))
            }
        }
        return families
    }
}
