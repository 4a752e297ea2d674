import BookModel
import ByteText
import CCMark

/// Turns libcmark's tree into the model's blocks, and applies the extensions that change what a
/// block is.
struct BlockConverter {
    /// A quote, a list or an item whose children are being converted.
    struct Frame {
        var node: CMarkNode
        var children = Siblings()
        var items: [List.Item] = []
        /// What the quote stands for.
        var container: Container?
        var title: [Inline] = []
    }

    let lines: LineTable
    var inlines: InlineConverter
    var code: CodeBlockReader
    var findings: [Diagnostic]
    var unclosedElements = UnclosedElements()
    var comments = CommentScopes()
    var frames: [Frame] = []
    /// The end of the latest leaf, which is also the end of any container that closes now.
    var end = 0
    private let text: PreparedText
    private var blocks: [Block] = []
    private var containers = ContainerBuilder()
    private var quoteDepth = 0

    var mapped: MappedBytes { text.mapped }
    var reading: ReadingMode { text.reading }

    init(_ text: PreparedText, of file: String, code: CodeBlockReader) {
        self.text = text
        self.code = code
        findings = text.findings
        lines = LineTable(text.mapped.bytes)
        let footnotes = Footnotes(in: text.mapped, chapter: file)
        inlines = InlineConverter(mapped: text.mapped, reading: text.reading, footnotes: footnotes)
    }

    /// A copy that has converted the whole text.
    func converted() throws(Diagnostic) -> BlockConverter {
        try CMarkNode.withDocument(mapped.bytes) { document throws(Diagnostic) in
            var first = self
            try first.convert(document)
            // An id that the author chose wins over a heading's, even when it comes later. In that
            // rare case the tree is converted again.
            guard first.inlines.anchors.hasLateClash else { return first }
            var second = self
            second.inlines.anchors.reserve(idsChosenIn: first.inlines.anchors)
            try second.convert(document)
            return second
        }
    }

    /// Puts the converted content into `chapter`, and returns the findings.
    func fill(_ chapter: inout Chapter) -> [Diagnostic] {
        chapter.blocks = blocks
        chapter.footnotes = inlines.footnotes.all
        chapter.anchors = inlines.anchors.all
        chapter.references = inlines.references
        chapter.formulas = inlines.formulas
        chapter.codeBlocks = code.blocks
        chapter.inclusions = code.includes?.inclusions ?? []
        return findings + comments.findings + inlines.findings + code.findings
            + (code.includes?.findings ?? [])
    }

    mutating func add(_ kind: Block.Kind, from start: Int) {
        if case .heading(let heading) = kind {
            comments.openSection(level: heading.level, depth: frames.count)
        } else {
            comments.rejectPending()
        }
        frames[frames.count - 1].children.append(
            Block(kind, at: mapped.span(of: start..<max(start, end))))
    }

    mutating func add(_ container: ContainerBuilder.Filled) {
        let parent = frames[frames.count - 1].container?.kind
        containers.add(container, to: &frames[frames.count - 1].children, inside: parent)
    }

    private mutating func convert(_ document: CMarkNode) throws(Diagnostic) {
        frames = [Frame(node: document)]
        var next = document.firstChild
        while true {
            if let node = next {
                next = try enter(node)
            } else {
                comments.closeContainer(depth: frames.count)
                let frame = frames.removeLast()
                guard !frames.isEmpty else {
                    blocks = frame.children.blocks
                    return
                }
                leave(frame)
                next = frame.node.next
            }
        }
    }

    /// Returns the node to visit next.
    private mutating func enter(_ node: CMarkNode) throws(Diagnostic) -> CMarkNode? {
        let start = start(of: node)
        end = lines.end(of: node.startLine)
        switch node.type {
        case CMARK_NODE_PARAGRAPH: try addParagraph(node, at: start)
        case CMARK_NODE_HEADING:
            if case .table(let shape) = mapped.standIn(at: start) {
                return try addTable(shape, from: node)
            }
            try addHeading(node, at: start)
        case CMARK_NODE_CODE_BLOCK: try addCode(node, at: start)
        case CMARK_NODE_HTML_BLOCK: try addHTML(node, at: start)
        case CMARK_NODE_THEMATIC_BREAK: add(.thematicBreak, from: start)
        default:
            // A list and its item are one level together.
            guard frames.count <= 2 * Limits.nesting else {
                throw .tooDeep("blocks", at: mapped.span(at: start))
            }
            if node.type == CMARK_NODE_BLOCK_QUOTE { quoteDepth += 1 }
            comments.rejectPending()
            frames.append(Frame(node: node))
            guard node.type == CMARK_NODE_BLOCK_QUOTE,
                case .container(let container) = mapped.standIn(at: start),
                let title = node.firstChild, title.type == CMARK_NODE_HEADING
            else { return node.firstChild }
            var cursor = cursor(afterHashesOf: title)
            frames[frames.count - 1].container = container
            frames[frames.count - 1].title = try inlines.content(of: title, with: &cursor)
            return title.next
        }
        return node.next
    }

