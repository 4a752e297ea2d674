import BookModel

/// The order that `SUMMARY.md` gives.
struct SummaryOrder {
    private(set) var lines: [ListedChapter] = []
    private(set) var findings: [Diagnostic] = []
    private var placed: Set<Int> = []
    /// The lines that name a whole chapter.
    private var listedAt: [Int: SourceSpan] = [:]
    private let file: String
    private let finder: ChapterFinder
    private let location: BookLocation

    init(_ entries: [OutlineEntry], file: String, finder: ChapterFinder, location: BookLocation) {
        self.file = file
        self.finder = finder
        self.location = location
        lines = resolve(entries)
    }

    private mutating func resolve(_ entries: [OutlineEntry]) -> [ListedChapter] {
        entries.flatMap { entry -> [ListedChapter] in
            var line = ListedChapter(kind: .label, label: entry.label, isNumbered: entry.isNumbered)
            switch entry.kind {
            case .part: line.kind = .part
            case .separator: line.kind = .separator
            case .draft: break
            case .chapter(let written)
            where ["http", "https", "mailto"].contains(Destination(written).scheme):
                (line.url, line.isNumbered) = (written, false)
                if line.label.isEmpty { line.label = written }
            case .chapter(let written):
                guard let chapter = chapter(at: Destination(written), listedAt: entry.span) else {
                    return resolve(entry.children)
                }
                (line.kind, line.chapter) = (.chapter, chapter)
            }
            line.children = resolve(entry.children)
            return [line]
        }
    }

    /// GitBook also lists a chapter's sections. They are no mistake, and have no page.
    private mutating func chapter(at destination: Destination, listedAt span: SourceSpan) -> Int? {
        guard destination.kind == .path, !destination.path.isEmpty else { return nil }
        let path = finder.path(destination.path, in: file)
        guard let chapter = finder.chapter(at: path) else {
            let fault =
                location.kind(of: path) == nil
                ? "does not exist" : "is not a Markdown file in the content folder"
            let fix = finder.suggestion(for: path, from: file)
            findings.append(
                Diagnostic(.summary, "'\(destination.path)' \(fault)", at: span, fix: fix))
            return nil
        }
        if destination.fragment == nil, let first = listedAt.updateValue(span, forKey: chapter) {
            let note = Diagnostic.Note("also listed here", at: first)
            findings.append(
                Diagnostic(
                    .summary, "'\(destination.path)' is listed twice", at: span, notes: [note]))
        }
        return placed.insert(chapter).inserted ? chapter : nil
    }
}
