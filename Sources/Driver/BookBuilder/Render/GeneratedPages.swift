import BookModel
import HTMLRenderer
import Host

/// The pages and files that are made from the book as a whole.
///
/// It holds only what they are made from, so most edits leave its key alone.
struct GeneratedPages: Sendable {
    private let contents: Contents
    private let pages: [ListedPage]
    /// What the sitemap lists. The original's serves the whole site.
    private let mapped: [ListedPage]?
    private let reference: ReferenceData
    private let renderer: SiteRenderer
    private let key: Lazy<ContentHash>

    init(beside chapters: ChapterPages) {
        let book = chapters.book
        renderer = chapters.renderer
        mapped =
            renderer.book.baseURL == nil || book.book.isTranslation ? nil : book.pagesInEachLanguage
        contents = book.contents
        reference = ReferenceData(of: book)
        let analysed = book.chapters
        pages = book.contents.pages.map { page in
            let chapter = analysed[page.chapter]
            return ListedPage(
                title: page.title, url: page.url, description: chapter.summary.description,
                date: chapter.summary.date, authors: chapter.summary.authors)
        }
        key = Lazy { [pages, reference] in
            ContentHash { packer in
                packer.add([chapters.rendererKey, book.patterns.hash])
                packer.add(book.contents.entries)
                packer.add(pages)
                packer.add(reference)
            }
        }
    }

    var files: [PlannedFile] {
        let (info, entries) = (renderer.book, contents.entries)
        var files = [
            page(SiteURL.home) { try renderer.cover(contents: entries, in: $0) },
            page(SiteURL.contents) { try renderer.contents(entries, in: $0) },
            hostFile(SiteURL.llmsIndex, HostFiles.llmsIndex),
        ]
        if !info.pagesHoldAllContents {
            files.append(
                PlannedFile(url: SiteURL.contentsScript, key: key) {
                    renderer.contentsScript(entries)
                })
        }
        if info.hasCatalogue {
            files.append(
                page(SiteURL.catalogue) { try renderer.catalogue(reference.catalogue, in: $0) })
        }
        if info.hasTypeIndex {
            files.append(
                page(SiteURL.typeIndex) { try renderer.typeIndex(reference.typeIndex, in: $0) })
        }
        if info.hasSubjectIndex {
            files.append(
                page(SiteURL.subjectIndex) {
                    try renderer.subjectIndex(reference.subjectIndex, in: $0)
                })
        }
        if info.hasKey {
            files.append(
                page(SiteURL.key) {
                    try renderer.key(reference.key(in: renderer.theme.words), in: $0)
                })
        }
        if info.hasFeed { files.append(hostFile(SiteURL.feed, HostFiles.feed)) }
        if let mapped {
            files.append(
                PlannedFile(url: SiteURL.sitemap) { HostFiles.sitemap(book: info, pages: mapped) })
        }
        if info.baseURL != nil {
            files.append(PlannedFile(url: SiteURL.notFound) { try renderer.notFound() })
        }
        return renderer.theme.publishedAssets.map(PlannedFile.init) + files
    }

    private func page(_ url: String, _ render: @escaping @Sendable (PageContext) throws -> SiteFile)
        -> PlannedFile
    {
        PlannedFile(url: url, key: key) {
            let first = url == SiteURL.home ? contents.pages.first?.entry : nil
            return try render(
                PageContext(
                    url: url, title: renderer.book.title, next: first,
                    neighbourhood: contents.neighbourhood(of: [])))
        }
    }

    private func hostFile(
        _ url: String, _ make: @escaping @Sendable (BookInfo, [ListedPage]) -> SiteFile
    )
        -> PlannedFile
    {
        PlannedFile(url: url, key: key) { make(renderer.book, pages) }
    }
}

extension CheckedBook {
    /// With URLs from the site's root. A book's own 404 page is not for search engines to list.
    fileprivate var pagesInEachLanguage: [ListedPage] {
        inEachLanguage.flatMap { book in
            book.ownPages.filter { $0.url != SiteURL.notFound }.map {
                ListedPage(title: $0.title, url: Path.join(book.book.siteFolder, $0.url))
            }
        }
    }
}
