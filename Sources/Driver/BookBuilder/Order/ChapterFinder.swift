import BookModel
import Host

/// Finds chapters by each of the names that lists and links use for them.
struct ChapterFinder: Sendable {
    private let location: BookLocation
    private let files: [String]
    private let byFile: [String: Int]
    // Most links name a chapter's file, and need none of these.
    private let byURL: Lazy<[String: Int]>
    /// For each folder, the first source chapter below it. It takes the place of a README.
    private let firstSourceChapters: Lazy<[String: Int]>
    private let slugs: Lazy<ChapterSlugs>
    private let docusaurus: Lazy<DocusaurusPaths>
    private let namesByFolder: Lazy<[String: Lazy<NameIndex>]>

    init(_ chapters: [AnalysedChapter], in location: BookLocation) {
        let files = chapters.map { location.original(of: $0.source.page) }
        let given = chapters.map(\.summary.slug)
        (self.location, self.files) = (location, files)
        // Each source file leads to the chapter that shows it, and so does a playground's folder.
        let sources = chapters.enumerated().flatMap { index, chapter in
            (chapter.source.sourceChapter?.linkedPaths ?? []).map { ($0, index) }
        }
        byFile = Dictionary(Array(zip(files, files.indices)) + sources) { first, _ in first }
        byURL = Lazy {
            Dictionary(zip(files.map(ChapterName.url), files.indices)) { first, _ in first }
        }
        let names = chapters.map { $0.source.sourceChapter?.name ?? "" }
        firstSourceChapters = Lazy {
            let folders = names.enumerated().flatMap { index, name in
                Path.folders(above: name).map { ($0, index) }
            }
            return Dictionary(folders) { first, _ in first }
        }
        slugs = Lazy { ChapterSlugs(Array(zip(files, given)), in: location) }
        docusaurus = Lazy { DocusaurusPaths(files, in: location) }
        namesByFolder = Lazy {
            Dictionary(grouping: files, by: Path.folder).mapValues { files in
                Lazy { NameIndex(files.map(Path.name)) }
            }
        }
    }

    /// The chapter at a path from the book's root: its file, its page, that without an extension,
    /// or its folder.
    func chapter(at path: String) -> Int? {
        let path = location.original(of: path)
        if let exact = byFile[path] { return exact }
        let byURL = byURL.value
        if Path.fileExtension(of: path) == "html" { return byURL[ChapterName.url(of: path)] }
        // mdBook lets `index.md` stand for a README.
        if Book.isMarkdown(path) {
            return ChapterName.isIndex(path) ? byURL[ChapterName.url(of: path)] : nil
        }
        return byURL[path + ".html"] ?? byURL[Path.join(path, SiteURL.home)]
            ?? firstSourceChapters.value[path]
            ?? docusaurus.value.chapter(at: path)
    }

    /// The chapters of that name in any folder. One that stands beside `file` is the only answer.
    func chapters(named slug: String, near file: String) -> [Int] {
        slugs.value.chapters(named: slug, preferring: Path.folder(of: location.original(of: file)))
    }

    /// The chapter that Hugo's `ref` means by a path: from the folder of `file`, or else from the
    /// content folder.
    func chapter(referredToAs written: String, in file: String) -> Int? {
        [path(written, in: file), path("/" + written, in: file)].lazy
            .compactMap { chapter(at: $0) ?? chapter(at: Path.join($0, "_index.md")) }.first
    }

    /// A chapter that `path` was probably meant to be, as reached from `file`.
    func suggestion(for path: String, from file: String) -> Fix? {
        let (path, file) = (location.original(of: path), location.original(of: file))
        let folder = Path.folder(of: path)
        let moved = chapters(named: ChapterName.stem(of: path), near: file)
        let misspelt = namesByFolder.value[folder]?.value.nearest(to: Path.name(of: path)).map {
            Path.join(folder, $0)
        }
        guard let meant = moved.count == 1 ? files[moved[0]] : misspelt, meant != file else {
            return nil
        }
        return Fix("did you mean '\(Path.relative(meant, from: Path.folder(of: file)))'?")
    }

    /// Where a path that is written in `file` leads. A leading slash is the content folder, and
    /// Docusaurus's `@site/` the book's.
    func path(_ written: String, in file: String) -> String {
        if written.hasPrefix("@site/") { return Path.rooted(written.dropFirst("@site".count)) }
        return written.hasPrefix("/")
            ? Path.rooted(written, at: location.contentFolder)
            : Path.join(Path.folder(of: file), written)
    }
}
