import BookModel
import Mustache

/// Puts a book's pages through its theme. What the templates are given is listed in
/// docs/templates.md.
package struct SiteRenderer: Sendable {
    package let theme: Theme
    package let book: BookInfo
    private let bookData: MustacheValue
    private let wordsData: MustacheValue

    package init(theme: Theme, book: BookInfo) {
        self.theme = theme
        self.book = book
        bookData = MustacheValue(book, isRightToLeft: theme.isRightToLeft)
        wordsData = .object(theme.words.all.mapValues(MustacheValue.string))
    }

    /// At `index.html` it also serves as the cover.
    package func chapter(
        _ content: ChapterContent, in page: PageContext, movedSections: [PageMove] = []
    )
        throws(Diagnostic) -> SiteFile
    {
        var options = ContentOptions(medium: .browser, linksToCatalogue: book.hasCatalogue)
        options.linksToKey = book.hasKey
        if let root = book.fixedRoot(ofPageAt: page.url) {
            options.href = { [url = page.url] target in
                Href.relative(to: target, from: url).map { $0.hasPrefix("#") ? $0 : root + $0 }
            }
        }
        var html = ContentWriter.chapter(content, in: page, options: options, words: theme.words)
        var data = PageData(page, book: book, words: theme.words)
        data.setLanguage(of: content.chapter, at: page, in: book)
        if !movedSections.isEmpty {
            // Part of the content, so that a book's own templates need not know of it.
            data["sections"] = Self.sections(among: movedSections, from: page.url)
            html.body += String(
                decoding: try render("partials/moved-sections", data).bytes, as: UTF8.self)
        }
        data.add(content.chapter, as: html)
        if book.hasMarkdownCopies, page.url != SiteURL.key {
            data["markdown"] = .string(Href.path(SiteURL.markdownCopy(of: page.url)))
        }
        if page.url == SiteURL.home, book.pagesHoldAllContents {
            data.addParts(of: page.neighbourhood)
        }
        return try render("chapter", data)
    }

    /// The home page of a book that has none.
    package func cover(contents: [ContentsEntry], in page: PageContext) throws(Diagnostic)
        -> SiteFile
    {
        var data = generatedPage(page, title: book.title)
        data["content"] = .string(ContentsList.html(of: contents, root: data.root))
        return try render("cover", data)
    }

    package func contents(_ contents: [ContentsEntry], in page: PageContext) throws(Diagnostic)
        -> SiteFile
    {
        var data = generatedPage(page, title: theme.words["contents"])
        data["content"] = .string(ContentsList.html(of: contents, root: data.root))
        return try render("contents", data)
    }

    package func catalogue(_ entries: [CatalogueEntry], in page: PageContext) throws(Diagnostic)
        -> SiteFile
    {
        var data = generatedPage(page, title: theme.words["catalogue"])
        data.addCatalogue(entries, words: theme.words)
        return try render("catalogue", data)
    }

    package func typeIndex(_ entries: [IndexEntry], in page: PageContext) throws(Diagnostic)
        -> SiteFile
    {
        var data = generatedPage(page, title: theme.words["type-index"])
        data.addIndex(entries, as: "types")
        return try render("types", data)
    }

    package func subjectIndex(_ entries: [IndexEntry], in page: PageContext) throws(Diagnostic)
        -> SiteFile
    {
        var data = generatedPage(page, title: theme.words["subject-index"])
        data.addIndex(entries, as: "subjects")
        return try render("subjects", data)
    }

    package func key(_ content: ChapterContent, in page: PageContext) throws(Diagnostic) -> SiteFile
    {
        var page = page
        page.title = theme.words["key"]
        return try chapter(content, in: page)
    }

    /// A host shows it at any URL, so its links alone start from the base URL's path.
    package func notFound() throws(Diagnostic) -> SiteFile {
        let page = PageContext(url: SiteURL.notFound, title: theme.words["not-found"])
        var data = PageData(page, book: book, words: theme.words)
        data["root"] = .string(book.basePath)
        data["url"] = .null
        return try render("not-found", data)
    }

    /// Where only sections have a move, the rest of the page follows the first of them.
    package func redirect(from url: String, moves: [PageMove]) throws(Diagnostic) -> SiteFile {
        let whole = moves.first { $0.fragment == nil } ?? moves.first
        var data = PageData(
            PageContext(url: url, title: theme.words["moved"]), book: book, words: theme.words)
        data["target"] = whole.map { Self.href(of: $0, from: url) } ?? .null
        data["sections"] = Self.sections(among: moves, from: url)
        data["url"] =
            if case .page(let page, _, _) = whole?.target { MustacheValue(book.url(of: page)) } else
            { .null }
        return try render("redirect", data)
    }

    /// The whole contents, for the pages of a large book to load when a reader asks.
    package func contentsScript(_ contents: [ContentsEntry]) -> SiteFile {
        SiteFile(url: SiteURL.contentsScript, text: ContentsList.script(of: contents))
    }

    private static func href(of move: PageMove, from url: String) -> MustacheValue {
        .string(
            move.target.flatMap { Href.relative(to: $0, from: url) } ?? Href.asWritten(move.url))
    }

    private static func sections(among moves: [PageMove], from url: String) -> MustacheValue {
        .list(
            moves.compactMap { move in
                move.fragment.map { ["id": .string($0), "target": href(of: move, from: url)] }
            })
    }

    private func generatedPage(_ page: PageContext, title: String) -> PageData {
        var page = page
        page.title = title
        return PageData(page, book: book, words: theme.words)
    }

    private func render(_ template: String, _ page: PageData) throws(Diagnostic) -> SiteFile {
        let data: MustacheValue = [
            "book": bookData, "page": .object(page.members), "words": wordsData,
        ]
        return SiteFile(url: page.url, bytes: try theme.templates.render(template, with: data))
    }
}
