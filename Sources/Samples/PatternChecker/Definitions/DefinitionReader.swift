import BookModel
import YAML

/// Reads one YAML file of the pattern language. It goes on after a fault, so that the author sees
/// them all at once.
struct DefinitionReader {
    let root: YAMLNode
    var faults: [Diagnostic] = []
    private let lines: [Substring]

    init(_ text: String, file: String) throws(Diagnostic) {
        root = try YAMLNode(parsing: MappedText(text, file: file), rule: .patternDefinition)
        lines =
            root["define"] == nil
            ? [] : text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    }

    /// Of a file that holds nothing else.
    mutating func sharedPhrases() -> [WrittenPhrase] {
        check(root, is: "a file of phrases", withKeys: ["define"]) ? phrases() : []
    }

    /// With the phrases that the file defines for itself.
    mutating func vocabulary(extending base: PatternVocabulary) -> PatternVocabulary {
        let (vocabulary, found) = PhraseCompiler.compile(phrases(), onto: base)
        faults += found
        return vocabulary
    }

    private mutating func phrases() -> [WrittenPhrase] {
        guard let node = root["define"], node.value != .null,
            check(node, is: "'define'", withKeys: nil)
        else {
            return []
        }
        return (node.mapping ?? []).map { entry in
            let items = list(entry.node)
            if items.isEmpty { fault("'\(entry.key.value)' has no definition", at: entry.key.span) }
            let above = lines.prefix(entry.key.span.start.line - 1).reversed().lazy.map {
                $0.drop { $0 == " " }
            }
            let remark = above.prefix { $0.hasPrefix("#") }.map(String.init)
            return WrittenPhrase(
                head: entry.key, alternatives: items.compactMap { located($0) },
                remark: Array(remark).reversed())
        }
    }

    mutating func check(_ node: YAMLNode, is what: String, withKeys keys: [String]?) -> Bool {
        guard let entries = node.mapping else {
            fault("\(what) must be written as 'key: value' lines", at: node.span)
            return false
        }
        for key in entries.map(\.key) where keys?.contains(key.value) == false {
            fault(
                "'\(key.value)' is not a key of \(what)", at: key.span,
                Fix(for: key.value, among: keys ?? []))
        }
        return true
    }

    mutating func choice<Choice: RawRepresentable<String> & CaseIterable>(
        _ node: YAMLNode, _ what: String
    ) -> Choice? {
        choice(node, what, among: Choice.allCases.map(\.rawValue)).flatMap(Choice.init)
    }

    mutating func choice(_ node: YAMLNode, _ what: String, among names: [String]) -> String? {
        guard let name = text(node) else { return nil }
        if names.contains(name) { return name }
        fault("'\(name)' is not a \(what)", at: node.span, Fix(for: name, among: names))
        return nil
    }

    /// A single item may be written without a list.
    func list(_ node: YAMLNode?) -> [YAMLNode] {
        guard let node, node.value != .null else { return [] }
        return node.sequence ?? [node]
    }

    mutating func text(_ node: YAMLNode?) -> String? {
        guard let node, node.value != .null else { return nil }
        if node.scalar == nil {
            fault("text is expected here", at: node.span, Fix("put the value in double quotes"))
        }
        return node.scalar.map { $0.hasSuffix("\n") ? String($0.dropLast()) : $0 }
    }

    mutating func located(_ node: YAMLNode?) -> Located<String>? {
        guard let node, let text = text(node) else { return nil }
        return Located(text, at: node.span)
    }

    mutating func fault(_ message: String, at span: SourceSpan, _ fix: Fix? = nil) {
        faults.append(Diagnostic(.patternDefinition, message, at: span, fix: fix))
    }
}
