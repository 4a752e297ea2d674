import BookModel
import MarkdownLoader
import SampleReader

/// A chapter's name in its book, from which it can be loaded at any time.
struct ChapterSource: Sendable {
    /// A chapter with its samples read. It is cheap to make again, so no phase keeps one.
    struct Loaded {
        var chapter: Chapter
        var samples: [CodeSample]
        var checks: CheckSettings
        var inputs: ChapterInputs
        var book: Book
    }

    let file: String
    let book: Book
    /// False once a load has found that no unlabelled fence is code. Later loads skip the guess.
    private var needsGuess = true

    init(_ file: String, in book: Book) {
        (self.file, self.book) = (file, book)
    }

    var sourceChapter: SourceChapter? { book.sourceChapter(named: file) }
    /// The Markdown file that gives the chapter its URL and its place. For source files it need not
    /// exist.
    var page: String { sourceChapter?.page ?? file }
    var pathInContent: String { book.location.pathInContent(page) ?? page }

    mutating func load(through inputs: ChapterInputs) -> (loaded: Loaded?, findings: [Diagnostic]) {
        let markdown = MarkdownFormat(
            dialect: .book(rawHTML: book.settings.rawHTML), options: ProseOptions(book.settings),
            cache: book.sources.includeCache, findDeclaration: inputs.declaration)
        let format: any ChapterFormat =
            sourceChapter.map { SourceFormat($0, prose: markdown) } ?? markdown
        let (chapter, findings) = format.load(file, read: inputs.include)
        guard let chapter else { return (nil, findings) }
        let checks = book.settings.checks.overridden(by: chapter.frontMatter.checks)
        var reading = checks
        if !needsGuess, checks.unlabelled != .swift { reading.unlabelled = .text }
        var read = SampleReader.read(chapter.codeBlocks, checks: reading, frontEnds: .installed)
        if book.introducesSourceChapters(file) {
            for index in read.samples.indices { read.samples[index].waivesTitleClaim = true }
        }
        needsGuess = read.samples.contains(where: \.isLanguageGuessed)
        return (
            Loaded(
                chapter: chapter, samples: read.samples, checks: checks, inputs: inputs,
                book: book),
            findings + read.findings
        )
    }

    /// For the phases after analysis, which has already reported what loading finds.
    func reload() -> Loaded? {
        var source = self
        return source.load(through: ChapterInputs(of: file, in: book.sources)).loaded
    }
}
