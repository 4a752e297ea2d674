import BookModel
import MarkdownLoader

/// A repository whose examples are source files, and which no generator builds.
package struct SourceRepository {
    /// Its name for `--from`.
    package static let name = "sources"

    /// Folders of other people's code, and of what a build writes.
    private static let foreignFolders: Set<Substring> = [
        "Pods", "Carthage", "vendor", "third_party", "bower_components", "venv", "obj",
        "DerivedData",
    ]
    /// The names, without an extension, of Markdown files that are about the repository.
    private static let repositoryTexts: Set = [
        "license", "licence", "changelog", "contributing", "code_of_conduct", "security",
        "pull_request_template", "issue_template", "agents",
    ]

    /// Whether the examples were recognised by the names of patterns.
    package let namesPatterns: Bool
    /// Whether the repository is mainly examples. A book of Markdown may have a script or two.
    package let isMainlySources: Bool
    private let tree: SourceTree
    private let patterns: ExamplePatterns
    private let exclusions: [String]
    /// Whether a folder would be taken for the content folder, unless the settings name another.
    private let hasContentFolder: Bool

    /// `pattern` gives the pattern that the name of a file or a folder stands for. `isIgnored` is
    /// for the files that git ignores. Nil if there is no source file to make a chapter of.
    package init?(
        _ site: ForeignSite, isIgnored: (String) -> Bool, pattern: @escaping (String) -> String?
    ) {
        let files = (site.files(in: "") ?? [])
        func foreignFolder(of file: String) -> Substring? {
            Path.names(in: file).dropLast().first(where: Self.foreignFolders.contains)
        }
        let own = files.filter { foreignFolder(of: $0) == nil }
        tree = SourceTree(files: own.filter { SourcePath($0).language == nil || !isIgnored($0) })
        hasContentFolder = files.contains { $0.hasPrefix("content/") || $0 == "src/SUMMARY.md" }
        var finder = ExampleFinder(pattern: pattern)
        var examples = finder.examples(in: tree)
        if examples.isEmpty {
            finder.includesTests = true
            examples = finder.examples(in: tree)
        }
        namesPatterns = !examples.isEmpty
        if examples.isEmpty { examples = ExampleFinder(pattern: pattern).topExamples(in: tree) }
        guard !examples.isEmpty else { return nil }
        patterns = ExamplePatterns(examples: Set(examples))

        let texts = own.filter { $0.isMarkdownFile && $0.stem.lowercased() != "readme" }
        let aboutRepository = texts.filter {
            !$0.contains("/") && Self.repositoryTexts.contains($0.stem.lowercased())
        }
        isMainlySources =
            (namesPatterns && examples.count >= 3)
            || examples.count > texts.count - aboutRepository.count
        // One that the README links to stays, or the link would break.
        let readme =
            own.first { $0.lowercased() == "readme.md" }.flatMap { try? site.text(of: $0) } ?? ""
        let unlinked = aboutRepository.filter {
            !readme.contains("(" + $0) && !readme.contains("./" + $0)
        }
        let foreign = files.filter { $0.isMarkdownFile || SourcePath($0).language != nil }
            .compactMap(foreignFolder)
        exclusions = Set(foreign).sorted().map { $0 + "/" } + unlinked.map { "/" + $0 }
    }

    /// Whether an import is of GitHub Pages as many repositories have it: Jekyll with a theme,
    /// which shows the READMEs and none of the code.
    package static func showsOnlyReadmes(_ book: ImportedBook, in site: ForeignSite) -> Bool {
        Jekyll().configurationFile(in: site) != nil && book.text(of: "content") == "."
            && ["_posts", "_layouts"].allSatisfy { site.files(in: $0) == nil }
    }

    /// Adds its settings to those of `base`, which is the import of a generator that only shows the
    /// READMEs. `checkedName` gives the name of a label's language, if that can be checked.
    package func book(adding base: ImportedBook?, checkedName: (String) -> String?) -> ImportedBook
    {
        var book = base ?? ImportedBook(madeFrom: "the source files")
        if hasContentFolder { book.set("content", ".") }
        book.add("source-chapters", patterns.patterns(for: tree))
        book.add("exclude", exclusions)
        let isShown = { (file: SourcePath) in
            patterns.examples.contains(.files(stem: file.stem)) || patterns.isInExample(file.path)
        }
        // A header alone says too little: it may be C or Objective-C.
        let labels = Set(
            tree.allSources.filter { isShown($0) && Path.fileExtension(of: $0.path) != "h" }
                .compactMap(\.language))
        book.add("checked-languages", Set(labels.compactMap(checkedName)).sorted())
        book.set("claims", "titles")
        book.leave(
            "languages that are shown but not checked",
            labels.filter { checkedName($0) == nil }.sorted())
        let rest = tree.allSources.filter { !isShown($0) }.map { file in
            Path.folder(of: file.path).isEmpty
                ? file.path : Path.names(in: file.path).prefix(2).joined(separator: "/")
        }
        book.leave("source files that are in no chapter", rest)
        return book
    }
}
