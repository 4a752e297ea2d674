import BookModel

/// The book's contents, numbered, and the place of each page in them.
struct Contents: Sendable {
    struct Page: Sendable {
        /// An index into the analysed chapters.
        var chapter: Int
        var url: String
        var title: String
        /// Its line in the contents, without children. The title there may be a shorter label.
        var entry: ContentsEntry
        var part: String?
        /// The indices that lead to its entry. Empty for a page that is not listed.
        var trail: [Int]
    }

    /// A book with more entries than this has only a neighbourhood of them on each page.
    private static let entriesOnEveryPage = 100
    private static let neighboursOnEachSide = 6

    private(set) var entries: [ContentsEntry] = []
    /// In reading order, and then those that are not listed.
    private(set) var pages: [Page] = []
    /// What gives the order, unless the folders do.
    let listName: String?
    private var entryCount = 0

    init(_ order: ReadingOrder, chapters: [AnalysedChapter], bookTitle: String?) {
        listName = order.listName
        var part: String?
        func title(of chapter: Int, at url: String, label: String = "") -> String {
            [chapters[chapter].summary.title, label].lazy.compactMap { $0 }.first { !$0.isEmpty }
                ?? Self.title(forPageAt: url, bookTitle: bookTitle)
        }
        func makeEntries(_ lines: [ListedChapter], trail: [Int], parentNumber: String?)
            -> [ContentsEntry]
        {
            var count = 0
            return lines.enumerated().map { position, line in
                var entry = ContentsEntry(kind: line.kind, title: line.label)
                entry.externalURL = line.url
                entryCount += 1
                if line.isNumbered {
                    count += 1
                    entry.number = parentNumber.map { "\($0).\(count)" } ?? String(count)
                }
                if line.kind == .part || line.kind == .separator {
                    part = line.kind == .part ? line.label : nil
                }
                if let chapter = line.chapter, let url = order.urls[chapter] {
                    let title = title(of: chapter, at: url, label: line.label)
                    entry.url = url
                    if entry.title.isEmpty { entry.title = chapters[chapter].summary.label ?? "" }
                    if entry.title.isEmpty { entry.title = title }
                    pages.append(
                        Page(
                            chapter: chapter, url: url, title: title, entry: entry, part: part,
                            trail: trail + [position]))
                }
                entry.children = makeEntries(
                    line.children, trail: trail + [position], parentNumber: entry.number)
                return entry
            }
        }
        entries = makeEntries(order.lines, trail: [], parentNumber: nil)
        for chapter in order.extras {
            guard let url = order.urls[chapter] else { continue }
            let entry = ContentsEntry(kind: .chapter, title: title(of: chapter, at: url), url: url)
            pages.append(
                Page(chapter: chapter, url: url, title: entry.title, entry: entry, trail: []))
        }
    }

    var fitsOnEveryPage: Bool { entryCount <= Self.entriesOnEveryPage }
    var home: Page? { pages.first { $0.url == SiteURL.home } }

    /// The entries near the one at `trail`, and near each of its ancestors.
    func neighbourhood(of trail: [Int]) -> [ContentsEntry] {
        fitsOnEveryPage ? entries : Self.neighbourhood(of: trail[...], in: entries)
    }

    private static func neighbourhood(of trail: ArraySlice<Int>, in siblings: [ContentsEntry])
        -> [ContentsEntry]
    {
        let centre = trail.first ?? 0
        let near = (centre - neighboursOnEachSide..<centre + neighboursOnEachSide + 1).clamped(
            to: siblings.indices)
        return near.map { index in
            var entry = siblings[index]
            entry.children =
                index == trail.first ? neighbourhood(of: trail.dropFirst(), in: entry.children) : []
            return entry
        }
    }

    /// The name of the book's own folder is never used: the same book must give the same pages
    /// wherever it is.
    private static func title(forPageAt url: String, bookTitle: String?) -> String {
        guard url != SiteURL.home else { return bookTitle ?? "Introduction" }
        let isIndex = ChapterName.isIndex(url)
        return ChapterName.readable(
            isIndex ? Path.name(of: Path.folder(of: url)) : ChapterName.stem(of: url))
    }
}
