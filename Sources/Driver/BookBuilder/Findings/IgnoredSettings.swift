import BookModel
import SampleReader
import SettingsLoader

/// Finds the settings that only the book as a whole shows to have no effect.
///
/// A summary does not keep the positions of its keys, so a chapter is loaded again if one of its
/// keys may have no effect.
struct IgnoredSettings {
    private static let orderKeys = ["order", "weight", "sidebar_position", "sidebar"]
    /// The keys that make an author believe that something is checked.
    private static let checkKeys =
        ["pattern", "roles"] + CheckSettings.keys.filter { $0 != "rules" }

    private let book: CheckedBook
    private let published: [AnalysedChapter]

    init(in book: CheckedBook) {
        self.book = book
        let chapters = book.chapters
        published = book.contents.pages.map { chapters[$0.chapter] }
    }

    func add(to report: inout Report) {
        report.add(straySettingsFiles + sectionsWithoutClaims + sourcesBesideNoChapter)
        for (finding, chapter) in overruledOrder + checksOfParts {
            report.add([finding], in: chapter.summary)
        }
    }

    private var straySettingsFiles: [Diagnostic] {
        let content = book.book.location.contentFolder
        let candidates =
            ["book.yaml"]
            + (content.isEmpty ? [] : [content + "/book.yml", content + "/book.yaml"])
        return candidates.filter { book.book.location.kind(of: $0) == .file }.map { file in
            .ignored(
                file, because: "settings are read only from book.yml in the book's folder",
                at: SourceSpan(file: file))
        }
    }

    private var sourcesBesideNoChapter: [Diagnostic] {
        let location = book.book.location
        guard location.onlyChapter == nil else { return [] }
        return (book.book.settings.checks.sources ?? []).filter { folder in
            !folder.value.hasPrefix("/")
                && published.allSatisfy {
                    location.kind(of: folder.value.sourcePath(from: $0.file)) == nil
                }
        }.map {
            .ignored(
                $0.value, because: "no chapter has such a folder beside it", at: $0.span,
                fix: "write '/\($0.value)' for a path from the book's folder")
        }
    }

    private var sectionsWithoutClaims: [Diagnostic] {
        let settings = book.book.settings
        guard !settings.sections.isEmpty, let span = settings.places["sections"],
            book.book.location.onlyChapter == nil
        else { return [] }
        let likeliestFirst = published.filter { !$0.summary.patterns.isEmpty } + published
        guard !likeliestFirst.contains(where: { places(in: $0)["pattern"] != nil }) else {
            return []
        }
        return [
            .ignored("sections", because: "no chapter has 'pattern:' in its front matter", at: span)
        ]
    }

    /// One finding for the book, since chapters that came from another tool may all have the key.
    private var overruledOrder: [(Diagnostic, AnalysedChapter)] {
        let ordered = published.filter {
            $0.summary.order != nil && $0.summary.rules.severity(of: .settingIgnored) != .off
        }
        var (overruled, reason) = (ordered, "")
        if let list = book.contents.listName {
            reason =
                "\(list) gives the order"
                + (ordered.count > 1 ? " (\(ordered.count) chapters have such a key)" : "")
        } else {
            // The home page's order is ignored only if it is not the lowest.
            let home = book.contents.home.map { book.chapters[$0.chapter].file }
            let least = ordered.filter { Path.folder(of: $0.file) == home.map(Path.folder) }
                .compactMap(\.summary.order)
                .min()
            overruled = ordered.filter { $0.file == home && $0.summary.order != least }
            reason = "the home page always comes first"
        }
        guard let chapter = overruled.first else { return [] }
        return findings(for: Self.orderKeys, in: chapter, because: reason).prefix(1).map {
            ($0, chapter)
        }
    }

    private var checksOfParts: [(Diagnostic, AnalysedChapter)] {
        let parts = Set(published.flatMap(\.summary.includedFiles)).subtracting(
            published.map(\.file))
        guard !parts.isEmpty else { return [] }
        return book.chapters.filter { parts.contains($0.file) }.flatMap { part in
            let hasRules = part.summary.rules.keys.contains {
                ![.settingIgnored, .chapterUnlisted].contains($0)
            }
            let keys = Self.checkKeys + (hasRules ? ["rules"] : [])
            return findings(
                for: keys, in: part, because: "this file is included without its front matter"
            )
            .map { ($0, part) }
        }
    }

    private func findings(for keys: [String], in chapter: AnalysedChapter, because reason: String)
        -> [Diagnostic]
    {
        let places = places(in: chapter)
        return keys.compactMap { key in places[key].map { .ignored(key, because: reason, at: $0) } }
    }

    private func places(in chapter: AnalysedChapter) -> [String: SourceSpan] {
        chapter.source.reload()?.chapter.frontMatter.places ?? [:]
    }
}
