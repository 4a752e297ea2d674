import BookModel
import YAML

/// The interface's own words in one language, by the keys of `words/en.yml`.
package struct Words: Sendable {
    package static let english = Words(language: "en")

    private(set) var all: [String: String] = [:]
    /// Each phrase, cut where it says `{name}`.
    private var pieces: [String: [Substring]] = [:]

    /// The built-in words. What a language lacks stays English.
    init(language: String) {
        for file in Self.files(for: language) {
            // The tests check that the built-in files have no fault.
            if let text = EmbeddedFiles.all[file] { _ = add(text, file: file) }
        }
    }

    package subscript(key: String) -> String {
        all[key] ?? key
    }

    /// A phrase with `name` where it says `{name}`.
    package subscript(key: String, name name: String) -> String {
        pieces[key]?.joined(separator: name) ?? self[key]
    }

    /// From the most general to the most exact: `en`, `pt`, `pt-br`.
    static func files(for language: String) -> [String] {
        var subtags = language.lowercased().split { $0 == "-" || $0 == "_" }
        if subtags.count == 2, subtags[0] == "zh", ["tw", "hk", "mo"].contains(subtags[1]) {
            subtags.insert("hant", at: 1)
        }
        let tags = subtags.indices.map { subtags[...$0].joined(separator: "-") }
        return (["en"] + tags.filter { $0 != "en" }).map { "words/\($0).yml" }
    }

    mutating func add(_ text: String, file: String) -> [Diagnostic] {
        let root: YAMLNode
        do { root = try YAMLNode(parsing: MappedText(text, file: file), rule: .template) } catch {
            return [error]
        }
        if root.value == .null { return [] }
        guard let entries = root.mapping else {
            return [
                Diagnostic(.template, "a words file is a list of 'key: words' lines", at: root.span)
            ]
        }
        return entries.compactMap { entry in
            guard let words = entry.node.scalar else {
                return Diagnostic(
                    .template, "'\(entry.key.value)' must be text", at: entry.node.span,
                    fix: Fix(
                        "write the words after the colon, in quotes if they start with a brace"))
            }
            all[entry.key.value] = words
            let hasName = words.utf8.contains(UInt8(ascii: "{"))
            pieces[entry.key.value] =
                hasName ? words.split(separator: "{name}", omittingEmptySubsequences: false) : nil
            return nil
        }
    }
}
