import BookModel
import SequenceAlgorithms
import SettingsLoader

/// What an import writes, and what it could not carry over.
package struct ImportedBook {
    private enum Written {
        case text(String)
        case list([String])
        case mapping([(key: String, value: String)])
        case holds([KeepBackReason: [String]])
    }

    /// The order of `book.yml`, with an empty line between its groups.
    private static let groups = [
        ["title", "description", "authors", "language", "base-url", "edit-url"],
        [
            "content", "contents", "unlisted", "files", "exclude", "exclude-regex", "publish",
            "snippet-folders",
        ],
        ["keep-back"], ["source-chapters", "checked-languages", "claims"],
        ["addresses", "address-keys", "time-zone", "heading-ids", "permalinks"],
        ["math", "smart-punctuation", "hide-lines", "editions"], ["translations"], ["redirects"],
    ]

    /// The contents list, where the other tool's was in its configuration.
    package internal(set) var contents: (file: String, text: String)?
    /// Files that are written only if they are not there yet, from the book's folder.
    package internal(set) var optionalFiles: [(file: String, text: String)] = []
    package private(set) var leftBehind: [String] = []
    private var settings: [String: Written] = [:]
    private let source: String

    init(madeFrom file: String) {
        source = file
    }

    /// The text of `book.yml`.
    package var yaml: String {
        let groups = Self.groups.map {
            $0.compactMap { lines(of: settings[$0], under: $0) }.joined()
        }.filter { !$0.isEmpty }
        return "# Made from \(source) by 'patternbook import'.\n" + groups.joined(separator: "\n")
    }

    func text(of key: String) -> String? {
        if case .text(let text) = settings[key] { text } else { nil }
    }

    func hasSetting(_ key: String) -> Bool {
        settings[key] != nil
    }

    mutating func set(_ key: String, _ text: String?) {
        if let text { settings[key] = .text(text) }
    }

    mutating func add(_ key: String, _ items: [String]) {
        let earlier = if case .list(let items) = settings[key] { items } else { [String]() }
        if !items.isEmpty { settings[key] = .list((earlier + items).distinct()) }
    }

    mutating func add(_ key: String, _ name: String, _ value: String) {
        var pairs =
            if case .mapping(let pairs) = settings[key] { pairs } else {
                [(key: String, value: String)]()
            }
        pairs.removeAll { $0.key == name }
        settings[key] = .mapping(pairs + [(name, value)])
    }

    /// Adds patterns under `keep-back`. Their order matters, so one that repeats stays in its last
    /// place.
    mutating func keepBack(_ hold: KeepBackReason, _ patterns: [String]) {
        var holds =
            if case .holds(let holds) = settings["keep-back"] { holds } else {
                [KeepBackReason: [String]]()
            }
        holds[hold] = Array((holds[hold, default: []] + patterns).reversed().distinct().reversed())
        if !patterns.isEmpty { settings["keep-back"] = .holds(holds) }
    }

    /// Nearly all of these tools publish all the files beside its pages.
    mutating func setContent(_ folder: String) {
        set("content", folder.isEmpty ? "." : folder)
        set("files", "all")
    }

    mutating func exclude(files: [String]) {
        add("exclude", files.map(PathPattern.matching(only:)))
    }

    /// Notes what could not be carried over, if there is any.
    mutating func leave(_ what: String, _ names: [String], atMost count: Int = 12) {
        let (shown, rest) = (names.distinct().prefix(count), names.distinct().dropFirst(count))
        guard !shown.isEmpty else { return }
        leftBehind.append(
            "\(what): \(shown.joined(separator: ", "))"
                + (rest.isEmpty ? "" : " and \(rest.count) more"))
    }

    mutating func leave(_ what: String) {
        leftBehind.append(what)
    }

    /// Another tool may take a value that we refuse, and a build must not stop at what the import
    /// wrote. Of a mapping, only the entries that are refused are dropped.
    mutating func dropUnusableSettings() {
        for key in Self.groups.joined() {
            guard let reason = fault(in: settings[key], under: key) else { continue }
            guard case .mapping(let pairs) = settings.removeValue(forKey: key) else {
                leave("'\(key)', because \(reason)")
                continue
            }
            for pair in pairs {
                if let reason = fault(in: .mapping([pair]), under: key) {
                    leave("'\(pair.key)' under '\(key)', because \(reason)")
                } else {
                    add(key, pair.key, pair.value)
                }
            }
        }
    }

    private func fault(in value: Written?, under key: String) -> String? {
        lines(of: value, under: key).flatMap {
            SettingsReader.read(Array($0.utf8), file: source).findings.first?.message
        }
    }

    private func lines(of value: Written?, under key: String) -> String? {
        switch value {
        case nil: return nil
        case .text(let text): return "\(key): \(Self.scalar(text))\n"
        case .list(let items): return Self.list(items, under: key)
        case .holds(let holds):
            let lists = KeepBackReason.allCases.compactMap { hold in
                holds[hold].map { Self.list($0, under: hold.rawValue, indent: "  ") }
            }
            return "\(key):\n" + lists.joined()
        case .mapping(let pairs):
            return "\(key):\n"
                + pairs.map { "  \(Self.scalar($0.key)): \(Self.scalar($0.value))\n" }.joined()
        }
    }

    private static func list(_ items: [String], under key: String, indent: String = "") -> String {
        let inOneLine =
            "\(indent)\(key): [\(items.map { scalar($0, inList: true) }.joined(separator: ", "))]\n"
        return inOneLine.count <= 80
            ? inOneLine
            : "\(indent)\(key):\n" + items.map { "\(indent)  - \(scalar($0))\n" }.joined()
    }

    /// On one line, and in quotes only where YAML needs them.
    private static func scalar(_ written: String, inList: Bool = false) -> String {
        let words = written.unicodeScalars.split {
            $0 == " " || $0.properties.generalCategory == .control
        }
        let text = words.map(String.init).joined(separator: " ")
        let needsQuotes =
            text.isEmpty || ["null", "~"].contains(text.lowercased())
            || text.contains(/^[-?:,\[\]{}#&*!|>'"%@`<]|: | #|:$/)
            || (inList && text.contains(/[,\[\]{}:?]/))
        return needsQuotes ? "'\(text.replacing("'", with: "''"))'" : text
    }
}
