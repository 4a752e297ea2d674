import BookModel
import MarkdownLoader

/// A folder of a repository, with the folders in it that hold source files.
struct SourceTree {
    let path: String
    private(set) var folders: [SourceTree] = []
    /// The source files that are directly in it.
    private(set) var sources: [SourcePath] = []
    /// The other files that are directly in it.
    private(set) var others: [SourcePath] = []

    /// All `files` are below `path`.
    init(_ path: String = "", files: [String]) {
        self.path = path
        let depth = Path.names(in: path).count
        let byName = Dictionary(grouping: files) { Path.names(in: $0)[depth] }
        for (name, files) in byName.sorted(by: { $0.key < $1.key }) {
            let child = SourcePath(Path.join(path, String(name)))
            if files != [child.path] {
                let folder = SourceTree(child.path, files: files)
                if !folder.sources.isEmpty || !folder.folders.isEmpty { folders.append(folder) }
            } else if child.language == nil {
                others.append(child)
            } else if child.canBeChapter {
                sources.append(child)
            }
        }
    }

    var allSources: [SourcePath] { sources + folders.flatMap(\.allSources) }
    var isPlayground: Bool { SourcePath(path).isPlayground }
}
