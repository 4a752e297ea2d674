import BookModel
import Host
import MarkdownLoader
import PatternChecker
import SettingsLoader

/// A book's settings, and the names of its files. It is a class because every chapter refers to it.
package final class Book: Sendable {
    package static let settingsFile = "book.yml"
    static let staticFolder = "static"
    static let templatesFolder = "templates"
    static let patternsFolder = "patterns"
    /// The names, without an extension, of the texts that are about a repository and are no
    /// chapters.
    static let repositoryFiles = [
        "LICENSE", "CHANGELOG", "CONTRIBUTING", "CODE_OF_CONDUCT", "SECURITY",
    ]
    /// Jekyll never publishes those that start with `_`, and only root may read `lost+found`.
    private static let foldersWithoutChapters = [
        staticFolder, "_includes", "_layouts", "_site", "lost+found",
    ]

    package let location: BookLocation
    package let settings: BookSettings
    let settingsHash: ContentHash
    /// Every file that could be a chapter. Lists, drafts and includes decide later which are
    /// published.
    let chapterFiles: [String]
    /// By their `file`. A translation has the original's.
    private let sourceChapters: [String: SourceChapter]
    /// The folders that have source chapters below them.
    private let sourceFolders: Set<String>
    let summaryFile: String?
    /// What that file lists. Translations without one of their own share the one reading.
    let summary: Lazy<(entries: [OutlineEntry], findings: [Diagnostic])>
    /// The rest of the content folder.
    let otherFiles: [String]
    let staticFiles: [String]
    let sources: SourceFiles
    let findings: [Diagnostic]
    let scheme: URLScheme
    let exclusions: Exclusions
    let gitIgnores: GitIgnores
    /// Tells which headings claim a pattern. Only `groups: sections` needs it.
    let patternTitles: Lazy<PatternTitles?>
    /// The file that the command names, if it is none of the book's chapters: one that is excluded,
    /// or outside the content folder.
    let extraChapter: String?
    /// The folders that hold none of its chapters, nor those of a translation.
    private let skipped: Set<String>

    /// `output` is the absolute path of the folder that will be written to, which is not searched.
    package init(at location: BookLocation, output: String? = nil) throws(BookError) {
        var location = location
        location.realPaths = RealPaths()
        self.location = location
        sources = SourceFiles(in: location)
        let warnings: [Diagnostic]
        (settings, settingsHash, warnings) = try Self.readSettings(in: location)
        scheme = URLScheme(settings.urls)
        exclusions = Exclusions(settings, in: location)
        gitIgnores = GitIgnores(in: location)
        patternTitles = Lazy { [location] in
            (try? BookPatterns(in: location)).map { PatternTitles($0.library) }
        }
        // By both names, since an output folder may be a symbolic link.
        let outputs = [location.defaultOutput, output].compactMap { $0 }.flatMap { path in
            [
                Disk.intendedPath(path),
                Path.join(Disk.intendedPath(Path.folder(of: path)), Path.name(of: path)),
            ]
        }
        skipped = Set(
            outputs.map { Path.relative($0, from: location.root) } + Self.foldersWithoutChapters
                + settings.translations.map(\.folder.value))
        if location.onlyChapter == nil { try location.checkPaths(in: settings) }
        let content = try ContentFiles(
            in: location, settings: settings, skipping: skipped, excluding: exclusions,
            gitIgnores: gitIgnores)
        sourceChapters = content.sourceChapters
        sourceFolders = Set(content.sourceChapters.values.flatMap { Path.folders(above: $0.name) })
        let statics = try FileListing(of: Self.staticFolder, in: location) { _, name in
            name == ".DS_Store"
        }
        (summaryFile, otherFiles, staticFiles) = (content.summary, content.others, statics.files)
        summary = Self.summary(at: summaryFile, in: location, sources)
        let translationFolders = settings.translations.map(\.folder.value)
        extraChapter = location.focus.flatMap { file in
            content.has(file) || translationFolders.contains { Path.isInside(file, $0) }
                ? nil : file
        }
        chapterFiles =
            location.onlyChapter.map { [$0] } ?? content.chapters
            + (extraChapter.map { [$0] } ?? [])
        findings = warnings + content.findings + statics.refusals.map(\.finding)
        guard !chapterFiles.isEmpty else {
            let folder =
                location.contentFolder.isEmpty ? "this folder" : "'\(location.contentFolder)'"
            let lack = exclusions.isEmpty ? "" : " that is not excluded"
            throw BookError(
                """
                there are no chapters: \(folder) has no Markdown file\(lack) ('patternbook init' \
                starts a book)
                """,
                findings: findings + UnreadChapters.findings(among: otherFiles))
        }
    }

    /// The book as one translation sees it. Its chapter files are only that translation's.
    init(translating original: Book, as translation: Translation) throws(BookError) {
        skipped = original.skipped
        var (location, settings) = (original.location, original.settings)
        location.translationFolder = translation.folder.value
        settings.language = translation.language
        settings.title = translation.title ?? settings.title
        settings.description = translation.description ?? settings.description
        settings.redirects = []
        let content = try ContentFiles(
            in: location, settings: settings, skipping: skipped, excluding: original.exclusions,
            gitIgnores: original.gitIgnores)
        (sourceChapters, sourceFolders) = (original.sourceChapters, original.sourceFolders)
        (self.location, self.settings, settingsHash) = (location, settings, original.settingsHash)
        (sources, scheme, exclusions) = (original.sources, original.scheme, original.exclusions)
        (gitIgnores, patternTitles) = (original.gitIgnores, original.patternTitles)
        extraChapter = location.focus.flatMap {
            content.has($0) || !location.isInTranslation($0) ? nil : $0
        }
        chapterFiles = content.chapters + (extraChapter.map { [$0] } ?? [])
        summaryFile = content.summary ?? original.summaryFile
        summary =
            content.summary == nil
            ? original.summary : Self.summary(at: summaryFile, in: location, sources)
        (otherFiles, staticFiles, findings) = (
            content.others + original.otherFiles, [], content.findings
        )
    }

    var isTranslation: Bool { location.translationFolder != nil }

    /// The folder of the site that its pages are in.
    var siteFolder: String { isTranslation ? settings.language : "" }

    /// Whether a chapter is written in the book's language, and is not an untranslated original.
    func isOwn(_ file: String) -> Bool {
        !isTranslation || location.isInTranslation(file)
    }

    /// The source files of a chapter, if it has any. A translated README gets those of the
    /// original, and a source file that a command names is a chapter by itself.
    func sourceChapter(named file: String) -> SourceChapter? {
        guard !settings.sourceChapters.isEmpty else { return nil }
        guard var chapter = sourceChapters[location.original(of: file)] else {
            return SourceChapter(onlyFile: file)
        }
        if chapter.prose != nil { chapter.prose = file }
        return chapter
    }

    /// Whether a file is the README of a folder whose code is in the chapters below it. Those make
    /// the claim that the folder's name stands for.
    func introducesSourceChapters(_ file: String) -> Bool {
        guard !sourceFolders.isEmpty, ChapterName.isIndex(file), sourceChapter(named: file) == nil
        else { return false }
        let folder = Path.folder(of: location.original(of: file))
        return folder != location.contentFolder && sourceFolders.contains(folder)
    }

    /// Nearly every repository has a README, a licence and so on, which do not make it a book.
    package var hasChaptersBesideReadme: Bool {
        let customary = ["README"] + Self.repositoryFiles
        return chapterFiles.contains {
            Self.isMarkdown($0) && !customary.contains(Path.droppingExtension($0).uppercased())
        }
    }

    /// The folders outside the book that it takes files from, as absolute paths. None is inside
    /// another.
    package var outsideFolders: [String] {
        // A `.gitignore` above the book is no reason to watch the whole repository.
        let others = location.log.readPaths.filter {
            !Path.isInside($0, location.root) && Path.name(of: $0) != ".gitignore"
        }
        return sources.outsideFolders.union(others.map(Path.folder)).sorted().reduce(into: []) {
            outermost, folder in
            if !outermost.contains(where: { Path.isInside(folder, $0) }) {
                outermost.append(folder)
            }
        }
    }

    package static func isMarkdown(_ file: String) -> Bool {
        let ending = Path.fileExtension(of: file)
        return ending == "mdx" || Path.markdownExtensions.contains(ending)
    }

    private static func summary(at file: String?, in location: BookLocation, _ sources: SourceFiles)
        -> Lazy<(entries: [OutlineEntry], findings: [Diagnostic])>
    {
        Lazy {
            guard let file else { return ([], []) }
            if let path = try? location.confined(file).get() { location.log.note(read: path) }
            return switch sources[file].bytes {
            case .success(let bytes): SummaryReader.read(bytes, file: file)
            case .failure(let failure):
                ([], [Diagnostic(.summary, "this file \(failure)", at: SourceSpan(file: file))])
            }
        }
    }

    static func readSettings(in location: BookLocation) throws(BookError) -> (
        BookSettings, ContentHash, warnings: [Diagnostic]
    ) {
        switch location.read(settingsFile) {
        case .success(let bytes):
            let (settings, findings) = SettingsReader.read(bytes, file: settingsFile)
            guard findings.allSatisfy({ $0.rule == .settingIgnored }) else {
                throw BookError("\(settingsFile) cannot be used", findings: findings)
            }
            return (settings, ContentHash(bytes), findings)
        case .failure(.missing):
            guard location.kind(of: "book.yaml") == nil else {
                throw BookError("settings are read from \(settingsFile); rename book.yaml")
            }
            return (BookSettings(), ContentHash(of: []), [])
        case .failure(let failure):
            throw BookError("\(settingsFile) \(failure)")
        }
    }
}
