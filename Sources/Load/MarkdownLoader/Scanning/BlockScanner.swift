import BookModel
import ByteText

/// Classifies each line by CommonMark's block structure, with containers. It builds no tree.
///
/// Limits, directives and block extensions all act before libcmark does, and must know prose from
/// code to do so.
struct BlockScanner {
    var reading: ReadingMode
    /// Before this offset, a `{% raw %}` makes text of every tag.
    var rawEnd = 0
    private let bytes: [UInt8]
    private(set) var nesting = OpenLevels()
    private var leaf = OpenLeaf.none
    private var followsBlank = false
    /// Whether the lines that are returned say how to rewrite their margins.
    private let rewritesMargins: Bool

    init(_ bytes: [UInt8], reading: ReadingMode, rewritesMargins: Bool = false) {
        self.bytes = bytes
        self.reading = reading
        self.rewritesMargins = rewritesMargins
    }

    var depth: Int { nesting.depth }

    /// What a new line must start with to stay inside the open containers.
    var prefix: String { nesting.prefix(depth, isRewritten: rewritesMargins) }

    var isInFence: Bool {
        if case .fence = leaf { true } else { false }
    }

    /// The line that ends the open fence or block of HTML, unless a blank line does.
    var literalCloser: String? {
        switch leaf {
        case .fence(let marker, let length):
            String(repeating: Character(Unicode.Scalar(marker)), count: length)
        case .html(let end): end.closer
        case .none, .table, .paragraph: nil
        }
    }

    /// In a block of HTML that only a blank line ends.
    var isInElement: Bool {
        if case .html(.blankLine) = leaf { true } else { false }
    }

    mutating func line(at start: Int) -> ScannedLine {
        // A second empty line changes nothing, however many containers are open.
        if bytes[at: start] == "\n", bytes[at: start - 2] == "\n" {
            var line = ScannedLine(start: start, content: start, end: start)
            if rewritesMargins, nesting.hasRewrittenLevel(within: depth) {
                line.margin = (start..<start, prefix)
            }
            return line
        }
        var cursor = LineCursor(at: start, in: bytes)
        var matched = nesting.match(&cursor, in: bytes, isInLiteral: isInLiteral)
        if matched == depth {
            matched = nesting.measureBody(&cursor, in: bytes, followsBlank: followsBlank)
        }
        var line = ScannedLine(
            start: start, content: cursor.offset, end: bytes.lineEnd(from: cursor.offset))
        followsBlank = line.content == line.end
        let leavesHTML = matched == depth && isMarkdownInHTML(line)
        if leavesHTML { leaf = .none }
        if cursor.indent >= 4, leavesHTML || reading.isMDX {
            matched = dropIndent(&cursor, matched: matched)
        }
        if rewritesMargins, leavesHTML || nesting.hasRewrittenLevel(within: matched) {
            let prefix = nesting.prefix(matched, isRewritten: true)
            let (end, spaces) = cursor.rest(
                ofMarginFrom: start, in: bytes, keepsTabs: isInLiteral && matched == depth)
            line.margin = (start..<end, (leavesHTML ? prefix + "\n" : "") + prefix + spaces)
        }
        if matched == depth, let kind = continueLiteralBlock(line, indent: cursor.indent) {
            line.kind = kind
        } else {
            line.kind = openBlocks(in: &line, cursor: &cursor, matched: matched)
        }
        return line
    }

    /// Reads `rest`, the end of the latest line, as if it were a line of its own.
    mutating func line(of rest: Range<Int>) -> ScannedLine {
        var cursor = LineCursor(at: rest.lowerBound, in: bytes)
        var line = ScannedLine(start: rest.lowerBound, content: cursor.offset, end: rest.upperBound)
        line.kind = openBlocks(in: &line, cursor: &cursor, matched: depth)
        return line
    }

    /// Tells that the caller has made a whole block of the latest line.
    mutating func closeLeaf() {
        leaf = .none
    }

