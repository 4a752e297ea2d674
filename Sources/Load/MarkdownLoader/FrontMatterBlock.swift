import BookModel
import ByteText
import SettingsLoader
import TOML
import YAML

/// Finds and parses the front matter of a file. A chapter may also start with a horizontal rule,
/// which looks the same.
struct FrontMatterBlock {
    private enum Format: String {
        case yaml = "---"
        case toml = "+++"
        /// Hugo's third kind, an object at the top of the file.
        case json = "{"

        var closers: [String] { self == .yaml ? [rawValue, "..."] : [rawValue] }
        var separator: Unicode.Scalar { self == .toml ? "=" : ":" }
    }

    /// The comments of HTML and of MDX.
    private static let comments = [(opener: "<!--", closer: "-->"), (opener: "{/*", closer: "*/}")]

    /// Their values are shown to readers, so a `#` in one is probably text and not a comment.
    private static let shownKeys = [
        "title", "subtitle", "description", "summary", "sidebar_label", "tags",
    ]

    private(set) var bodyStart = 0
    private(set) var entries: [YAMLNode.Entry] = []
    private(set) var fault: Diagnostic?
    private let file: SourceFile
    private var format = Format.yaml

    init(of file: SourceFile) {
        self.file = file
        let start = startAfterComments
        if file.bytes[at: start] == "+" { format = .toml }
        if file.bytes[at: start] == "{" { format = .json }
        if format == .json { readObject(at: start) } else { readBlock(at: start) }
    }

    /// Tools put a licence comment above everything else in a file.
    private var startAfterComments: Int {
        var start = file.bytes.skipping(from: 0, while: \.isWhitespace)
        while let comment = Self.comments.first(where: { file.bytes.has($0.opener, at: start) }),
            let end = file.bytes.find(comment.closer, from: start)
        {
            start = file.bytes.skipping(
                from: end + comment.closer.utf8.count, while: \.isWhitespace)
        }
        return start
    }

    private mutating func readBlock(at start: Int) {
        let opening = file.lines.line(at: start)
        let indent = max(0, start - file.lines.start(of: opening))
        guard isDelimiter(format.rawValue, line: opening, indent: indent) else { return }
        let later = (opening...file.lines.count).dropFirst()
        let firstKey = later.first { !isBlankOrComment(line: $0) }.flatMap(key)
        let closing = later.first { line in
            format.closers.contains { isDelimiter($0, line: line, indent: indent) }
        }
        // Further down, a rule and an underlined heading look much the same.
        guard
            start == 0
                || (opening + 1..<(closing ?? opening + 2)).contains(where: hasCommonKey)
                    && firstKey != nil
        else { return }
        guard let closing else {
            let lines =
                opening
                + 1..<(later.dropFirst().first(where: isBlankOrComment) ?? file.lines.count + 1)
            guard
                firstKey.map(FrontMatterReader.isCommonKey) == true
                    || firstKey != nil && saysDraft(lines)
            else { return }
            fault = Diagnostic(
                .frontMatter, "this front matter is never closed",
                at: file.span(from: start, to: start + 3),
                fix: Fix("end it with a line of \(format.rawValue)"))
            entries = recoverEntries(lines: lines).filter {
                PublicationReader.keys.contains($0.key.value.lowercased())
            }
            return
        }
        let lines = opening + 1..<closing
        do {
            let root = try parse(lines: lines)
            if root.mapping != nil || root.value == .null {
                entries = root.mapping ?? []
            } else {
                // `draft:true` is valid YAML, but a text and no mapping.
                guard let line = lines.first(where: { looseEntry(line: $0) != nil }),
                    firstKey.map(FrontMatterReader.isCommonKey) == true || saysDraft(lines)
                else { return }
                fault = Diagnostic(
                    .frontMatter, "YAML reads a key only before a colon and a space",
                    at: file.span(from: file.lines.start(of: line), to: file.lines.end(of: line)),
                    fix: Fix("write it as in 'draft: true'"), isGuess: true)
                entries = recoverEntries(lines: lines)
            }
        } catch {
            // Prose between two rules is seldom valid YAML, and seldom starts like it.
            guard firstKey != nil || error.rule == .limit || saysDraft(lines) else { return }
            fault = error
            entries = recoverEntries(lines: lines)
        }
        bodyStart = file.lines.start(of: closing + 1)
    }

    /// A JSON object that has none of the common keys is left as the chapter's text.
    private mutating func readObject(at start: Int) {
        guard file.bytes[at: file.bytes.skipping(from: start + 1, while: \.isWhitespace)] == "\"",
            Path.fileExtension(of: file.name) != "json", let end = endOfObject(at: start)
        else { return }
        let lines = file.lines.line(at: start)..<file.lines.line(at: end) + 1
        let rest = file.bytes.skippingSpaces(from: end)
        let endsLine = file.bytes[at: rest] == "\n"
        do {
            let text = MappedText(
                file.bytes.string(start..<end), file: file.name, at: file.position(of: start))
            let members = try YAMLNode(parsing: text, rule: .frontMatter).mapping ?? []
            guard members.contains(where: { Self.isRecoveredKey($0.key.value) }),
                endsLine || FrontMatterReader.read(members, file: file.name).matter.isDraft
            else { return }
            entries = members
        } catch {
            guard endsLine, case let saved = recoverEntries(lines: lines), !saved.isEmpty else {
                return
            }
            entries = saved
            fault = error
        }
        bodyStart = endsLine ? rest + 1 : rest
    }

