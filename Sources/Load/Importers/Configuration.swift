import BookModel
import TOML
import YAML

/// Another tool's settings, in YAML, JSON or TOML. It notes which are read, so that the rest can be
/// named.
package final class Configuration {
    let file: String
    private var root: YAMLNode
    private var readKeys: Set<String> = []

    init(reading file: String, in site: ForeignSite) throws(Diagnostic) {
        self.file = file
        let text = MappedText(try site.text(of: file), file: file)
        root =
            Path.fileExtension(of: file) == "toml"
            ? try YAMLNode(parsingTOML: text, rule: .settings)
            : try YAMLNode(parsing: text, rule: .settings, lastKeyWins: true)
        guard root.mapping != nil || root.value == .null else {
            throw Diagnostic(.settings, "a configuration is keys with their values", at: root.span)
        }
    }

    var unreadKeys: [String] {
        (root.mapping ?? []).map(\.key.value).filter { !readKeys.contains($0.lowercased()) }
    }

    /// Takes what `other` says, under `key` if one is given, wherever this says nothing.
    func inherit(from other: Configuration, under key: String? = nil) {
        let entry = key.map {
            YAMLNode.Entry(key: Located($0, at: other.root.span), node: other.root)
        }
        root = root.laid(
            over: entry.map { YAMLNode(value: .mapping([$0]), span: other.root.span) } ?? other.root
        )
    }

    /// For settings that mean nothing to a reader.
    func dismiss(_ keys: String...) {
        readKeys.formUnion(keys.map { $0.lowercased() })
    }

    /// The value at a path such as `output.html`, in any letter case.
    subscript(path: String) -> YAMLNode? {
        readKeys.insert(path.prefix { $0 != "." }.lowercased())
        return root[at: path]
    }

    /// Of the first of `paths` that has a value.
    func text(_ paths: String...) throws(Diagnostic) -> String? {
        guard let (path, node) = paths.compactMap({ path in self[path].map { (path, $0) } }).first
        else { return nil }
        guard let text = node.scalar else { throw node.fault("'\(path)' must be text") }
        return text.isEmpty ? nil : text
    }

    func flag(_ path: String) -> Bool? {
        self[path]?.scalar.map { ["true", "yes", "on"].contains($0.lowercased()) }
    }

    func entries(_ path: String) throws(Diagnostic) -> [YAMLNode.Entry] {
        guard let node = self[path], node.sequence != [] else { return [] }
        guard let entries = node.mapping else {
            throw node.fault("'\(path)' must be keys with their values")
        }
        return entries
    }

    /// The folder that `path` names, or else `usual`, with its files.
    func folder(_ path: String, else usual: String, in site: ForeignSite) throws(Diagnostic) -> (
        String, [String]
    ) {
        let folder = Path.join("", (try text(path) ?? usual).replacing("\\", with: "/"))
        guard let files = site.files(in: folder) else {
            let span = self[path]?.span ?? SourceSpan(file: file)
            throw Diagnostic(
                .settings, "the pages should be in '\(folder)', but there is no such folder",
                at: span)
        }
        return (folder, files)
    }
}