    /// Where the content of the line at `start` begins, after the markers and the indentation of
    /// the open containers.
    func contentStart(ofLineAt start: Int) -> Int {
        var cursor = LineCursor(at: start, in: bytes)
        _ = nesting.match(&cursor, in: bytes, isInLiteral: true)
        return bytes.skippingBack(
            from: cursor.offset, to: max(start, cursor.offset - cursor.indent)
        ) {
            $0.isBlank
        }
    }

    /// The open container whose closer `text` starts with.
    func closing(_ text: Range<Int>, matched: Int) -> (level: Int, opening: Int, end: Int)? {
        guard nesting.awaitsCloser, !isRaw(text),
            let (closer, end) = ContainerSpellings.closing(text, in: bytes)
        else { return nil }
        return nesting.container(endedBy: closer, matched: matched).map {
            ($0.level, $0.opening, end)
        }
    }

    private var isInLiteral: Bool {
        switch leaf {
        case .fence, .html: true
        case .none, .table, .paragraph: false
        }
    }

    private var isInParagraph: Bool {
        if case .paragraph = leaf { true } else { false }
    }

    private func isRaw(_ text: Range<Int>) -> Bool {
        text.lowerBound < rawEnd && bytes[text.lowerBound] == "{"
    }

    /// Whether the line starts Markdown inside an element that may hold it: it follows a tag, and
    /// is not HTML itself.
    private func isMarkdownInHTML(_ line: ScannedLine) -> Bool {
        guard case .html(.markdown) = leaf, line.content < line.end else { return false }
        if bytes.has("```", at: line.content) { return true }
        guard bytes[at: bytes.skippingBack(from: line.start, while: \.isWhitespace) - 1] == ">"
        else { return false }
        return bytes[line.content] != "<"
            || ContainerSpellings.opening(line.content..<line.end, in: bytes, isMDX: reading.isMDX)
                != nil
    }

    /// Keeps indentation from making code, or from hiding a block's start in a paragraph.
    private mutating func dropIndent(_ cursor: inout LineCursor, matched: Int) -> Int {
        let byte = bytes[at: cursor.offset]
        guard byte != "\n", !(isInLiteral && matched == depth),
            !isInParagraph || byte.isOne(of: "`<:")
        else {
            return matched
        }
        close(after: matched)
        nesting.open(.margin(width: cursor.indent))
        cursor.take(columns: cursor.indent)
        return depth
    }

    private mutating func continueLiteralBlock(_ line: ScannedLine, indent: Int) -> ScannedLine
        .Kind?
    {
        switch leaf {
        case .fence(let marker, let length):
            guard indent < 4, bytes[at: line.content] == marker else { return .code }
            let end = bytes.runEnd(from: line.content)
            if end - line.content >= length, bytes.skippingSpaces(from: end) == line.end {
                leaf = .none
            }
            return .code
        case .html(let end):
            if end == .blankLine || end == .markdown,
                closing(line.content..<line.end, matched: depth) != nil
            {
                return nil
            }
            if end.isReached(by: line.content..<line.end, in: bytes) { leaf = .none }
            return .html
        case .none, .table, .paragraph:
            return nil
        }
    }

    private mutating func openBlocks(
        in line: inout ScannedLine, cursor: inout LineCursor, matched: Int
    )
        -> ScannedLine.Kind
    {
        var matched = matched
        if cursor.offset < line.end || matched < depth { nesting.isInEmptyItem = false }
        // No block starts with a letter, and most lines do.
        while matched <= Limits.nesting, !bytes[at: cursor.offset].isLetter {
            if reading.hasExtensions,
                takeContainerMark(in: &line, cursor: &cursor, matched: matched)
            {
                matched = depth
                continue
            }
            guard cursor.indent < 4 else { break }
            let interrupts = isInParagraph && matched == depth
            if let start = LeafStart(
                cursor.offset..<line.end, in: bytes, reading: reading,
                followsParagraph: isInParagraph,
                interruptsParagraph: interrupts)
            {
                close(after: matched, leaving: start.opened)
                nesting.noteText()
                return start.kind
            }
            guard let level = levelStart(&cursor, in: &line, interruptsParagraph: interrupts) else {
                break
            }
            close(after: matched)
            nesting.open(level)
            matched += 1
            line.content = cursor.offset
        }
        if line.content < line.end { nesting.noteText() }
        return text(line, indent: cursor.indent, matched: matched)
    }