    private mutating func leave(_ frame: Frame) {
        let start = start(of: frame.node)
        let blocks = frame.children.blocks
        let opening =
            reading.hasExtensions
            ? frame.node.firstChild.map { mapped.bytes[at: self.start(of: $0)] } : nil
        switch frame.node.type {
        case CMARK_NODE_BLOCK_QUOTE:
            quoteDepth -= 1
            let span = mapped.span(of: start..<max(start, end))
            if let container = frame.container {
                add(
                    ContainerBuilder.Filled(
                        kind: container.kind, title: frame.title, blocks: blocks, span: span))
            } else if let opening,
                let container = MarkdownExtension.quoteReaders.firstResult({
                    $0(blocks, opening, span)
                })
            {
                add(container)
            } else {
                add(.quote(blocks), from: start)
            }
        case CMARK_NODE_ITEM:
            if case .footnote(let name) = mapped.standIn(at: start) {
                return inlines.footnotes.define(name, as: blocks)
            }
            let item = opening.flatMap { opening in
                MarkdownExtension.itemReaders.firstResult { $0(blocks, opening) }
            }
            frames[frames.count - 1].items.append(item ?? List.Item(blocks: blocks))
        default:
            guard !frame.items.isEmpty else { return }
            let list = List(
                items: frame.items, start: frame.node.listStart, isTight: frame.node.isTight)
            let readers = reading.hasExtensions ? MarkdownExtension.listReaders : []
            add(readers.firstResult { $0(list) } ?? .list(list), from: start)
        }
    }

    private mutating func addParagraph(_ node: CMarkNode, at start: Int) throws(Diagnostic) {
        var cursor = cursor(from: start, toLine: node.endLine)
        cursor.skipLinkDefinitions()
        let first = cursor.offset
        let content = try inlines.content(of: node, with: &cursor)
        end = cursor.offset
        if !content.isEmpty { add(.paragraph(content), from: first) }
    }

    private mutating func addHeading(_ node: CMarkNode, at start: Int) throws(Diagnostic) {
        let isUnderlined = node.endLine > node.startLine
        var cursor =
            isUnderlined ? cursor(from: start, toLine: node.endLine) : cursor(afterHashesOf: node)
        if isUnderlined { cursor.skipLinkDefinitions() }
        var heading = Heading(
            level: node.headingLevel, content: try inlines.content(of: node, with: &cursor))
        if isUnderlined { end = lines.end(of: lines.line(at: cursor.offset) + 1) }
        if reading.hasExtensions {
            var words = inlines.footnotes.removingMentions(from: node.typedText)
            let id = HeadingAttributes.take(
                from: &heading, words: &words, source: start..<end, in: mapped.bytes,
                isMDX: reading.isMDX)
            inlines.anchors.add(&heading, words: words, chosenID: id)
        }
        add(.heading(heading), from: start)
    }

    /// Returns the node after the last cell.
    private mutating func addTable(_ shape: TableShape, from first: CMarkNode) throws(Diagnostic)
        -> CMarkNode?
    {
        var cells: [[Inline]] = []
        var next: CMarkNode? = first
        for _ in 0..<shape.cellCount {
            guard let cell = next, cell.type == CMARK_NODE_HEADING else { break }
            var cursor = cursor(afterHashesOf: cell)
            cells.append(try inlines.content(of: cell, with: &cursor))
            end = lines.end(of: cell.startLine)
            next = cell.next
        }
        add(.table(shape.table(of: cells)), from: start(of: first))
        return next
    }

    private func start(of node: CMarkNode) -> Int {
        min(
            lines.start(of: node.startLine) + max(0, node.startColumn - 1),
            lines.end(of: node.startLine))
    }

    private func cursor(from start: Int, toLine line: Int) -> InlineCursor {
        InlineCursor(
            mapped.bytes, range: start..<max(start, lines.end(of: line)), quoteDepth: quoteDepth)
    }

    private func cursor(afterHashesOf heading: CMarkNode) -> InlineCursor {
        let content = mapped.bytes.skippingSpaces(
            from: mapped.bytes.runEnd(from: start(of: heading)))
        return cursor(from: content, toLine: heading.startLine)
    }
}
