import BookModel
import YAML

/// A language's `syntax.yml`: what can be told of its code without a grammar, and how books
/// abbreviate it.
struct SyntaxRules: Sendable {
    /// What a fragment may be a part of.
    struct Context: Equatable {
        var before = ""
        var after = ""
    }

    /// Text that the grammar refuses and an author may write, with what to give the parser in its
    /// place.
    struct Allowance {
        var pattern: CodePattern
        var replacements: [String]
        /// Whether the parser may stop long after it, so that it is repaired wherever it stands,
        /// even in a string.
        var isFarReaching: Bool
    }

    /// Something else that is often found in a fence of this language.
    struct Lookalike {
        var pattern: CodePattern
        var description: String
        var label: String
    }

    /// A common typo, for which there are better words than the parser's.
    struct Hint {
        var pattern: CodePattern
        var message: String
        var fix: String?
    }

    /// The name of whatever the author left unnamed.
    static let standInName = "__"

    /// Its first group is a comment; any other match is a string.
    let quoted: CodePattern
    /// Dots that are a part of the language.
    let dottedCode: [CodePattern]
    /// What stands for lines that are left out.
    let gap: String
    /// The first starts a session; the others continue an input.
    let prompts: [String]
    /// What comes before code that does not start with its first character, as `<?php` does.
    let preface: String
    /// The first is no context at all.
    let contexts: [Context]
    let allowances: [Allowance]
    let lookalikes: [Lookalike]
    let hints: [Hint]
    /// For the rules that need a grammar.
    let file: LanguageFile

    init(_ folder: LanguageFolder) throws(Diagnostic) {
        let keys = [
            "comments", "strings", "dotted-code", "gap", "prompts", "preface", "contexts",
            "allowances", "lookalikes",
            "hints", "mistakes", "indented-blocks", "aligned-clauses",
        ]
        let file = try LanguageFile("syntax.yml", in: folder, keys: keys)
        func anyOf(_ key: String) throws(Diagnostic) -> String {
            let choices = try file.list(key) { node throws(Diagnostic) in try node.text() }
            return choices.isEmpty ? "(?!)" : choices.joined(separator: "|")
        }
        self.file = file
        quoted = try CodePattern(
            "(\(anyOf("comments")))|\(anyOf("strings"))",
            at: file["strings"]?.span ?? SourceSpan(file: folder.name + "/syntax.yml"))
        dottedCode = try file.list("dotted-code") { node throws(Diagnostic) in try CodePattern(node)
        }
        gap = try file["gap"]?.text() ?? ""
        prompts = try file["prompts"]?.texts() ?? []
        preface = try file["preface"]?.text() ?? ""
        contexts =
            try [Context()] + file.list("contexts") { node throws(Diagnostic) in try Context(node) }
        allowances = try file.list("allowances") { node throws(Diagnostic) in
            try Allowance(
                pattern: CodePattern(node.required("match")),
                replacements: node.required("try").texts(),
                isFarReaching: node["everywhere"]?.scalar == "true")
        }
        lookalikes = try file.list("lookalikes") { node throws(Diagnostic) in
            try Lookalike(
                pattern: CodePattern(node.required("match")),
                description: node.required("is").text(),
                label: node.required("label").text())
        }
        .filter { $0.label != folder.name }
        hints = try file.list("hints") { node throws(Diagnostic) in
            try Hint(
                pattern: CodePattern(node.required("match")), message: node.required("say").text(),
                fix: node["fix"]?.text())
        }
    }
}

extension SyntaxRules.Context {
    fileprivate init(_ node: YAMLNode) throws(Diagnostic) {
        let halves = try node.text().split(separator: "§", omittingEmptySubsequences: false)
        guard halves.count == 2 else {
            throw Diagnostic(
                .sampleUnchecked, "a context has one '§', where the fragment goes", at: node.span)
        }
        self.init(before: String(halves[0]), after: String(halves[1]))
    }
}
