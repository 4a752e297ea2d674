import BookModel
import ByteText

extension MarkdownExtension {
    /// Material for MkDocs.
    static let material = MarkdownExtension(
        directives: [
            Directive(
                "-", ";-", startsLine: true, expand: Snippets.expandSnippet,
                mayOccur: { bytes, _ in bytes.find("8<-", from: 0) != nil })
        ],
        container: MaterialBlock.self,
        codeIncludes: CodeIncludeSpelling(
            trigger: "8<-", prepare: Snippets.splittingLists, find: Snippets.includes))
}

/// `!!! note "Title"`, `??? tip`, `???+ tip` and `=== "Label"`, each over an
/// indented body.
private enum MaterialBlock: ContainerSpelling {
    static let triggers = "!?="

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        let marker = bytes[line.lowerBound]
        guard bytes.runEnd(from: line.lowerBound) == line.lowerBound + 3 else { return nil }
        let flags =
            line.lowerBound
            + 3..<bytes.skipping(from: line.lowerBound + 3) { $0 == "+" || $0 == "!" }
        let hasPlus = bytes[flags].contains { $0 == "+" }
        let rest = bytes.trimming(flags.upperBound..<line.upperBound)
        let quoted = quotedTitle(in: rest, of: bytes)
        if marker == "=" {
            guard let quoted, quoted.whole == rest else { return nil }
            // `===!` starts a new set, as a tab with a label that the set already has does too.
            let key = bytes[flags].contains { $0 == "!" } ? Siblings.newSetKey : ""
            return Container(
                kind: .tab(key: key, isDefault: hasPlus), title: .markdown(quoted.inside),
                opening: line)
        }
        let name = bytes.string(
            rest.lowerBound..<bytes.skipping(from: rest.lowerBound, while: \.isInName))
        let words = bytes.trimming(rest.lowerBound + name.utf8.count..<rest.upperBound)
        let isLayout = ["", "inline", "inline end"].contains(bytes.string(words))
        let title = (quoted?.inside ?? (isLayout ? nil : words)).map(Container.Title.markdown)
        // Without a body, three marks before any other word are ordinary text.
        let hasBody = hasIndentedBody(line, in: bytes)
        guard !rest.isEmpty,
            hasBody || (AsideKind(anyToolsName: name) != nil && (isLayout || quoted != nil))
        else {
            return nil
        }
        var container =
            Container(asideNamed: name, title: title, opening: line, closer: nil)
            ?? Container(
                kind: .aside(.note), title: quoted == nil ? .markdown(rest) : title, opening: line)
        if marker == "?", case .aside(let kind) = container.kind {
            container.kind = .fold(kind, isOpen: hasPlus)
        }
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        nil
    }

    /// From the first quote to the one that ends the line.
    private static func quotedTitle(in words: Range<Int>, of bytes: [UInt8]) -> (
        whole: Range<Int>, inside: Range<Int>
    )? {
        for (opener, closer) in [("\"", "\""), ("“", "”"), ("'", "'")] {
            let end = words.upperBound - closer.utf8.count
            guard bytes.has(closer, at: end),
                let start = bytes.find(opener, from: words.lowerBound, to: end)
            else {
                continue
            }
            return (start..<words.upperBound, start + opener.utf8.count..<end)
        }
        return nil
    }

    private static func hasIndentedBody(_ line: Range<Int>, in bytes: [UInt8]) -> Bool {
        func indent(at offset: Int) -> Int {
            bytes[bytes.skippingBack(from: offset, while: \.isBlank)..<offset].reduce(0) {
                $0 + ($1 == "\t" ? 4 : 1)
            }
        }
        let body = bytes.skipping(from: line.upperBound, while: \.isWhitespace)
        return body < bytes.count && indent(at: body) >= indent(at: line.lowerBound) + 2
    }
}

private enum Snippets {
    /// `--8<-- "file"` in prose, or a list of files between two lines of `--8<--`.
    static func expandSnippet(at start: Int, in prose: inout ProseWalker) throws(Diagnostic)
        -> Bool
    {
        guard let snippet = SnippetLine(start..<prose.line.end, in: prose.bytes) else {
            return false
        }
        switch snippet.kind {
        case .escaped:
            prose.replace(start..<start + 1, with: "&#45;")
            prose.replace(start + 1..<start + 2, with: "")
        case .marker:
            prose.replace(snippet.range, with: "")
        case .files(let files):
            prose.replace(snippet.range, with: "")
            for (index, file) in files.enumerated() {
                let end = snippet.range.upperBound
                if index > 0 { prose.rewriter.insert("\n" + prose.scanner.prefix, at: end) }
                try prose.include(file.directive, at: end..<end, reportedAt: file.range)
            }
        }
        return true
    }

