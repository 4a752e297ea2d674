import BookModel
import TOML
import YAML

/// Another tool's settings, in YAML, JSON or TOML. It notes which keys are read, at any depth, so
/// that `import` can list all the others.
package final class Configuration {
    let file: String
    private var root: YAMLNode
    /// In lower case. A path covers all the keys below it.
    private var readPaths: Set<String> = []
    private var unreadOptions: [String] = []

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

    /// The paths of the keys that were neither read nor dismissed.
    var unreadKeys: [String] {
        Self.keys(of: root, at: "", outside: readPaths) + unreadOptions
    }

    /// For a mapping that a path cannot name, such as an item of a list. Its keys other than
    /// `known` count as unread, and are listed under `name`.
    func noteOptions(of node: YAMLNode?, named name: String, except known: String...) {
        guard let node else { return }
        let paths = Set(known.map { (name + "." + $0).lowercased() })
        unreadOptions += Self.keys(of: node, at: name + ".", outside: paths)
    }

    /// The names of the keys at `path`. This does not count as reading them.
    func names(under path: String) -> [String] {
        root[at: path]?.mapping?.map(\.key.value) ?? []
    }

    /// A mapping of which nothing was read is named as a whole.
    private static func keys(of node: YAMLNode, at prefix: String, outside read: Set<String>)
        -> [String]
    {
        (node.mapping ?? []).flatMap { entry -> [String] in
            let path = prefix + entry.key.value
            let lowercased = path.lowercased()
            if read.contains(lowercased) { return [] }
            let isPartlyRead = read.contains { $0.hasPrefix(lowercased + ".") }
            return isPartlyRead ? keys(of: entry.node, at: path + ".", outside: read) : [path]
        }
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

    /// For settings that change nothing in the published site, or that are reported in another way.
    func dismiss(_ keys: String...) {
        readPaths.formUnion(keys.map { $0.lowercased() })
    }

    /// The value at a path such as `output.html`, in any letter case.
    subscript(path: String) -> YAMLNode? {
        readPaths.insert(path.lowercased())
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
