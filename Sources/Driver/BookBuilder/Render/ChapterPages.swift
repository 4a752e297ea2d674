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
    func write(page index: Int, to pages: WrittenPages, markdownCopies: Set<String>) throws
        -> WrittenPages.Record?
    {
        let chapter = book.chapters[book.contents.pages[index].chapter]
        let context = book.context(ofPage: index)
        let moves = book.links.movedSections[context.url] ?? []
        let hasCopy = markdownCopies.contains(placed(SiteURL.markdownCopy(of: context.url)))
        let key = ContentHash { packer in
            packer.add(hasCopy)
            packer.add([rendererKey, chapter.analysis.key])
            packer.add(context)
            packer.add(json: moves.isEmpty ? nil : moves)
        }
        if let record = pages.record(at: placed(context.url), for: key) { return record }

        guard let content = chapter.content(titled: context.title) else { return nil }
        let entry = SearchIndex.entry(for: content, title: context.title, url: context.url)
        let page = try renderer.chapter(content, in: context, movedSections: moves)
        let copy =
            hasCopy
            ? MarkdownWriter.copy(of: content, in: context, words: renderer.theme.words) : nil
        let files = [page, entry.excerpts, copy?.file].compactMap { $0.map(placed) }
        var record = try pages.write(files, for: key, postings: entry.postings)
        record.markdownLinks = copy?.links.flatMap { [$0.lowerBound, $0.upperBound] }
        return record
    }

    /// A chapter's part of `llms-full.txt`. It is made from the copy in the output folder, so that
    /// the chapter need not be loaded again.
    func partOfFullText(for record: WrittenPages.Record, in folder: String) -> [UInt8] {
        let info = renderer.book
        guard let ends = record.markdownLinks, let url = record.urls.last,
            let bytes = try? Disk.read(folder + "/" + url), ContentHash(bytes) == record.hashes.last
        else { return [] }
        let file = SiteFile(url: Path.below(info.folder, url) ?? url, bytes: bytes)
        let links = stride(from: 0, to: ends.count, by: 2).map { ends[$0]..<ends[$0 + 1] }
        return MarkdownCopy(file: file, links: links).partOfFullText(in: info)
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
