import BookModel
import MarkdownLoader
import SequenceAlgorithms
import SettingsLoader

/// The files of the content folder, or of a translation's, sorted by what they are for.
struct ContentFiles {
    let summary: String?
    let chapters: [String]
    /// Those of the chapters that are made of source files, by their `file`.
    let sourceChapters: [String: SourceChapter]
    let others: [String]
    let findings: [Diagnostic]

    init(
        in location: BookLocation, settings: BookSettings, skipping skipped: Set<String>,
        excluding: Exclusions, gitIgnores: GitIgnores
    )
        throws(BookError)
    {
        let folder = location.translationFolder ?? location.contentFolder
        func isExcluded(_ path: String) -> Bool {
            !excluding.isEmpty
                && excluding.contains(path, isFolder: location.kind(of: path) == .folder)
        }
        let listing = try FileListing(of: folder, in: location) { path, name in
            // One file does not make the folders around it a book: they could be a whole home
            // folder.
            name.hasPrefix(".") || name == "node_modules" || skipped.contains(path)
                || location.onlyChapter != nil
                || isExcluded(path)
        }
        // Only in capitals: `summary.md` is as likely to be a closing chapter.
        let list = Path.join(folder, settings.contentsFile?.value ?? "SUMMARY.md")
        let isNamed =
            settings.contentsFile != nil && location.onlyChapter == nil
            && location.kind(of: list) == .file
        summary = isNamed || listing.files.contains(list) ? list : nil
        let candidates = listing.files.filter { $0 != list }
        let markdown = Self.pages(among: candidates.filter(Book.isMarkdown))
        let layout = Self.sourceLayout(
            of: candidates, in: location, settings: settings, excluding: excluding,
            gitIgnores: gitIgnores)
        let sources = layout?.chapters ?? []
        sourceChapters = Dictionary(sources.map { ($0.file, $0) }) { first, _ in first }
        let readsText = markdown.isEmpty && sources.isEmpty && location.translationFolder == nil
        chapters =
            readsText
            ? candidates.filter { Path.fileExtension(of: $0) == "txt" }
            : markdown + sources.filter { $0.prose == nil }.map(\.file)
        let shown = Set(sources.flatMap(\.allFiles))
        let published = try Self.publishedFiles(
            in: folder, of: location, settings: settings, skipping: skipped)
        others = (candidates + published).distinct().filter {
            !Book.isMarkdown($0) && !shown.contains($0)
        }
        let refusals = listing.refusals.filter {
            $0.isFolder || Book.isMarkdown($0.path)
                || (layout != nil && SourcePath($0.path).language != nil)
        }
        findings = refusals.map(\.finding) + (layout?.findings ?? [])
    }

    /// Whether the file is a chapter, a source file of one, or the list of them.
    func has(_ file: String) -> Bool {
        file == summary || chapters.contains(file)
            || sourceChapters.values.contains { $0.allFiles.contains(file) }
    }

    /// A private file is in no chapter, and neither is a symbolic link to one.
    private static func sourceLayout(
        of files: [String], in location: BookLocation, settings: BookSettings,
        excluding: Exclusions,
        gitIgnores: GitIgnores
    ) -> SourceLayout? {
        guard !settings.sourceChapters.isEmpty, location.translationFolder == nil,
            location.onlyChapter == nil
        else { return nil }
        let published = PathPatterns(settings.publishedFiles)
        return SourceLayout(settings.sourceChapters, among: files, in: location.contentFolder) {
            file in
            let real = (try? location.confined(file).get()).map {
                Path.relative($0, from: location.root)
            }
            return !published.selects(file)
                && [file, real ?? file].distinct().contains {
                    Path.name(of: $0).hasPrefix(".") || excluding.contains($0)
                        || gitIgnores.listIgnoring($0) != nil
                }
        }
    }

    /// What `publish` adds to `files: all`. It may lie in folders that are otherwise not searched.
    private static func publishedFiles(
        in folder: String, of location: BookLocation, settings: BookSettings,
        skipping skipped: Set<String>
    ) throws(BookError) -> [String] {
        guard settings.files == .all, !settings.publishedFiles.isEmpty, location.onlyChapter == nil
        else { return [] }
        let listing = try FileListing(of: folder, in: location) { path, name in
            name == BuildCache.folderName || name == "node_modules" || skipped.contains(path)
        }
        return listing.files.filter(PathPatterns(settings.publishedFiles).selects)
    }

    /// An MDX file is no page if its name marks it as a partial, or if plain Markdown has its URL.
    private static func pages(among files: [String]) -> [String] {
        func isMDX(_ file: String) -> Bool { Path.fileExtension(of: file) == "mdx" }
        guard files.contains(where: isMDX) else { return files }
        let taken = Set(files.filter { !isMDX($0) }.map(ChapterName.url))
        return files.filter { file in
            !isMDX(file)
                || !(Path.name(of: file).hasPrefix("_")
                    || taken.contains(ChapterName.url(of: file)))
        }
    }
}
