import BookModel
import YAML

extension NameRules {
    private static let meaningKeys: [String: Meaning] = [
        "declares": .declares, "imports": .imports, "self": .own, "prefixes": .prefix,
        "creates": .creates, "extends": .extends, "inherits": .inherits, "catch-alls": .catchAll,
        "wrappers": .wraps, "standard": .standard, "promotes": .promotes, "rebinds": .rebinds,
    ]

    private static let otherKeys = [
        "type-position", "accessors", "members", "indentation", "dynamic", "drops-dollar",
        "ignores-case", "text-macros", "getter-prefixes", "semicolons", "redeclares",
    ]

    /// Reads a language's `names.yml`. Nil if it has none.
    init?(_ folder: LanguageFolder) throws(Diagnostic) {
        guard folder.text(of: "names.yml") != nil else { return nil }
        let file = try LanguageFile(
            "names.yml", in: folder, keys: Self.otherKeys + Self.meaningKeys.keys)
        self.init()
        if let node = file["type-position"] {
            guard let position = TypePosition(rawValue: try node.text()) else {
                throw Diagnostic(
                    .sampleUnchecked, "this should be before, after or after-colon", at: node.span)
            }
            typePosition = position
        }
        accessors = try file["accessors"]?.texts().filter { !$0.isEmpty } ?? accessors
        getterPrefixes = try file["getter-prefixes"]?.texts() ?? []
        usesIndentation = file["indentation"]?.scalar == "true"
        needsSemicolons = file["semicolons"]?.scalar == "true"
        allowsRedeclaration = file["redeclares"]?.scalar == "true"
        isDynamic = file["dynamic"]?.scalar == "true"
        dropsDollar = file["drops-dollar"]?.scalar == "true"
        ignoresCase = file["ignores-case"]?.scalar == "true"
        hasTextMacros = file["text-macros"]?.scalar == "true"
        for (key, meaning) in Self.meaningKeys {
            let lists = try file.list(key) { node throws(Diagnostic) in try node.text() }
            for words in lists { define(words, as: meaning) }
        }
        for entry in try file.list("members", { $0.mapping ?? [] }).joined() {
            give(try entry.node.text(), to: entry.key.value)
        }
    }
}