    /// The offset after the brace that closes the one at `start`.
    private func endOfObject(at start: Int) -> Int? {
        var (offset, depth, isInString) = (start, 0, false)
        while offset < file.bytes.count {
            switch file.bytes[offset] {
            case "\\": offset += 1
            case "\"": isInString.toggle()
            case "\n": isInString = false
            case "{" where !isInString: depth += 1
            case "}" where !isInString: depth -= 1
            default: break
            }
            offset += 1
            if depth == 0 { return offset }
        }
        return nil
    }

    /// Warnings for values such as `title: Pattern #3`, which YAML reads as "Pattern".
    var cutValues: [Diagnostic] {
        guard format == .yaml else { return [] }
        return entries.filter { Self.shownKeys.contains($0.key.value) }.compactMap { entry in
            let end =
                file.lines.start(of: entry.node.span.end.line) + entry.node.span.end.column - 1
            let hash = file.bytes.skippingSpaces(from: end)
            guard hash > end, file.bytes[at: hash] == "#", !file.bytes[at: hash + 1].isWhitespace,
                !file.bytes[at: end - 1].isOne(of: "\"']")
            else { return nil }
            return Diagnostic(
                .frontMatter,
                "YAML takes the rest of '\(entry.key.value)', from the '#', for a comment",
                at: file.span(from: hash, to: file.bytes.lineEnd(from: hash)),
                fix: Fix("put the value in double quotes"), isGuess: true)
        }
    }

    private static func isRecoveredKey(_ key: String) -> Bool {
        FrontMatterReader.isCommonKey(key) || PublicationReader.keys.contains(key.lowercased())
    }

    /// Reads the keys of broken front matter one by one. One bad line must not publish a draft, or
    /// lose the chapter's title and order.
    private func recoverEntries(lines: Range<Int>) -> [YAMLNode.Entry] {
        lines.flatMap { line -> [YAMLNode.Entry] in
            guard let (key, value) = looseEntry(line: line) else { return [] }
            let isTopLevel = format == .yaml && !isIndented(line: line)
            let end =
                isTopLevel
                ? (line + 1..<lines.upperBound).first { !isIndented(line: $0) } : line + 1
            if format != .json,
                let entries = try? parse(lines: line..<(end ?? lines.upperBound)).mapping
            {
                return entries
            }
            let spellings =
                [value] + (key == "title" ? ["'\(value.replacing("'", with: "''"))'"] : [])
            return spellings.lazy.compactMap { value in
                let text = MappedText(
                    "\(key): \(value)", file: file.name, at: SourcePosition(line: line))
                return try? YAMLNode(parsing: text, rule: .frontMatter).mapping
            }.first ?? []
        }
    }

    private func saysDraft(_ lines: Range<Int>) -> Bool {
        let publication = FrontMatterReader.read(recoverEntries(lines: lines), file: file.name)
            .matter
            .publication
        return publication.isDraft && publication.fault == nil
    }

    /// A key that is worth recovering and its value, however the line separates and quotes them.
    private func looseEntry(line: Int) -> (key: String, value: String)? {
        let start = file.bytes.skipping(from: file.lines.start(of: line)) {
            $0.isBlank || $0.isOne(of: "{\"'")
        }
        let end = file.bytes.skipping(from: start, while: \.isInName)
        let separator = file.bytes.skipping(from: end) { $0.isBlank || $0.isOne(of: "\"'") }
        guard file.bytes[at: separator].isOne(of: ":="),
            case let key = file.bytes.string(start..<end),
            Self.isRecoveredKey(key)
        else { return nil }
        let value = file.bytes.string(separator + 1..<file.bytes.lineEnd(from: separator)).trimmed
        return (key, format == .json && value.hasSuffix(",") ? String(value.dropLast()) : value)
    }

    /// Whether the line may go on with the value of the key above it.
    private func isIndented(line: Int) -> Bool {
        file.bytes[at: file.lines.start(of: line)].isOne(of: " \t\n-")
    }

    private func parse(lines: Range<Int>) throws(Diagnostic) -> YAMLNode {
        let text = file.bytes.string(
            file.lines.start(of: lines.lowerBound)..<file.lines.start(of: lines.upperBound))
        let source = MappedText(text, file: file.name, at: SourcePosition(line: lines.lowerBound))
        switch format {
        case .yaml, .json: return try YAMLNode(parsing: source, rule: .frontMatter)
        case .toml: return try YAMLNode(parsingTOML: source, rule: .frontMatter)
        }
    }

    /// The closing line may be indented as far as the opening one is.
    private func isDelimiter(_ mark: String, line: Int, indent: Int) -> Bool {
        let first = file.lines.start(of: line)
        let start = file.bytes.skipping(from: first, to: first + indent, while: \.isBlank)
        return file.bytes.has(mark, at: start)
            && file.bytes[at: file.bytes.skippingSpaces(from: start + 3)] == "\n"
    }

    private func isBlankOrComment(line: Int) -> Bool {
        file.bytes[at: file.bytes.skippingSpaces(from: file.lines.start(of: line))].isOne(of: "\n#")
    }

    private func hasCommonKey(line: Int) -> Bool {
        key(line: line).map(FrontMatterReader.isCommonKey) == true
    }

    private func key(line: Int) -> String? {
        let start = file.bytes.skippingSpaces(from: file.lines.start(of: line))
        let end = file.bytes.skipping(from: start, while: \.isInName)
        let separator = format == .toml ? file.bytes.skippingSpaces(from: end) : end
        return end > start && file.bytes[at: separator] == format.separator
            ? file.bytes.string(start..<end) : nil
    }
}
