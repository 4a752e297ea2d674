import BookModel
import ByteText
import Foundation
import SettingsLoader

/// The chapters that are kept out of the site, and the files that go with them.
///
/// It is not cached, since it depends on other chapters and, under `keep-back`, on
/// the clock.
struct Drafts: Sendable {
    private typealias Cascade = (patterns: PathPatterns, defaults: Publication)

    private let location: BookLocation
    private let patterns: [KeepBackReason: PathPatterns]
    private let timeZone: TimeZone
    private let includesDrafts: Bool
    private let now = Date.now
    /// By the path of their folder from the content folder.
    private var cascades: [String: [Cascade]] = [:]
    /// The folders that have an `index.md`, from the content folder.
    private var bundles: Set<String> = []
    /// By the chapter's file.
    private var holds: [String: KeepBackReason] = [:]
    /// The folders whose own page is kept back.
    private var heldFolders: Set<String> = []
    /// The folders with a published chapter in them or below them.
    private var liveFolders: Set<String> = []

    /// In a translation, `original` is that of the original. What it keeps back is kept back in
    /// every language.
    init(
        among chapters: [AnalysedChapter], in book: Book, includesDrafts: Bool,
        original: Drafts? = nil
    ) {
        location = book.location
        patterns = book.settings.holds.mapValues(PathPatterns.init)
        timeZone = book.settings.urls.timeZone.flatMap(TimeZone.init(identifier:)) ?? .gmt
        self.includesDrafts = includesDrafts
        if let original {
            (cascades, holds) = (original.cascades, original.holds)
            (heldFolders, liveFolders) = (original.heldFolders, original.liveFolders)
        }
        for chapter in chapters where Self.isFolderPage(chapter.file) {
            let folder = Path.folder(of: chapter.source.pathInContent)
            if Self.bareName(of: chapter.file) == "index", !folder.isEmpty {
                bundles.insert(folder)
            }
            let own: [Cascade] = chapter.summary.publication.cascades.map {
                (PathPatterns($0.patterns), $0.defaults)
            }
            if !own.isEmpty { cascades[folder] = own + (cascades[folder] ?? []) }
        }
        for chapter in chapters {
            holds[chapter.file] =
                findHold(on: chapter) ?? holds[location.original(of: chapter.file)]
        }
        noteFolders(of: chapters)
    }

    private mutating func noteFolders(of chapters: [AnalysedChapter]) {
        let heldPages = chapters.filter { chapter in
            holds[chapter.file] != nil && Self.isFolderPage(chapter.file)
                && chapter.source.pathInContent.hasBytes("/")
        }.map(\.file)
        heldFolders.formUnion(heldPages.map(Path.folder))
        guard !heldFolders.isEmpty else { return }
        // The files beside an `_index.md` are that page's, whatever becomes of the section's other
        // pages.
        let sections = Set(heldPages.filter { Self.bareName(of: $0) == "_index" }.map(Path.folder))
        for chapter in chapters where holds[chapter.file] == nil {
            liveFolders.formUnion(
                Self.folders(above: chapter.file).filter { !sections.contains($0) })
        }
    }

    /// Why a chapter is kept back, if it is.
    func hold(on chapter: AnalysedChapter) -> KeepBackReason? {
        holds[chapter.file]
    }

    /// Whether a file is a draft or belongs to one: it is in `_drafts`, in a draft's own folder, or
    /// unpublished.
    func keepsBack(file: String) -> Bool {
        if holds[file] != nil { return true }
        guard let path = location.pathInContent(file) else { return false }
        if !includesDrafts, Self.isInDraftsFolder(path) || isSelected(path, for: .unpublished) {
            return true
        }
        guard !heldFolders.isEmpty else { return false }
        return [file, location.original(of: file)].contains { file in
            let nearest = Self.folders(above: file).first {
                heldFolders.contains($0) || liveFolders.contains($0)
            }
            return nearest.map { !liveFolders.contains($0) } ?? false
        }
    }

    private func findHold(on chapter: AnalysedChapter) -> KeepBackReason? {
        let path = chapter.source.pathInContent
        let inherited =
            cascades.isEmpty ? [] : Self.folders(above: path).flatMap { cascades[$0] ?? [] }
        // The nearest source that has a value decides.
        let sources =
            [chapter.summary.publication]
            + inherited.filter { Self.selects($0.patterns, path) }.map(\.defaults)
        func instant(_ date: KeyPath<Publication, String?>) -> Date? {
            sources.lazy.compactMap { $0[keyPath: date] }.first.flatMap {
                Timestamp.instant(of: $0, in: timeZone)
            }
        }
        // The first two are parts of other pages, and so get no page even among the drafts.
        let possible = includesDrafts ? [.headless, .bundled] : KeepBackReason.allCases
        return possible.first { hold in
            switch hold {
            case .bundled: isSelected(path, for: hold) && isInBundle(path)
            case .future: isSelected(path, for: hold) && instant(\.start).map { $0 > now } == true
            case .expired: isSelected(path, for: hold) && instant(\.expiry).map { $0 < now } == true
            case .draft where Self.isInDraftsFolder(path): true
            case .draft, .unpublished, .headless:
                sources.lazy.compactMap { $0.holds[hold] }.first ?? isSelected(path, for: hold)
            }
        }
    }

    private func isSelected(_ path: String, for hold: KeepBackReason) -> Bool {
        patterns[hold].map { Self.selects($0, path) } ?? false
    }

    private func isInBundle(_ path: String) -> Bool {
        Self.folders(above: path).dropFirst(Self.bareName(of: path) == "index" ? 1 : 0)
            .contains(where: bundles.contains)
    }

    /// Hugo's patterns are for a path in lower case, with dashes for its spaces.
    private static func selects(_ patterns: PathPatterns, _ path: String) -> Bool {
        patterns.selects(path) || patterns.selects(path.lowercased().replacing(" ", with: "-"))
    }

    private static func isFolderPage(_ file: String) -> Bool {
        ChapterName.isIndex(file) || ["index", "_index"].contains(bareName(of: file))
    }

    /// Without the extension, and without the language in Hugo's `index.en.md`.
    private static func bareName(of file: String) -> Substring {
        Path.name(of: file).prefix { $0 != "." }
    }

    private static func isInDraftsFolder(_ path: String) -> Bool {
        path.hasBytes("_drafts/") && Path.names(in: path).dropLast().contains("_drafts")
    }

    /// The nearest first, down to the empty path.
    private static func folders(above path: String) -> [String] {
        Array(sequence(first: Path.folder(of: path)) { $0.isEmpty ? nil : Path.folder(of: $0) })
    }
}

extension KeepBackReason {
    /// It follows "the chapter is".
    var explanation: String {
        switch self {
        case .draft, .unpublished: "a draft"
        case .headless: "headless, and has no page"
        case .bundled: "part of a bundle, and has no page"
        case .future: "dated in the future"
        case .expired: "expired"
        }
    }
}
