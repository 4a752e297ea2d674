import BookModel
import Host
import MarkdownLoader
import SampleReader

/// The bytes that a chapter is made from, read once, so that a save in the middle of a build cannot
/// give a page one version's text and another's colours.
struct ChapterSource: Sendable {
    /// A chapter with its samples read. It is cheap to make again, so no phase keeps one.
    struct Loaded {
        var chapter: Chapter
        var samples: [CodeSample]
        var checks: CheckSettings
    }

    let file: String
    private let book: Book
    private let own: SharedIncludes.File
    /// Every file that an include asked for, found or not.
    private var includes: [String: SharedIncludes.File] = [:]

    /// Once a load has found no unlabelled fence to be code, the next need not guess again.
    private var needsGuess = true

    init(_ file: String, in book: Book) {
        self.file = file
        self.book = book
        own = SharedIncludes.File(reading: file, in: book.location)
    }

    var pathInContent: String { book.location.pathInContent(file) ?? file }
    var includedFiles: [String] { includes.keys.sorted() }

    var hash: ContentHash {
        ContentHash { packer in
            for (file, content) in [(file, own)] + includes.sorted(by: { $0.key < $1.key }) {
                packer.add(file)
                packer.add(content.hash)
            }
        }
    }

    @discardableResult
    mutating func include(_ path: String) -> Result<[UInt8], AccessFailure> {
        let included = book.includes[path]
        includes[path] = included
        return included.bytes
    }

    mutating func load() -> (loaded: Loaded?, findings: [Diagnostic]) {
        let format = MarkdownFormat(
            dialect: .book(rawHTML: book.settings.rawHTML), options: ProseOptions(book.settings),
            cache: book.includes.shelf)
        let (chapter, findings) = format.load(file) { $0 == file ? own.bytes : include($0) }
        guard let chapter else { return (nil, findings) }
        let checks = book.settings.checks.overridden(by: chapter.frontMatter.checks)
        var reading = checks
        if !needsGuess, checks.unlabelled != .swift { reading.unlabelled = .text }
        let read = SampleReader.read(chapter.codeBlocks, checks: reading, frontEnds: .installed)
        needsGuess = read.samples.contains(where: \.isLanguageGuessed)
        return (
            Loaded(chapter: chapter, samples: read.samples, checks: checks),
            findings + read.findings
        )
    }

    /// For the phases after analysis, which has already reported what loading finds.
    func reload() -> Loaded? {
        var source = self
        return source.load().loaded
    }
}
