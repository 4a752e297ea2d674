import BookModel

@testable import HTMLRenderer

/// Text that breaks out of any context in which it is not escaped.
let hostile = "\"'><script>x()</script>&"
let nowhere = SourceSpan(file: "a.md")

extension Inline {
    static func of(_ kind: Kind) -> Inline { Inline(kind, at: nowhere) }
    static func text(_ text: String) -> Inline { .of(.text(text)) }
}

extension Block {
    static func of(_ kind: Kind) -> Block { Block(kind, at: nowhere) }
    static func paragraph(_ inlines: Inline...) -> Block { .of(.paragraph(inlines)) }

    static func heading(_ level: Int, _ text: String) -> Block {
        .of(.heading(Heading(level: level, content: [.text(text)], id: text.lowercased())))
    }
}

extension CodeSample {
    static func swift(
        _ code: String, hiding hidden: Set<Int> = [],
        _ configure: (inout SampleAttributes) -> Void = { _ in }
    )
        -> CodeSample
    {
        let code = MappedText(code, file: "a.md")
        var attributes = SampleAttributes()
        configure(&attributes)
        let block = CodeBlock(info: MappedText("swift", file: "a.md"), code: code, span: nowhere)
        return CodeSample(
            language: "swift", attributes: attributes, code: code, hiddenLines: hidden, block: block
        )
    }
}

extension ChapterContent {
    init(_ blocks: [Block], footnotes: [[Block]] = []) {
        var chapter = Chapter(file: "a.md")
        chapter.blocks = blocks
        chapter.footnotes = footnotes
        self.init(chapter: chapter)
    }

    init(samples: [CodeSample], tokens: [[Token]] = []) {
        self.init(samples.indices.map { .of(.code($0)) })
        chapter.codeBlocks = samples.map(\.block)
        self.samples = samples
        self.tokens = tokens
    }

    func html(
        _ options: ContentOptions = ContentOptions(medium: .browser),
        targets: [Reference: LinkTarget] = [:]
    )
        -> String
    {
        ContentWriter.chapter(
            self, in: PageContext(url: "part/a.html", title: "A", targets: targets),
            options: options
        ).body
    }
}

extension SiteRenderer {
    init(book: BookInfo = BookInfo(title: "Book"), overrides: [String: String] = [:]) {
        self.init(theme: Theme.load(overrides, language: book.language).theme, book: book)
    }
}

extension Theme {
    static func load(_ overrides: [String: String], language: String = "en") -> (
        theme: Theme, findings: [Diagnostic]
    ) {
        load(
            overrides: overrides.map { ($0.key, Array($0.value.utf8)) }, folder: "templates",
            language: language)
    }
}

extension SiteFile {
    var text: String { String(decoding: bytes, as: UTF8.self) }
}