    /// Steps over a container's closer or opening, if one stands at the cursor.
    private mutating func takeContainerMark(
        in line: inout ScannedLine, cursor: inout LineCursor, matched: Int
    ) -> Bool {
        let rest = cursor.offset..<line.end
        guard !rest.isEmpty, line.markers.count <= 2 * Limits.nesting else { return false }
        let end: Int
        if cursor.indent < 4 || isInParagraph || isInLiteral || bytes[rest.lowerBound] == "<",
            let closing = closing(rest, matched: matched)
        {
            end = closing.end
            close(after: closing.level)
            line.markers.append(
                .closer(rest.lowerBound..<end, opening: closing.opening, prefix: prefix))
        } else if cursor.indent < 4, !isRaw(rest),
            let container = ContainerSpellings.opening(rest, in: bytes, isMDX: reading.isMDX)
        {
            end = container.opening.upperBound
            close(after: matched)
            line.markers.append(.opening(container, prefix: prefix))
            nesting.open(container, indent: cursor.indent, isMDX: reading.isMDX)
        } else {
            return false
        }
        if end > line.end { line.end = bytes.lineEnd(from: end) }
        cursor = LineCursor(at: bytes.skippingSpaces(from: end), in: bytes)
        line.content = cursor.offset
        return true
    }

    private mutating func text(_ line: ScannedLine, indent: Int, matched: Int) -> ScannedLine.Kind {
        let content = line.content..<line.end
        switch leaf {
        case _ where content.isEmpty:
            close(after: matched)
            return .blank
        case .paragraph(let header?)
        where reading.hasExtensions && matched == depth && indent < 4
            && TableRow.delimits(content, header: header, in: bytes):
            leaf = .table
            return .tableDelimiter
        case .paragraph:
            leaf = .paragraph(lastLine: matched == depth ? content : nil)
            return .paragraphRest(isLazy: matched < depth)
        case .table where matched == depth && indent < 4:
            return .tableRow
        default:
            close(after: matched, leaving: indent < 4 ? .paragraph(lastLine: content) : .none)
            return indent < 4 ? .paragraphStart : .code
        }
    }

    private mutating func close(after matched: Int, leaving opened: OpenLeaf = .none) {
        nesting.close(after: matched)
        leaf = opened
    }

    private mutating func levelStart(
        _ cursor: inout LineCursor, in line: inout ScannedLine, interruptsParagraph: Bool
    )
        -> OpenLevels.Level?
    {
        let start = cursor.offset
        if bytes[at: start] == ">" {
            cursor.takeQuoteMarker(in: bytes)
            return .quote
        }
        if reading.hasExtensions, line.markers.isEmpty,
            let definition = FootnoteDefinition(at: start, in: bytes)
        {
            line.markers.append(.footnote(definition))
            let width = cursor.indent + FootnoteDefinition.indent
            cursor.takeMarker(
                length: definition.range.count, columns: FootnoteDefinition.indent, in: bytes)
            return .item(width: width)
        }
        guard
            let marker = ListMarker(at: start, in: bytes, interruptsParagraph: interruptsParagraph),
            reading.hasExtensions || !marker.isTypographic
        else { return nil }
        if marker.isTypographic { line.markers.append(.bullet(start..<start + marker.length)) }
        let indent = cursor.indent
        cursor.takeMarker(length: marker.length, columns: marker.columns, in: bytes)
        nesting.isInEmptyItem = cursor.offset == line.end
        let gap = nesting.isInEmptyItem || cursor.indent > 4 ? 1 : cursor.indent
        cursor.take(columns: gap)
        return .item(width: indent + marker.columns + gap)
    }
}
