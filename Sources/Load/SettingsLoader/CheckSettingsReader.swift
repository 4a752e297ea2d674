import BookModel
import ByteText
import YAML

/// The keys that `book.yml` and front matter have in common.
extension CheckSettings {
    package static let keys = [
        "unlabelled", "checked-languages", "rules", "claims", "smells", "samples", "swift-version",
        "editions",
        "timeout", "groups", "prelude", "sources",
    ]

    /// Rules about the book as a whole, which no chapter's `rules:` reaches.
    private static let wholeBookRules: [Rule] = [
        .summary, .template, .patternDefinition, .toolMissing, .outputClash,
    ]
    private static let swiftVersions = ["4", "4.2", "5", "6"]
    private static let longestTimeout = 86_400

    /// Does nothing for any other key.
    mutating func read(_ setting: Setting, findings: inout [Diagnostic]) throws(Diagnostic) {
        switch setting.name {
        case "unlabelled": unlabelled = try setting.choice() as Unlabelled
        case "checked-languages":
            languages = try setting.texts().flatMap { list in
                list.value.lowercased().split { $0 == "," || $0 == " " }.map {
                    Located(String($0), at: list.span)
                }
            }
        case "claims": claims = try setting.choice() as ClaimSource
        case "groups": grouping = try setting.choice() as Grouping
        case "sources": sources = try setting.texts().filter { !$0.value.isEmpty }
        case "prelude":
            for entry in try setting.members(like: "python: import math") {
                let lines = try entry.texts()
                preludes.append(
                    Prelude(
                        language: Located(entry.name.lowercased(), at: entry.key.span),
                        code: Located(
                            lines.map(\.value).joined(separator: "\n"), at: entry.node.span)))
            }
        case "smells": smells = try setting.choice() as SmellScope
        case "samples": depth = try setting.choice() as CheckDepth
        case "swift-version": swiftVersion = try Self.languageMode(setting)
        case "editions":
            for entry in try setting.entries(like: "rust: 2021") {
                let edition = Setting(key: entry.key, node: entry.node, rule: setting.rule)
                // It becomes a word of a command.
                guard let name = entry.node.scalar,
                    name.wholeMatch(of: /[A-Za-z0-9][A-Za-z0-9.+]*/) != nil
                else {
                    throw edition.fault(wanting: "the name of an edition, such as 2021")
                }
                editions.append(
                    Edition(
                        language: Located(entry.key.value.lowercased(), at: entry.key.span),
                        name: name))
            }
        case "timeout":
            let seconds = setting.node.scalar.flatMap {
                Int($0.hasSuffix("s") ? $0.dropLast() : $0[...])
            }
            guard let seconds, (1...Self.longestTimeout).contains(seconds) else {
                throw setting.fault(
                    wanting: "a whole number of seconds from 1 to \(Self.longestTimeout)")
            }
            timeout = seconds
        case "rules":
            let entries = try setting.entries(like: "link-broken: error")
            Setting.forEach(in: entries, rule: setting.rule, findings: &findings) {
                entry, findings throws(Diagnostic) in
                try readSeverity(entry)
                guard let rule = Rule(rawValue: entry.name) else { return }
                if rule == .settings, rules[rule] != .error {
                    findings.append(
                        entry.ignored(because: "a fault in book.yml always stops the command"))
                } else if setting.rule == .frontMatter, Self.wholeBookRules.contains(rule) {
                    findings.append(
                        entry.ignored(
                            because: "it is about the whole book", fix: "set it in book.yml"))
                }
            }
        default: break
        }
    }

    /// A compiler's version, such as 5.9, stands for its language mode.
    private static func languageMode(_ setting: Setting) throws(Diagnostic) -> String {
        let version = setting.node.scalar ?? ""
        let major = String(version.prefix { $0 != "." })
        guard version.utf8.allSatisfy({ $0.isDigit || $0 == "." }),
            let mode = [version, major].first(where: swiftVersions.contains)
        else {
            throw setting.fault(
                wanting: "a language mode: \(swiftVersions.joined(separator: ", "))")
        }
        return mode
    }

    private mutating func readSeverity(_ setting: Setting) throws(Diagnostic) {
        guard let rule = Rule(rawValue: setting.name) else {
            throw setting.unknownName("rule", among: Rule.allCases.map(\.rawValue))
        }
        rules[rule] = try setting.choice() as Severity
        if let smell = rule.smell, !rule.isBuiltIn, !rule.isPattern {
            ownSmells.append(Located(smell, at: setting.key.span))
        }
    }
}
