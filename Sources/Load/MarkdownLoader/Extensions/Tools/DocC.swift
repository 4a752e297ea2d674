import BookModel
import ByteText

extension MarkdownExtension {
    static let docC = MarkdownExtension(
        directives: [
            Directive("@", startsLine: true, expand: DocC.expand, isLikely: DocC.isDirective),
            Directive("}", expand: DocCBlock.moveCloser, mayOccur: { _, _ in false }),
        ],
        container: DocCBlock.self, angledLink: DocC.link, list: TermList.read,
        finish: { chapter, _ in chapter.topics = DocCTopics.read(chapter.blocks) })
}

/// DocC's `@Name(arguments) { … }` at the start of a line, other than those that are containers.
private enum DocC {
    static let scheme = "doc:"
    static let unpublished = ["Metadata", "Options", "Comment"]

    /// Unlike a directive, an annotation in a sample has neither a brace nor a labelled argument.
    static func isDirective(at start: Int, in bytes: [UInt8]) -> Bool {
        guard let head = DocCHead(at: start, in: bytes) else { return false }
        return head.brace != nil || bytes[head.arguments].contains { $0 == ":" }
    }

    static func expand(at start: Int, in prose: inout ProseWalker) -> Bool {
        let bytes = prose.bytes
        guard prose.line.hasInlines, let head = DocCHead(at: start, in: bytes) else { return false }
        if expandMedia(head, in: &prose) { return true }
        if unpublished.contains(head.name), let brace = head.brace,
            let end = blockEnd(from: brace, in: &prose)
        {
            prose.replace(start..<end, with: "")
            return true
        }
        // A sentence may start with one of Swift's attributes, but has no brace or labelled
        // argument to end the line.
        let label = bytes.skipping(from: head.arguments.lowerBound) {
            $0.isLetter || $0.isWhitespace
        }
        let hasLabel = !head.arguments.isEmpty && bytes[at: label] == ":"
        if head.brace != nil
            || (hasLabel && bytes[at: bytes.skippingSpaces(from: head.range.upperBound)] == "\n")
        {
            prose.reportUnknown("@" + head.name, at: start..<start + 1 + head.name.utf8.count)
        }
        return true
    }

    /// `@Image`, with its caption in braces, and `@Snippet`.
    private static func expandMedia(_ head: DocCHead, in prose: inout ProseWalker) -> Bool {
        let arguments = TagArguments(head.arguments, in: prose.bytes, separator: ":")
        if head.name == "Snippet", let path = arguments["path"] {
            // The path is `Package/Snippets/Name`.
            let names = Path.names(in: path)
            let inside = names.firstIndex(of: "Snippets").map { names[($0 + 1)...] } ?? names[...]
            let snippet = IncludeDirective(
                path: (["Snippets"] + inside).joined(separator: "/") + ".swift",
                part: arguments["slice"].map(IncludeDirective.Part.named) ?? .whole,
                startsAtAnyFolderAbove: true)
            prose.replace(head.range, withCodeOf: snippet, info: "swift")
            return true
        }
        guard head.name == "Image", let source = arguments["source"] else { return false }
        let image = source.markdownLink(showing: arguments["alt"] ?? "", isImage: true)
        guard let brace = head.brace, let end = blockEnd(from: brace, in: &prose) else {
            prose.replace(head.range, with: image)
            return true
        }
        let caption = prose.contentLines(in: brace + 1..<end - 1).map {
            prose.bytes.string($0).trimmed
        }
        prose.replace(
            head.range.lowerBound..<end,
            with: ([image] + caption.filter { !$0.isEmpty }).joined(separator: " "))
        return true
    }

    private static func blockEnd(from brace: Int, in prose: inout ProseWalker) -> Int? {
        guard !prose.unclosedTags.contains("}") else { return nil }
        let bytes = prose.bytes
        var (offset, depth) = (brace, 0)
        while offset < bytes.count {
            if bytes[offset] == "{" { depth += 1 } else if bytes[offset] == "}" { depth -= 1 }
            if depth == 0 { return offset + 1 }
            offset = DocCHead.step(from: offset, in: bytes)
        }
        prose.unclosedTags.insert("}")
        return nil
    }

    /// `<doc:State#Intent>`, which shows its target's title, or its own last word if there is no
    /// target.
    static func link(_ destination: String, at span: SourceSpan) -> Link? {
        guard destination.hasPrefix(scheme) else { return nil }
        let name = destination.dropFirst(scheme.count).split { $0 == "#" || $0 == "/" }.last
        let label = Inline(.text(name.map(String.init) ?? destination), at: span)
        return Link(destination: destination, content: [label], showsTargetTitle: true)
    }
}

/// DocC's `@TabNavigator {`, `@Tab("Label") {`, `@Row {` and the like, each to its `}`.
private enum DocCBlock: ContainerSpelling {
    static let triggers = "@}"
    private static let closer = "}"
    private static let groups = ["Row", "Column", "Small", "Links"]
    /// These are not containers: they are removed, or replaced by other Markdown.
    private static let directives = DocC.unpublished + ["Image", "Snippet"]

    /// The brace at the end of `@Small { Words }`.
    static func moveCloser(at start: Int, in prose: inout ProseWalker) throws(Diagnostic) -> Bool {
        guard prose.line.openings.last?.closer == closer,
            prose.bytes.find(byte: "{", from: prose.line.content, to: start) == nil
        else { return false }
        return try prose.breakLine(beforeCloserAt: start)
    }

