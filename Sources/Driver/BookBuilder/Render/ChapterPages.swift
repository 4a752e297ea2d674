import BookModel
import HTMLRenderer
import Host
import SearchIndex

/// Renders the pages of one language's chapters, each from its chapter, its context and the
/// renderer.
struct ChapterPages: Sendable {
    let book: CheckedBook
    let renderer: SiteRenderer
    /// The hash of what the renderer was made from.
    let rendererKey: ContentHash

    init(of book: CheckedBook) {
        self.book = book
        renderer = SiteRenderer(theme: book.theme.theme, book: book.info)
        rendererKey = ContentHash { [info = renderer.book] packer in
            packer.add(book.theme.hash)
            packer.add(json: info)
        }
    }

    /// Throws a `Diagnostic` for a fault in a template.
    func write(page index: Int, to pages: WrittenPages) throws -> WrittenPages.Record? {
        let chapter = book.chapters[book.contents.pages[index].chapter]
        let context = book.context(ofPage: index)
        let moves = book.links.movedSections[context.url] ?? []
        let key = ContentHash { packer in
            packer.add([rendererKey, chapter.analysis.key])
            packer.add(context)
            packer.add(json: moves.isEmpty ? nil : moves)
        }
        if let record = pages.record(at: placed(context.url), for: key) { return record }

        guard let content = chapter.content(titled: context.title) else { return nil }
        let entry = SearchIndex.entry(for: content, title: context.title, url: context.url)
        let page = try renderer.chapter(content, in: context, movedSections: moves)
        return try pages.write(
            [page, entry.excerpts].map(placed), for: key, postings: entry.postings)
    }

    func searchIndex(of records: [WrittenPages.Record]) -> [SiteFile] {
        let chapters = records.map {
            (Path.below(renderer.book.folder, $0.name) ?? $0.name, $0.postings)
        }
        return SearchIndex.files(
            for: chapters, language: renderer.book.language, workers: book.options.workers
        ).map(
            placed)
    }

    /// A language's URLs start at its own folder. This gives one from the site's root.
    func placed(_ url: String) -> String {
        Path.join(renderer.book.folder, url)
    }

    func placed(_ file: SiteFile) -> SiteFile {
        SiteFile(url: placed(file.url), bytes: file.bytes)
    }

    func placed(_ file: PlannedFile) -> PlannedFile {
        PlannedFile(url: placed(file.url), key: file.key) { placed(try file.make()) }
    }
}
