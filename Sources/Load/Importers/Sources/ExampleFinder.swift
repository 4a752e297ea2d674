import BookModel
import MarkdownLoader

/// Decides which files and folders of a repository are its examples, each of which is a chapter.
///
/// It looks for collections: folders in which many of the names are those of patterns. Everything
/// else in a collection is taken for an example too, of a pattern that we do not know.
struct ExampleFinder {
    enum Example: Hashable {
        case folder(String)
        /// The files of one `SourcePath.stem`.
        case files(stem: String)
    }

    /// Folders that serve a repository and hold no example.
    private static let supportFolders: Set = [
        "scripts", "tools", "docs", "doc", "assets", "static", "theme", "gradle",
    ]
    private static let manifests: Set = [
        "Cargo.toml", "go.mod", "package.json", "composer.json", "pom.xml", "build.gradle",
        "build.gradle.kts", "Package.swift", "CMakeLists.txt", "pyproject.toml",
    ]

    /// The pattern that the name of a folder or of a file stands for.
    let pattern: (String) -> String?
    /// Some guides write each example as a test.
    var includesTests = false

    /// `isCollection` says that the folder is one, whatever its names are.
    func examples(in tree: SourceTree, isCollection: Bool = false) -> [Example] {
        let (ofFolders, ofFiles) = (collectsFolders(tree), collectsFiles(tree))
        let folders = folders(in: tree)
        // As with `creational` and `structural`. Then `other` beside them is a collection too.
        let hasCategories =
            folders.count { !isNamed($0.path) && (collectsFolders($0) || collectsFiles($0)) } >= 2
        // Where most examples come in several versions, one that has only one is laid out alike.
        let areMostDivided =
            2 * folders.count { (programs(in: $0)?.count ?? 0) > 1 } > folders.count
        let inFolders = folders.flatMap { folder -> [Example] in
            let isCategory =
                self.folders(in: folder).contains { isNamed($0.path) }
                || (self.stems(in: folder).count > 1 && collectsFiles(folder))
            guard
                folder.isPlayground || isNamed(folder.path)
                    || ((ofFolders || isCollection) && !isCategory)
            else { return examples(in: folder, isCollection: hasCategories || ofFolders) }
            let programs = programs(in: folder) ?? []
            let isDivided =
                programs.count > 1
                || programs.first.map { $0.isPlayground || areMostDivided } == true
            return (isDivided ? programs : [folder]).map { .folder($0.path) }
        }
        let takesAll = ofFiles || (isCollection && !ofFolders)
        let stems = stems(in: tree).filter {
            takesAll || ((ofFolders || hasCategories) && isNamed($0))
        }
        return inFolders + stems.map(Example.files)
    }

    /// For a repository in which no name is a pattern's: all that is in the first folder that
    /// branches.
    func topExamples(in tree: SourceTree) -> [Example] {
        let (folders, stems) = (folders(in: tree), stems(in: tree))
        if folders.count == 1, stems.count < 2, !folders[0].isPlayground {
            return topExamples(in: folders[0])
        }
        return folders.count > stems.count
            ? folders.map { .folder($0.path) } : examples(in: tree, isCollection: true)
    }

    private func isNamed(_ path: String) -> Bool {
        pattern(Path.name(of: path)) != nil
    }

    private func folders(in tree: SourceTree) -> [SourceTree] {
        tree.folders.filter {
            !Self.supportFolders.contains(Path.name(of: $0.path).lowercased())
                && (includesTests || !SourcePath($0.path).isTest)
        }
    }

    private func stems(in tree: SourceTree) -> Set<String> {
        Set(tree.sources.filter { includesTests || !$0.isTest }.map(\.stem))
    }

    private func collectsFolders(_ tree: SourceTree) -> Bool {
        let folders = folders(in: tree)
        let patterns = folders.compactMap { pattern(Path.name(of: $0.path)) }
        return Set(patterns).count >= 3
            || (!patterns.isEmpty && 3 * patterns.count >= folders.count)
    }

    /// An application may well have a `Builder` and a `Proxy` among its files, so this asks for
    /// more.
    private func collectsFiles(_ tree: SourceTree) -> Bool {
        let stems = stems(in: tree)
        let patterns = stems.compactMap { pattern(Path.name(of: $0)) }
        return Set(patterns).count >= min(2, max(1, stems.count))
            && 5 * patterns.count >= 2 * stems.count
    }

    /// The folders that are each a whole program, such as `Conceptual` and `RealWorld`. Nil if some
    /// of the code is in none of them.
    private func programs(in tree: SourceTree) -> [SourceTree]? {
        if tree.isPlayground || tree.sources.contains(where: \.isEntryPoint)
            || tree.others.contains(where: \.isOutput)
        {
            return [tree]
        }
        let isProject = tree.others.contains {
            Self.manifests.contains(Path.name(of: $0.path))
                || Path.fileExtension(of: $0.path) == "csproj"
        }
        // A project without an entry point is a library for the others.
        guard !isProject else {
            return tree.allSources.contains(where: \.isEntryPoint) ? [tree] : nil
        }
        let parts = tree.folders.map(programs)
        return tree.sources.isEmpty && parts.allSatisfy { $0 != nil }
            ? parts.flatMap { $0 ?? [] } : nil
    }
}
