import BookModel
import ByteText
import YAML

/// A key and its value, read as one type or another. A value of the wrong type is a finding that
/// says what is wanted.
struct Setting {
    let key: Located<String>
    let node: YAMLNode
    let rule: Rule

    var name: String { key.value }

    /// A fault in one entry does not hide those in the others.
    static func forEach(
        in entries: [YAMLNode.Entry], rule: Rule, findings: inout [Diagnostic],
        _ read: (Setting, inout [Diagnostic]) throws(Diagnostic) -> Void
    ) {
        for entry in entries {
            do {
                try read(Setting(key: entry.key, node: entry.node, rule: rule), &findings)
            } catch {
                findings.append(error)
            }
        }
    }

    var isEmpty: Bool { node.value == .null || node.scalar?.trimmed == "" }

    func fault(wanting wanted: String, fix: String? = nil) -> Diagnostic {
        let given = node.scalar.map { ", not '\($0.prefix(60).prefix { !$0.isNewline })'" } ?? ""
        let span = node.value == .null ? key.span : node.span
        return Diagnostic(
            rule, "'\(name)' must be \(wanted)\(given)", at: span, fix: fix.map { Fix($0) })
    }

    func ignored(because reason: String, fix: String? = nil) -> Diagnostic {
        .ignored(name, because: reason, at: key.span, fix: fix)
    }

    func unknownName(_ kind: String, among known: [String]) -> Diagnostic {
        let advice = name.nearest(in: known).map { "; did you mean '\($0)'?" }
        let fix = advice == nil ? Fix("use one of: \(known.joined(separator: ", "))") : nil
        return Diagnostic(
            rule, "there is no \(kind) '\(name)'\(advice ?? "")", at: key.span, fix: fix)
    }

    func text() throws(Diagnostic) -> String {
        guard let text = node.scalar else {
            throw fault(wanting: "text", fix: "put the value in double quotes")
        }
        return text.trimmed
    }

    func locatedText() throws(Diagnostic) -> Located<String> {
        Located(try text(), at: node.span)
    }

    /// One text, or a list of them.
    func texts() throws(Diagnostic) -> [Located<String>] {
        var texts: [Located<String>] = []
        for item in node.sequence ?? [node] where item.value != .null {
            guard let text = item.scalar else {
                throw Setting(key: key, node: item, rule: rule).fault(
                    wanting: "text, or a list of texts")
            }
            texts.append(Located(text.trimmed, at: item.span))
        }
        return texts
    }

    /// One pattern, or a list of them. An empty one would match everything.
    func patterns() throws(Diagnostic) -> [String] {
        try texts().map(\.value).filter { !$0.isEmpty }
    }

    func entries(like example: String) throws(Diagnostic) -> [YAMLNode.Entry] {
        guard let entries = node.mapping else {
            throw fault(wanting: "a mapping, such as {\(example)}")
        }
        return entries
    }

    func members(like example: String) throws(Diagnostic) -> [Setting] {
        try entries(like: example).map { Setting(key: $0.key, node: $0.node, rule: rule) }
    }

    /// Tidied, so that `./docs/` is `docs` and `.` is the empty path.
    func path() throws(Diagnostic) -> Located<String> {
        let written = try text().replacing("\\", with: "/")
        guard !written.hasPrefix("/") else {
            throw fault(wanting: "a path that does not start with a slash")
        }
        return Located(Path.join("", written), at: node.span)
    }

    func webURL(like example: String) throws(Diagnostic) -> String {
        let url = try text()
        let bytes = Array(url.utf8)
        let hasHost = ["https://", "http://"].contains {
            bytes.has(anyCase: $0, at: 0)
                && (bytes[at: $0.count].isInName || bytes[at: $0.count] == "[")
        }
        guard hasHost, !bytes.contains(where: \.isWhitespace) else {
            throw fault(wanting: "a whole web address, such as \(example)")
        }
        return url
    }

    /// One choice, or a list of them.
    func choices<Choice: CaseIterable & Hashable & RawRepresentable<String>>() throws(Diagnostic)
        -> Set<Choice>
    {
        var choices: Set<Choice> = []
        for item in node.sequence ?? [node] {
            choices.insert(try Setting(key: key, node: item, rule: rule).choice())
        }
        return choices
    }

    func number() throws(Diagnostic) -> Double {
        guard let number = node.scalar.flatMap({ Double($0) }), number.isFinite else {
            throw fault(wanting: "a number")
        }
        return number
    }

    func flag() throws(Diagnostic) -> Bool {
        switch node.scalar?.lowercased() {
        case "true", "yes", "on": return true
        case "false", "no", "off": return false
        default: throw fault(wanting: "true or false")
        }
    }

    func choice<Choice: CaseIterable & RawRepresentable<String>>() throws(Diagnostic) -> Choice {
        if let choice = node.scalar.flatMap({ Choice(rawValue: $0.lowercased()) }) { return choice }
        let names = Choice.allCases.map(\.rawValue)
        throw fault(
            wanting: names.listed("or"),
            fix: node.scalar?.suggestion(among: names))
    }
}
