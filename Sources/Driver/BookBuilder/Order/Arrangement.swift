import BookModel

/// The chapters of a book in one language, in their order. In a translation, the original takes the
/// place of each missing chapter.
struct Arrangement: Sendable {
    let book: Book
    private(set) var chapters: [AnalysedChapter]
    /// In a translation, what each chapter translates or is. The first ones are in the original's
    /// places.
    private(set) var originals: [AnalysedChapter] = []
    let finder: ChapterFinder
    let drafts: Drafts
    let order: ReadingOrder

    init(of chapters: [AnalysedChapter], in book: Book, options: BuildOptions) {
        (self.book, self.chapters) = (book, chapters)
        finder = ChapterFinder(chapters, in: book.location)
        drafts = Drafts(among: chapters, in: book, includesDrafts: options.includesDrafts)
        order = ReadingOrder(of: chapters, in: book, finder: finder, drafts: drafts)
    }

    init(
        of translated: [AnalysedChapter], in book: Book, original: Arrangement,
        options: BuildOptions
    ) {
        (self.book, originals, chapters) = (book, original.chapters, original.chapters)
        let drafts = Drafts(
            among: translated, in: book, includesDrafts: options.includesDrafts,
            original: original.drafts)
        self.drafts = drafts
        for chapter in translated
        where drafts.hold(on: chapter) == nil || chapter.file == book.location.focus {
            guard let index = original.finder.chapter(at: book.location.original(of: chapter.file))
            else {
                chapters.append(chapter)
                continue
            }
            let chapter = chapter.inPlace(of: originals[index])
            // One that cannot be loaded is still reported, and a second of one name still clashes.
            if chapter.summary.isLoaded, !book.isOwn(chapters[index].file) {
                chapters[index] = chapter
            } else {
                chapters.append(chapter)
            }
        }
        finder = ChapterFinder(chapters, in: book.location)
        order = ReadingOrder(
            of: chapters, in: book, finder: finder, drafts: drafts,
            alsoPublishing: Set(original.order.urls.keys))
    }

    /// Those whose findings count here.
    var checked: [AnalysedChapter] {
        order.checked.map { chapters[$0] }.filter { book.isOwn($0.file) }
    }

    /// Those of them that are reported on: all, or the file in focus, or the chapters that it is a
    /// part of.
    var reported: [AnalysedChapter] {
        guard let focus = book.location.focus else { return checked }
        let own = checked.filter { $0.file == focus }
        return own.isEmpty ? checked.filter { $0.summary.includedFiles.contains(focus) } : own
    }

    /// Takes new versions of chapters, by file, and keeps the order.
    mutating func replaceChapters(with changed: [String: AnalysedChapter]) {
        originals = originals.map { changed[$0.file] ?? $0 }
        for index in chapters.indices {
            guard let chapter = changed[chapters[index].file] else { continue }
            chapters[index] =
                index < originals.count ? chapter.inPlace(of: originals[index]) : chapter
        }
    }
}

extension AnalysedChapter {
    /// A translation takes its order, URL and topics from the original, unless it has its own.
    fileprivate func inPlace(of original: AnalysedChapter) -> AnalysedChapter {
        guard file != original.file else { return self }
        var placed = summary
        placed.order = summary.order ?? original.summary.order
        if !summary.choseURL { placed.url = original.summary.url }
        if summary.topics.isEmpty { placed.topics = original.summary.topics }
        return AnalysedChapter(
            source: source, analysis: analysis, summary: placed, jobs: jobs, finalKey: finalKey,
            needsShapes: needsShapes)
    }
}
