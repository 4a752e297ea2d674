import BookModel
import SettingsLoader
import Synchronization

/// The `.gitignore` files of a book's repository, each read when a path below it is first asked
/// about.
///
/// git itself is not asked: a book must give the same site without it, and whatever a user's own
/// git settings are.
final class GitIgnores: Sendable {
    private struct List {
        /// From the book's folder.
        let file: String
        /// How many names below the top of the repository it stands.
        let depth: Int
        let patterns: PathPatterns
    }

    private let location: BookLocation
    private let lists = Mutex<[ArraySlice<String>: List]>([:])

    init(in location: BookLocation) {
        self.location = location
    }

    /// The `.gitignore` that names a file or a folder above it. Both paths start at the book's
    /// folder.
    func listIgnoring(_ file: String) -> String? {
        let path = location.absolute(file)
        let names = namesFromTop(path)
        let lists = names.indices.map { list(in: names[..<$0]) }.filter { !$0.patterns.isEmpty }
        guard let (list, length) = firstIgnored(in: names, by: lists, where: { _, _ in true })
        else { return nil }
        let home = [location.absolute(location.exclusionFolder), location.root].first {
            Path.isInside(path, $0)
        }
        guard let homeDepth = home.map({ namesFromTop($0).count }), length <= homeDepth else {
            return list.file
        }
        // The whole book or all its content is ignored, as when a script makes it. That says
        // nothing about one file.
        func isAboutFile(_ pattern: PathPattern, _ depth: Int) -> Bool {
            !stride(from: homeDepth, to: depth, by: -1).contains {
                pattern.matches(names[depth..<$0], isFolder: true)
            }
        }
        return firstIgnored(in: names, by: lists, where: isAboutFile)?.list.file
    }

    /// Goes down the path as git does. For each name, the nearest list that mentions it decides.
    private func firstIgnored(
        in names: [String], by lists: [List], where counts: (PathPattern, _ depth: Int) -> Bool
    ) -> (list: List, length: Int)? {
        for length in names.indices.map({ $0 + 1 }) {
            for list in lists.reversed() where list.depth < length {
                let matches = list.patterns.matching(
                    names[list.depth..<length], isFolder: length < names.count)
                guard let last = matches.first(where: { counts($0, list.depth) }) else { continue }
                if last.isException { break }
                return (list, length)
            }
        }
        return nil
    }

    private func namesFromTop(_ path: String) -> [String] {
        Path.names(in: Path.relative(path, from: location.boundary)).map(String.init)
    }

    private func list(in folder: ArraySlice<String>) -> List {
        if let known = lists.withLock({ $0[folder] }) { return known }
        let path = Path.join(location.boundary, (folder + [".gitignore"]).joined(separator: "/"))
        let file = Path.relative(path, from: location.root)
        // One that cannot be read is noted by `read`, and then nothing is written.
        let bytes = (try? location.read(file).get()) ?? []
        let list = List(
            file: file, depth: folder.count, patterns: PathPatterns(PathPattern.lines(in: bytes)))
        lists.withLock { $0[folder] = list }
        return list
    }
}
