import BookModel

/// The order that DocC's `## Topics` lists give. A line that names nothing is a link too, and is
/// reported as one.
struct TopicsOrder {
    /// The page whose list reaches the rest.
    let root: Int
    private(set) var lines: [ListedChapter] = []
    private var placed: Set<Int> = []
    private let chapters: [AnalysedChapter]
    private let finder: ChapterFinder

    init?(_ chapters: [AnalysedChapter], finder: ChapterFinder) {
        self.chapters = chapters
        self.finder = finder
        let listers = chapters.indices.filter { !chapters[$0].summary.topics.isEmpty }
        let listed = Set(
            listers.flatMap { lister in
                chapters[lister].summary.topics.compactMap {
                    Self.chapter(of: $0, in: chapters[lister].file, finder)
                }
            })
        func rank(_ index: Int) -> (Int, Int, Int) {
            (
                listed.contains(index) ? 1 : 0, Path.names(in: chapters[index].file).count,
                -chapters[index].summary.topics.count
            )
        }
        guard !listed.isEmpty, let root = listers.min(by: { rank($0) < rank($1) }) else {
            return nil
        }
        self.root = root
        placed = [root]
        lines = [ListedChapter(kind: .chapter, chapter: root)] + topics(of: root, depth: 0)
    }

    /// DocC lets several lists name one page; the first keeps it. Only the root's groups become
    /// parts.
    private mutating func topics(of lister: Int, depth: Int) -> [ListedChapter] {
        guard depth < Limits.nesting else { return [] }
        let own = chapters[lister].summary.topics.compactMap { entry -> ListedChapter? in
            if entry.kind == .part {
                return depth == 0 ? ListedChapter(kind: .part, label: entry.label) : nil
            }
            guard let chapter = Self.chapter(of: entry, in: chapters[lister].file, finder),
                placed.insert(chapter).inserted
            else { return nil }
            return ListedChapter(kind: .chapter, chapter: chapter, isNumbered: true)
        }
        return own.map { line in
            var parent = line
            parent.children = line.chapter.map { topics(of: $0, depth: depth + 1) } ?? []
            return parent
        }
    }

    private static func chapter(of entry: OutlineEntry, in file: String, _ finder: ChapterFinder)
        -> Int?
    {
        guard case .chapter(let written) = entry.kind else { return nil }
        return finder.chapters(named: Path.name(of: Destination(written).path), near: file).first
    }
}
