import BookModel
import SequenceAlgorithms
import SettingsLoader

/// The files of the content folder, or of a translation's, sorted by what they are for.
struct ContentFiles {
    let summary: String?
    let chapters: [String]
    let others: [String]
    let findings: [Diagnostic]

    init(
        in location: BookLocation, settings: BookSettings, skipping skipped: Set<String>,
        excluding: Exclusions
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
        let readsText = markdown.isEmpty && location.translationFolder == nil
        chapters = readsText ? candidates.filter { Path.fileExtension(of: $0) == "txt" } : markdown
        let published = try Self.publishedFiles(
            in: folder, of: location, settings: settings, skipping: skipped)
        others = (candidates + published).distinct().filter { !Book.isMarkdown($0) }
        findings = listing.refusals.filter { $0.isFolder || Book.isMarkdown($0.path) }.map(
            \.finding)
    }

    /// Whether the file is a chapter, or the list of them.
    func has(_ file: String) -> Bool {
        file == summary || chapters.contains(file)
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