    static func includes(inCodeLine line: Range<Int>, of bytes: [UInt8]) -> [CodeIncludeSpelling
        .Found]
    {
        guard let snippet = SnippetLine(bytes.trimming(line), in: bytes) else { return [] }
        return switch snippet.kind {
        case .escaped: [(snippet.range.prefix(1), nil)]
        case .files(let files) where files[0].range == snippet.range:
            [(snippet.range, files[0].directive)]
        default: []
        }
    }

    /// Gives each file in a list of snippets a directive of its own, and takes out the lines that
    /// only mark a section.
    static func splittingLists(in code: MappedBytes) -> MappedBytes {
        let bytes = code.bytes
        var rewriter = Rewriter(code)
        var start = 0
        while start < bytes.count {
            let text = bytes.skippingSpaces(from: start)..<bytes.lineEnd(from: start)
            let snippet = SnippetLine(text, in: bytes)
            let next = min((snippet?.range ?? text).upperBound + 1, bytes.count)
            if case .marker = snippet?.kind {
                rewriter.replace(start..<next, with: "")
            } else if case .files(let files) = snippet?.kind, snippet?.range != text {
                var done = text.lowerBound
                for (index, file) in files.enumerated() {
                    let lineStart = index == 0 ? "" : "\"\n" + bytes.string(start..<text.lowerBound)
                    rewriter.replace(
                        done..<file.range.lowerBound, with: lineStart + SnippetLine.mark + " \"")
                    done = file.range.upperBound
                }
                rewriter.replace(done..<next, with: "\"\n")
            }
            start = next
        }
        return rewriter.finish()
    }
}

/// `--8<-- "file:section"`, alone on its line.
private struct SnippetLine {
    enum Kind {
        /// One file, or the list that stands between two bare marks.
        case files([(directive: IncludeDirective, range: Range<Int>)])
        /// `[start:name]` or `[end:name]`.
        case marker
        /// A semicolon before it, which is not shown, makes it text.
        case escaped
    }

    static let mark = "--8<--"
    private static let longestList = 200

    let kind: Kind
    /// Without the last line feed.
    let range: Range<Int>

    /// `line` runs from the first byte that is not a space to the line feed.
    init?(_ line: Range<Int>, in bytes: [UInt8]) {
        let isEscaped = bytes[at: line.lowerBound] == ";"
        let dashes = line.lowerBound + (isEscaped ? 1 : 0)
        guard !line.isEmpty, bytes[at: dashes] == "-", case let eight = bytes.runEnd(from: dashes),
            bytes.has("8<-", at: eight)
        else {
            return nil
        }
        let rest = bytes.trimming(bytes.runEnd(from: eight + 2)..<line.upperBound)
        if isEscaped {
            (kind, range) = (.escaped, line)
        } else if rest.isEmpty {
            guard bytes.has(Self.mark, at: dashes),
                let (files, end) = Self.list(after: line, in: bytes)
            else {
                return nil
            }
            (kind, range) = (
                .files(files.map { (Self.directive(bytes.string($0)), $0) }), line.lowerBound..<end
            )
        } else if bytes.has("[start:", at: rest.lowerBound)
            || bytes.has("[end:", at: rest.lowerBound)
        {
            (kind, range) = (.marker, line)
        } else if bytes[rest.lowerBound].isOne(of: "\"'"), rest.count > 2,
            bytes[rest.upperBound - 1] == bytes[rest.lowerBound]
        {
            (kind, range) = (
                .files([(Self.directive(bytes.string(rest.dropFirst().dropLast())), line)]), line
            )
        } else {
            return nil
        }
    }

    private static func directive(_ argument: String) -> IncludeDirective {
        var directive =
            argument.contains("://")
            ? IncludeDirective(path: argument) : IncludeDirective(argument: argument)
        if case .named(let name) = directive.part { directive.part = .region(name) }
        directive.startsAtAnyFolderAbove = true
        return directive
    }

    /// Two marks around anything but paths are not a list. Emails use them to mark a cut.
    private static func list(after line: Range<Int>, in bytes: [UInt8]) -> (
        files: [Range<Int>], end: Int
    )? {
        var (files, end) = ([Range<Int>](), line.upperBound)
        for _ in 0..<longestList where end + 1 < bytes.count {
            let start = bytes.skipping(from: end + 1) { $0.isBlank || $0 == ">" }
            end = bytes.lineEnd(from: start)
            let entry = bytes.trimming(start..<end)
            if bytes.string(entry) == mark { return files.isEmpty ? nil : (files, end) }
            if entry.isEmpty || bytes[start] == ";" { continue }
            guard !bytes[entry].contains(where: \.isBlank),
                bytes[entry].contains(where: { $0 == "." })
            else {
                return nil
            }
            files.append(entry)
        }
        return nil
    }
}
