import BookModel
import Host

/// The files whose changes matter.
struct WatchScope: Equatable, Sendable {
    private static let temporaryEndings = [
        "~", ".swp", ".swx", ".tmp", ".crswap", "___jb_tmp___", "___jb_old___",
    ]
    /// Vim makes a file of this name to see whether it can.
    private static let vimProbe = "4913"

    let roots: [String]
    private let ignored: [String]
    /// The hidden paths that matter, and the folders on the way to them.
    private let wanted: Set<String>

    init(folders: [String] = [], ignoring: [String] = [], hiddenPaths: Set<String> = []) {
        wanted = Set(
            hiddenPaths.flatMap { path in
                sequence(first: path) { $0.utf8.count > 1 ? Path.folder(of: $0) : nil }
            })
        roots = Set(folders.map(Disk.intendedPath)).sorted()
        ignored = ignoring.map(Disk.intendedPath)
    }

    /// For a path whose folder is in the scope.
    func includes(_ path: String) -> Bool {
        let name = Path.name(of: path)
        let isEditors =
            name == Self.vimProbe || (name.hasPrefix("#") && name.hasSuffix("#"))
            || Self.temporaryEndings.contains(where: name.hasSuffix)
        let isHidden = (name.hasPrefix(".") || name == "node_modules") && !wanted.contains(path)
        return !isEditors && !isHidden && !ignored.contains(path)
    }

    /// Visits each folder before it is listed, so that a watch put on it misses nothing that is
    /// made meanwhile.
    func walk(_ visit: (_ path: String, _ isFolder: Bool) -> Void) {
        var pending = roots.filter { Disk.kind(of: $0) == .folder }
        var seen = Set(pending)
        while let folder = pending.popLast() {
            visit(folder, true)
            for path in Disk.names(in: folder).map({ folder + "/" + $0 }) where includes(path) {
                if Disk.kind(of: path, followingLinks: false) != .folder {
                    visit(path, false)
                } else if seen.insert(path).inserted {
                    pending.append(path)
                }
            }
        }
    }
}