    static func opening(_ line: Range<Int>, in bytes: [UInt8], isMDX: Bool) -> Container? {
        guard let head = DocCHead(at: line.lowerBound, in: bytes), let brace = head.brace,
            !directives.contains(head.name)
        else { return nil }
        let arguments = TagArguments(head.arguments, in: bytes, separator: ":")
        var container = Container(
            kind: .group,
            title: (arguments["title"] ?? arguments.unnamed.first).map(Container.Title.text),
            opening: line.lowerBound..<brace + 1, closer: closer)
        switch head.name {
        case "TabNavigator": container.kind = .tabs()
        case "Tab": container.kind = .tab()
        case _ where groups.contains(head.name): break
        default:
            guard bytes[at: bytes.skippingSpaces(from: brace + 1)] == "\n" else { return nil }
            container.kind = .unknown(name: "@" + head.name)
        }
        return container
    }

    static func closing(_ line: Range<Int>, in bytes: [UInt8]) -> (closer: String, end: Int)? {
        guard bytes[line.lowerBound] == "}",
            bytes[bytes.skippingSpaces(from: line.lowerBound + 1)].isOne(of: "\n}@")
        else { return nil }
        return (closer, line.lowerBound + 1)
    }
}

/// DocC's definitions: a list of bullets in which every item reads `term Name: text`.
private enum TermList {
    private static let keyword = "term "

    static func read(_ list: List) -> Block.Kind? {
        guard list.start == nil else { return nil }
        var definitions: [Definition] = []
        for item in list.items {
            guard let definition = definition(in: item.blocks) else { return nil }
            definitions.append(definition)
        }
        return .definitions(definitions)
    }

    private static func definition(in blocks: [Block]) -> Definition? {
        guard blocks.openingText?.has(keyword, at: 0) == true,
            let content = blocks.openingInlines?.droppingText(keyword.utf8.count)
        else { return nil }
        for (index, inline) in content.enumerated() {
            guard case .text(let words) = inline.kind else { continue }
            let text = Array(words.utf8)
            guard let colon = text.find(byte: ":", from: 0) else { continue }
            let name = colon > 0 ? [Inline(.text(text.string(0..<colon)), at: inline.span)] : []
            let meaning = Array(content[index...]).droppingText(colon + 1)
            return Definition(term: content[..<index] + name, blocks: blocks.opening(with: meaning))
        }
        return nil
    }
}

/// The order that a DocC page gives its children: `## Topics`, then `### Group` headings and lists
/// of links.
private enum DocCTopics {
    static func read(_ blocks: [Block]) -> [OutlineEntry] {
        var entries: [OutlineEntry] = []
        var group: OutlineEntry?
        var isInTopics = false
        for block in blocks {
            switch block.kind {
            case .heading(let heading) where heading.level <= 2:
                isInTopics = heading.level == 2 && heading.content.plainText == "Topics"
                group = nil
            case .heading(let heading) where isInTopics:
                group = OutlineEntry(
                    kind: .part, label: heading.content.plainText, span: block.span)
            case .list(let list) where isInTopics:
                let chapters = list.items.compactMap(chapter)
                if !chapters.isEmpty, let part = group.take() { entries.append(part) }
                entries += chapters
            default: break
            }
        }
        return entries
    }

    private static func chapter(in item: List.Item) -> OutlineEntry? {
        guard let first = item.blocks.openingInlines?.first, case .link(let link) = first.kind,
            link.destination.hasPrefix(DocC.scheme)
        else { return nil }
        let label = link.showsTargetTitle ? "" : link.content.plainText
        return OutlineEntry(
            kind: .chapter(destination: link.destination), label: label, span: first.span)
    }
}

/// The `@Name(arguments) {` that starts one of DocC's directives. Both the arguments and the brace
/// may be missing.
private struct DocCHead {
    let name: String
    /// Inside the parentheses.
    let arguments: Range<Int>
    /// Without the brace.
    let range: Range<Int>
    let brace: Int?

    init?(at start: Int, in bytes: [UInt8]) {
        guard bytes[at: start] == "@", bytes[at: start + 1].isUppercase else { return nil }
        let nameEnd = bytes.skipping(from: start + 1, while: \.isAlphanumeric)
        guard
            let end = bytes[at: nameEnd] == "("
                ? Self.argumentsEnd(from: nameEnd, in: bytes) : nameEnd
        else {
            return nil
        }
        name = bytes.string(start + 1..<nameEnd)
        arguments = (nameEnd..<end).dropFirst().dropLast()
        range = start..<end
        let next = bytes.skippingSpaces(from: end)
        brace = bytes[at: next] == "{" ? next : nil
    }

    /// Over one byte, or over a string that closes on its line, whose brackets do not count.
    static func step(from offset: Int, in bytes: [UInt8]) -> Int {
        guard bytes[offset] == "\"" else { return offset + 1 }
        let close = bytes.skipping(from: offset + 1) { $0 != "\"" && $0 != "\n" }
        return bytes[at: close] == "\"" ? close + 1 : offset + 1
    }

    /// The arguments may go on over lines, but not past a blank one or the next directive.
    private static func argumentsEnd(from parenthesis: Int, in bytes: [UInt8]) -> Int? {
        var offset = parenthesis + 1
        while offset < bytes.count, bytes[offset] != ")" {
            if bytes[offset] == "@" || bytes.has("\n\n", at: offset) { return nil }
            offset = step(from: offset, in: bytes)
        }
        return offset < bytes.count ? offset + 1 : nil
    }
}
