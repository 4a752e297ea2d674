import BookModel
import SearchIndex

/// Decides which page or file gets each URL of a site, in all its languages.
struct PlannedSite: Sendable {
    private(set) var plan = SitePlan()
    /// The copies of the author's files, and the redirects.
    private(set) var files: [PlannedFile] = []
    /// The URLs of the chapters' Markdown copies. A copy is left out if another file has its URL.
    private(set) var markdownCopies: Set<String> = []
    /// For each of the generated files, in order, whether its URL was free.
    private var hasRoom: [Bool] = []

    init() {}

    init(of book: CheckedBook) {
        let parts = book.inEachLanguage.map(ChapterPages.init)
        for part in parts {
            let chapters = part.book.chapters
            for page in part.book.contents.pages {
                _ = plan.add(
                    part.placed(page.url), for: SourceSpan(file: chapters[page.chapter].file))
                _ = plan.offer(part.placed(SearchIndex.excerptsURL(for: page.url)))
            }
        }
        var copied: Set<CopiedFile> = []
        for part in parts {
            for (var copy, span) in part.book.links.copies {
                copy.url = part.placed(copy.url)
                guard copied.insert(copy).inserted, plan.add(copy.url, for: span) else { continue }
                files.append(PlannedFile(copying: copy, askedAt: span, in: book.book.location))
            }
        }
        for part in parts {
            for redirect in part.book.links.redirects
            where plan.add(part.placed(redirect.url), for: redirect.span) {
                let file = PlannedFile(url: redirect.url) { [renderer = part.renderer] in
                    try renderer.redirect(from: redirect.url, moves: redirect.moves)
                }
                files.append(part.placed(file))
            }
        }
        hasRoom = Self.allGeneratedFiles(parts).map { plan.offer($0.url) }
        for part in parts where part.renderer.book.hasMarkdownCopies {
            let urls = part.book.contents.pages.map {
                part.placed(SiteURL.markdownCopy(of: $0.url))
            }
            markdownCopies.formUnion(urls.filter { plan.takeIfFree($0) })
        }
    }

    /// The files that are made from the whole book. Their text may change while the plan stays.
    func generatedFiles(_ parts: [ChapterPages]) -> [PlannedFile] {
        zip(Self.allGeneratedFiles(parts), hasRoom).filter(\.1).map(\.0)
    }

    private static func allGeneratedFiles(_ parts: [ChapterPages]) -> [PlannedFile] {
        parts.flatMap { GeneratedPages(beside: $0).files.map($0.placed) }
    }
}
