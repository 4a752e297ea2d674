import BookModel
import SettingsLoader

/// The `redirects` of `book.yml`, without the broken ones and the loops.
struct RedirectTable {
    private struct Place: Hashable {
        var url: String
        var fragment: String?
    }

    private struct Entry {
        var from: Place
        var move: PageMove
        var setting: BookSettings.Redirect
    }

    private static let scriptSchemes = ["javascript", "vbscript", "data"]

    /// Each is a page of its own.
    private(set) var redirects: [Redirect] = []
    /// The sections that have moved out of pages that still exist, by the page's URL.
    private(set) var movedSections: [String: [PageMove]] = [:]
    private(set) var findings: [Diagnostic] = []
    private let baseURL: String?
    private let scheme: URLScheme

    /// `resolve` reports a target that is missing, and that move is left out.
    init(
        _ moves: [BookSettings.Redirect], in book: Book, pages: [Contents.Page],
        chapters: [AnalysedChapter],
        resolve: (Located<String>) -> LinkTarget?
    ) {
        scheme = book.scheme
        baseURL = book.settings.baseURL.map { $0.hasSuffix("/") ? $0 : $0 + "/" }
        guard !moves.isEmpty else { return }
        let existing = Dictionary(pages.map { ($0.url, $0.chapter) }) { first, _ in first }
        var forPages: [Entry] = []
        for setting in moves {
            guard let entry = entry(for: setting, resolve: resolve) else { continue }
            guard let chapter = existing[entry.from.url], let fragment = entry.from.fragment else {
                forPages.append(entry)
                continue
            }
            if chapters[chapter].summary.anchors.contains(where: { $0.id == fragment }) {
                let reason = "'\(chapters[chapter].file)' still has that section"
                findings.append(
                    .ignored(setting.from.value, because: reason, at: setting.from.span))
            } else {
                movedSections[entry.from.url, default: []].append(entry.move)
            }
        }
        gather(withoutLoops(forPages, existing: Set(existing.keys)))
    }

    private mutating func entry(
        for setting: BookSettings.Redirect, resolve: (Located<String>) -> LinkTarget?
    ) -> Entry? {
        let from = Destination(setting.from.value)
        guard from.kind == .path else {
            let reason = "an old URL is a path in this site, without a scheme or a host"
            findings.append(.ignored(setting.from.value, because: reason, at: setting.from.span))
            return nil
        }
        if let scheme = Destination(setting.to.value).scheme, Self.scriptSchemes.contains(scheme) {
            findings.append(
                Diagnostic(
                    .linkBroken,
                    "a redirect leads to a URL, and '\(scheme):' could run a script",
                    at: setting.to.span, fix: Fix("name a chapter or a web URL")))
            return nil
        }
        // A fragment alone is a section of the same page.
        var target = setting.to
        if target.value.hasPrefix("#") {
            target.value = setting.from.value.prefix { $0 != "#" } + target.value
        }
        let move = PageMove(fragment: from.fragment, target: resolve(target), url: target.value)
        guard move.target != .missing else { return nil }
        let place = Place(
            url: Redirect.url(of: setting.from.value, by: scheme), fragment: from.fragment)
        return Entry(from: place, move: move, setting: setting)
    }

    /// Follows each move as the redirect pages would.
    private mutating func withoutLoops(_ entries: [Entry], existing: Set<String>) -> [Entry] {
        let byURL = Dictionary(
            grouping: entries.filter { !existing.contains($0.from.url) }, by: \.from.url)
        func place(after place: Place) -> Place? {
            guard let moves = byURL[place.url] else { return nil }
            let own = moves.first { $0.from == place }
            guard
                var next = destination(
                    of: (own ?? moves.first { $0.from.fragment == nil } ?? moves[0]).move)
            else {
                return nil
            }
            if own == nil { next.fragment = next.fragment ?? place.fragment }
            return next
        }
        var isEndless: [Place: Bool] = [:]
        for entry in entries {
            var visited: Set<Place> = []
            var next: Place? = entry.from
            while let current = next, isEndless[current] == nil, visited.insert(current).inserted {
                next = place(after: current)
            }
            let verdict = next.map { isEndless[$0] ?? true } ?? false
            for place in visited { isEndless[place] = verdict }
        }
        findings += entries.filter { isEndless[$0.from] == true }.map { entry in
            Diagnostic(
                .linkBroken,
                """
                the redirects from '\(entry.setting.from.value)' go round in a loop, and reach no \
                page
                """,
                at: entry.setting.to.span, fix: Fix("lead it to a chapter"))
        }
        return entries.filter { isEndless[$0.from] != true }
    }

    /// Nil for a chapter or another site, where the chain of redirects ends.
    private func destination(of move: PageMove) -> Place? {
        if case .file(let url, let suffix) = move.target {
            return Place(url: url, fragment: Destination(suffix).fragment)
        }
        guard move.target == nil, let baseURL, move.url.hasPrefix(baseURL) else { return nil }
        let path = "/" + move.url.dropFirst(baseURL.count)
        return Place(url: Redirect.url(of: path, by: scheme), fragment: Destination(path).fragment)
    }

    private mutating func gather(_ entries: [Entry]) {
        var indices: [String: Int] = [:]
        var seen: Set<Place> = []
        for entry in entries {
            // A second move for the same place gets a page of its own, so that it is reported as a
            // clash.
            if seen.insert(entry.from).inserted, let index = indices[entry.from.url] {
                redirects[index].moves.append(entry.move)
            } else {
                indices[entry.from.url] = redirects.count
                redirects.append(
                    Redirect(
                        url: entry.from.url, span: entry.setting.from.span, moves: [entry.move]))
            }
        }
    }
}
