import BookModel

/// The chapters of a book and of its translations: checked, put in order, and with the answers of
/// outside programs.
struct AnalysedBook: Sendable {
    let patterns: BookPatterns
    let options: BuildOptions
    /// One for each language, the original first.
    private(set) var arrangements: [Arrangement] = []
    /// Those of all languages, published or not.
    private(set) var chapters: [AnalysedChapter]
    /// For the outside programs that could not be run.
    private(set) var warnings: [Diagnostic] = []
    private let books: [Book]
    private let tools: OutsideTools
    private let analyser: ChapterAnalyser

    init(
        _ book: Book, patterns: BookPatterns, earlier: EarlierRecords<Analysis>,
        remembered: [AnalysedChapter], options: BuildOptions
    ) throws(BookError) {
        var books = [book]
        for translation in book.settings.translations where book.location.onlyChapter == nil {
            books.append(try Book(translating: book, as: translation))
        }
        (self.books, self.patterns, self.options) = (books, patterns, options)
        tools = OutsideTools(workers: options.workers)
        let analyser = ChapterAnalyser(book: book, patterns: patterns, tools: tools)
        self.analyser = analyser
        let remembered = Self.byFile(remembered)
        chapters = options.inParallel("Checking", Self.translationGroups(in: books)) { files in
            options.isCancelled()
                ? [] : analyser.analyse(files, earlier: earlier, remembered: remembered)
        }.flatMap { $0 }
        guard !options.isCancelled() else { throw BookError("the check was cancelled") }
        try arrange()
        runTools()
    }

    /// Analyses the chapters that read any of `files` again. Returns whether they all keep their
    /// places in the book, in which case the order was not worked out again.
    mutating func analyseReaders(of files: Set<String>) throws(BookError) -> Bool {
        let old = chapters.filter { chapter in
            files.contains { $0 == chapter.file || chapter.summary.dependencies.contain($0) }
        }
        let new = options.inParallel("Checking", old) { [analyser] in analyser.analyseAgain($0) }
        replace(new)
        let keepsOrder = zip(old, new).allSatisfy { $0.summary.placement == $1.summary.placement }
        if !keepsOrder { try arrange() }
        runTools()
        return keepsOrder
    }

    private mutating func arrange() throws(BookError) {
        let byFile = Self.byFile(chapters)
        func ownChapters(of book: Book) -> [AnalysedChapter] {
            book.chapterFiles.compactMap { byFile[$0] }
        }
        let original = Arrangement(of: ownChapters(of: books[0]), in: books[0], options: options)
        let order = original.order
        guard !order.checked.isEmpty || !order.findings.isEmpty else {
            let cause =
                order.unlisted.isEmpty ? "every chapter is a draft" : "none of them is listed"
            throw BookError(
                "there are no chapters to publish: \(cause)",
                findings: order.unlisted.map(\.finding))
        }
        let translations = books.dropFirst().map {
            Arrangement(of: ownChapters(of: $0), in: $0, original: original, options: options)
        }
        arrangements = [original] + translations
    }

    private mutating func runTools() {
        let hasTranslations = books.count > 1
        let jobs = arrangements.flatMap(\.reported).flatMap(\.jobs).filter { job in
            switch options.tools {
            case .all: true
            // A translation's samples are compared by their tokens.
            case .forFindings:
                job.readsAuthorsText || (hasTranslations && job.request is HighlightRequest)
            case .none: false
            }
        }
        let outcomes: OutsideTools.Outcomes
        (outcomes, warnings) = tools.run(jobs, progress: options.progress)
        replace(chapters.compactMap { $0.adding(outcomes) })
        guard hasTranslations else { return }
        replace(options.inParallel("Comparing", chapters.filter(\.needsShapes)) { $0.withShapes })
    }

    private mutating func replace(_ changed: [AnalysedChapter]) {
        guard !changed.isEmpty else { return }
        let byFile = Self.byFile(changed)
        for index in chapters.indices {
            if let chapter = byFile[chapters[index].file] { chapters[index] = chapter }
        }
        for index in arrangements.indices { arrangements[index].replaceChapters(with: byFile) }
    }

    private static func byFile(_ chapters: [AnalysedChapter]) -> [String: AnalysedChapter] {
        Dictionary(chapters.lazy.map { ($0.file, $0) }) { first, _ in first }
    }

    /// The files of each chapter, in all the languages that have it.
    private static func translationGroups(in books: [Book]) -> [[ChapterSource]] {
        var groups = books[0].chapterFiles.map { [ChapterSource($0, in: books[0])] }
        guard books.count > 1 else { return groups }
        var places = Dictionary(zip(books[0].chapterFiles, 0...)) { first, _ in first }
        for book in books.dropFirst() {
            for file in book.chapterFiles {
                let original = book.location.original(of: file)
                if places[original] == nil {
                    places[original] = groups.count
                    groups.append([])
                }
                groups[places[original, default: 0]].append(ChapterSource(file, in: book))
            }
        }
        return groups
    }
}
