import BookModel
import MarkdownLoader
import SettingsLoader

/// Writes a short `source-chapters` list that selects exactly the given examples.
struct ExamplePatterns {
    let examples: Set<ExampleFinder.Example>

    /// Deeper patterns come later, because the last pattern that matches decides.
    func patterns(for tree: SourceTree) -> [String] {
        let sources = tree.allSources
        let depth = sources.map { Path.names(in: $0.path).count }.max() ?? 0
        let endings = Set(
            sources.filter { examples.contains(.files(stem: $0.stem)) }.map { ending(of: $0.path) })
        return (0..<depth).flatMap { level in
            (["/"] + endings.sorted()).flatMap { patterns(in: tree, depth: level + 1, ending: $0) }
        }
    }

    func isInExample(_ path: String) -> Bool {
        Path.folders(above: path).contains {
            examples.contains(.folder($0))
        }
    }

    /// For the examples that are `depth` names below `tree` and have this ending, which is a slash
    /// for folders. It is one pattern with its exceptions, if that is shorter than a list.
    private func patterns(in tree: SourceTree, depth: Int, ending: String) -> [String] {
        let candidates = candidates(in: tree, depth: depth, ending: ending)
        guard candidates.contains(where: \.isExample) else { return [] }
        let slash = ending == "/" ? "/" : ""
        let list =
            depth == 1
            ? candidates.filter(\.isExample).map {
                anchored(PathPattern.matching(only: $0.path)) + slash
            }
            : tree.folders.flatMap { patterns(in: $0, depth: depth - 1, ending: ending) }
        guard !candidates.contains(where: { isInExample($0.path) }) else { return list }
        let start = tree.path.isEmpty ? "" : PathPattern.matching(only: tree.path)
        let exceptions = candidates.filter { !$0.isExample }.map {
            "!" + anchored(PathPattern.matching(only: $0.path)) + slash
        }
        let general =
            [anchored(start + String(repeating: "/*", count: depth)) + ending] + exceptions
        return general.count < list.count ? general : list
    }

    private func candidates(in tree: SourceTree, depth: Int, ending: String) -> [(
        path: String, isExample: Bool
    )] {
        guard depth == 1 else {
            return tree.folders.flatMap { candidates(in: $0, depth: depth - 1, ending: ending) }
        }
        guard ending != "/" else {
            return tree.folders.map { ($0.path, examples.contains(.folder($0.path))) }
        }
        return tree.sources.filter { $0.path.hasSuffix(ending) }.map {
            ($0.path, examples.contains(.files(stem: $0.stem)))
        }
    }

    private func ending(of file: String) -> String {
        String(file.dropFirst(Path.droppingExtension(file).count))
    }

    /// Only a pattern of one name needs the slash at its start.
    private func anchored(_ pattern: String) -> String {
        pattern.dropFirst().contains("/") && pattern.dropFirst().first != "!"
            ? String(pattern.dropFirst()) : pattern
    }
}
