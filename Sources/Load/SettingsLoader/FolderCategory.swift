import BookModel
import YAML

/// Docusaurus's `_category_.json` or `_category_.yml`, which places its folder in the contents.
package struct FolderCategory: Sendable {
    package static let fileNames = ["_category_.json", "_category_.yml", "_category_.yaml"]

    package var order: Double?
    package var label: String?

    /// The other keys are about Docusaurus's own sidebar.
    package init(_ bytes: [UInt8], file: String) throws(Diagnostic) {
        let text = MappedText(try String(source: bytes, file: file), file: file)
        let root = try YAMLNode(parsing: text, rule: .settingIgnored, lastKeyWins: true)
        for entry in root.mapping ?? [] {
            let setting = Setting(key: entry.key, node: entry.node, rule: .settingIgnored)
            if setting.name == "position" { order = try setting.number() }
            if setting.name == "label" { label = try setting.text() }
        }
    }
}
