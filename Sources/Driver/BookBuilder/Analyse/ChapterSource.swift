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
    }

    let file: String
    let book: Book
    /// False once a load has found that no unlabelled fence is code. Later loads skip the guess.
    private var needsGuess = true

    init(_ file: String, in book: Book) {
        (self.file, self.book) = (file, book)
    }

    var pathInContent: String { book.location.pathInContent(file) ?? file }

    mutating func load(through inputs: ChapterInputs) -> (loaded: Loaded?, findings: [Diagnostic]) {
        let format = MarkdownFormat(
            dialect: .book(rawHTML: book.settings.rawHTML), options: ProseOptions(book.settings),
            cache: book.sources.includeCache)
        let (chapter, findings) = format.load(file, read: inputs.include)
        guard let chapter else { return (nil, findings) }
        let checks = book.settings.checks.overridden(by: chapter.frontMatter.checks)
        var reading = checks
        if !needsGuess, checks.unlabelled != .swift { reading.unlabelled = .text }
        let read = SampleReader.read(chapter.codeBlocks, checks: reading, frontEnds: .installed)
        needsGuess = read.samples.contains(where: \.isLanguageGuessed)
        return (
            Loaded(chapter: chapter, samples: read.samples, checks: checks, inputs: inputs),
            findings + read.findings
        )
    }

    /// For the phases after analysis, which has already reported what loading finds.
    func reload() -> Loaded? {
        var source = self
        return source.load(through: ChapterInputs(of: file, in: book.sources)).loaded
    }
}
