import BookModel
import ByteText
import YAML

/// The keys of front matter that decide whether a chapter is published. As in Hugo, their letter
/// case does not matter.
package enum PublicationReader {
    /// The first of these that holds a date is the day of publication.
    private static let startKeys = ["publishdate", "pubdate", "published", "date"]
    /// Hugo falls back on these.
    private static let lastStartKeys = ["lastmod", "modified"]
    private static let expiryKeys = ["expirydate", "unpublishdate"]

    /// In lower case.
    package static let keys =
        ["draft", "headless", "build", "_build", "cascade"] + startKeys + lastStartKeys + expiryKeys

    /// `posted` is the date in the file's name.
    static func read(_ entries: [YAMLNode.Entry], posted: Timestamp? = nil) -> Publication {
        let settings = entries.map { Setting(key: $0.key, node: $0.node, rule: .frontMatter) }
            .filter { keys.contains($0.name.lowercased()) && !$0.isEmpty }
        var publication = Publication()
        for setting in settings { read(setting, into: &publication) }
        func date(under keys: [String]) -> String? {
            let values = keys.flatMap { key in settings.filter { $0.name.lowercased() == key } }
            return values.lazy.compactMap { $0.node.scalar.flatMap { Timestamp($0) } }.first?
                .asWritten
        }
        publication.start =
            date(under: startKeys) ?? posted?.asWritten ?? date(under: lastStartKeys)
        publication.expiry = date(under: expiryKeys)
        return publication
    }

    /// Hugo's `cascade`, which is one mapping or a list of them. Those that hide or show nothing
    /// are left out.
    package static func cascades(in node: YAMLNode) -> [Publication.Cascade] {
        (node.sequence ?? [node]).compactMap { item in
            let defaults = read(item.mapping ?? [])
            guard defaults != Publication() else { return nil }
            let target = CascadeTarget(item["target"] ?? item["_target"])
            return Publication.Cascade(patterns: target.patterns, defaults: defaults)
        }
    }

    private static func read(_ setting: Setting, into publication: inout Publication) {
        // Of two keys that disagree, the one that keeps the chapter back wins.
        func note(_ hold: KeepBackReason, _ applies: Bool) {
            publication.holds[hold] = applies || publication.holds[hold] == true
        }
        switch setting.name.lowercased() {
        case "draft":
            do {
                note(.draft, try setting.flag())
            } catch {
                note(.draft, true)
                publication.fault = error
            }
        case "published":
            if let isPublished = try? setting.flag() { note(.unpublished, !isPublished) }
        case "headless": if (try? setting.flag()) == true { note(.headless, true) }
        case "build", "_build":
            guard let render = setting.node["render"]?.scalar?.lowercased() else { return }
            note(.headless, ["never", "link", "false"].contains(render))
        case "cascade": publication.cascades += cascades(in: setting.node)
        default: break
        }
    }
}
