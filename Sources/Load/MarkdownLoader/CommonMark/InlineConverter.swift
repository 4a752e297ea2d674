import BookModel
import ByteText
import CCMark

/// Turns libcmark's inlines into the model's, applies the inline extensions, and notes what the
/// chapter points at.
struct InlineConverter {
    /// An inline whose children are being converted.
    private struct Frame {
        var node: CMarkNode
        var start: Int
        var firstPiece: Int
    }

    let mapped: MappedBytes
    let reading: ReadingMode
    var footnotes: Footnotes
    var anchors: AnchorList
    private(set) var formulas: [Located<Formula>] = []
    var findings: [Diagnostic] = []
    private var genericArguments: GenericArgument
    /// Of the paragraph, the heading or the cell.
    private var source = 0..<0
    private var found: [(offset: Int, reference: Located<Reference>)] = []
    private var pieces: [InlinePiece] = []
    private var frames: [Frame] = []
    private var hasEscapes = false
    /// The inline rules that are still to be applied, as `InlineRule.needed` gives them.
    private var pendingRules: UInt64 = 0
    /// Whether the text is a heading that ends in braces, which may be its attributes.
    private(set) var isInHeadingWithBraces = false

    init(mapped: MappedBytes, reading: ReadingMode, footnotes: Footnotes) {
        self.mapped = mapped
        self.reading = reading
        self.footnotes = footnotes
        anchors = AnchorList(style: reading.options.headingIDs)
        genericArguments = GenericArgument(in: mapped.bytes)
    }

    /// In the order of the text, although an inner link is finished before the one around it.
    var references: [Located<Reference>] {
        found.sorted { $0.offset < $1.offset }.map(\.reference)
    }

    mutating func content(of block: CMarkNode, with cursor: inout InlineCursor) throws(Diagnostic)
        -> [Inline]
    {
        source = cursor.rest
        pendingRules = InlineRule.needed(in: source, of: mapped.bytes, for: reading)
        func has(_ byte: Unicode.Scalar) -> Bool {
            mapped.bytes.find(byte: byte, from: source.lowerBound, to: source.upperBound) != nil
        }
        hasEscapes = has("\\") || has("&") || has("\0")
        isInHeadingWithBraces =
            mapped.bytes[at: source.upperBound - 1] == "}" && block.type == CMARK_NODE_HEADING
            && block.startLine == block.endLine
        var next = block.firstChild
        while true {
            if let node = next {
                next = try enter(node, with: &cursor) ? node.firstChild : node.next
            } else if let frame = frames.last {
                leave(frame, with: &cursor)
                frames.removeLast()
                next = frame.node.next
            } else {
                return finishPieces(from: 0)
            }
        }
    }

    mutating func formula(_ tex: String, isDisplay: Bool, at span: SourceSpan) -> Inline.Kind {
        let formula = Formula(tex: tex.trimmed, isDisplay: isDisplay)
        formulas.append(Located(formula, at: span))
        return .math(formula)
    }

    /// Reads the author's HTML, which stands at `range`, and notes its links and anchors.
    mutating func rawHTML(_ markup: String, at range: Range<Int>) throws(Diagnostic) -> RawHTML {
        guard reading.hasExtensions else { return RawHTML(parts: [.markup(markup)]) }
        let reader = try RawHTMLReader(markup, at: range, in: mapped)
        for (place, reference) in reader.references { note(reference, at: place) }
        for case .anchor(let id) in reader.html.parts { anchors.addRaw(id) }
        return reader.html
    }

    /// Returns whether the node has children to visit.
    private mutating func enter(_ node: CMarkNode, with cursor: inout InlineCursor)
        throws(Diagnostic) -> Bool
    {
        switch node.type {
        case CMARK_NODE_TEXT where hasEscapes:
            cursor.takeEscapedText(Array(node.literalBytes), into: &pieces)
        case CMARK_NODE_TEXT:
            let text = node.literal
            if !text.isEmpty {
                pieces.append(InlinePiece(.text(text), at: cursor.take(text.utf8.count)))
            }
        case CMARK_NODE_SOFTBREAK: pieces.append(InlinePiece(.softBreak, at: cursor.takeBreak()))
        case CMARK_NODE_LINEBREAK: pieces.append(InlinePiece(.lineBreak, at: cursor.takeBreak()))
        case CMARK_NODE_CODE: addCode(node.literal, at: cursor.takeCodeSpan())
        case CMARK_NODE_HTML_INLINE: try addTag(node.literal, at: cursor.takeAngled(node.literal))
        case CMARK_NODE_LINK where cursor.byte == "<": addAutolink(node, at: cursor.takeAngled(">"))
        default:
            guard frames.count < Limits.nesting else {
                throw .tooDeep("emphasis and links", at: mapped.span(at: cursor.offset))
            }
            frames.append(Frame(node: node, start: cursor.offset, firstPiece: pieces.count))
            cursor.take(node.type == CMARK_NODE_STRONG || node.type == CMARK_NODE_IMAGE ? 2 : 1)
            return true
        }
        return false
    }

    private mutating func leave(_ frame: Frame, with cursor: inout InlineCursor) {
        let content = finishPieces(from: frame.firstPiece)
        switch frame.node.type {
        case CMARK_NODE_EMPH:
            pieces.append(
                InlinePiece(.emphasis(content), at: frame.start..<cursor.take(1).upperBound))
        case CMARK_NODE_STRONG:
            pieces.append(
                InlinePiece(.strong(content), at: frame.start..<cursor.take(2).upperBound))
        default:
            cursor.skipLinkTail()
            let link = Link(
                destination: frame.node.destination, title: frame.node.title, content: content)
            add(
                link, as: frame.node.type == CMARK_NODE_IMAGE ? .image : .link,
                at: frame.start..<cursor.offset)
        }
    }

    private mutating func addCode(_ code: String, at range: Range<Int>) {
        var kind = Inline.Kind.code(code)
        if case .formula(let isDisplay) = mapped.standIn(at: range.lowerBound) {
            kind = formula(code, isDisplay: isDisplay, at: mapped.span(of: range))
        }
        pieces.append(InlinePiece(kind, at: range))
    }

    private mutating func addTag(_ markup: String, at range: Range<Int>) throws(Diagnostic) {
        if reading.hasExtensions, HTMLComments.dropLeading(from: markup).isEmpty {
            findings += AttributeComment.all(in: range, of: mapped.bytes).map {
                .misplacedAttributeComment(at: mapped.span(of: $0.range))
            }
            return
        }
        let isText =
            reading.escapesHTML
            || (reading.hasExtensions && genericArguments.isNeverClosed(range, in: source))
        let kind: Inline.Kind = isText ? .text(markup) : .html(try rawHTML(markup, at: range))
        pieces.append(InlinePiece(kind, at: range, isEscaped: true))
    }

    private mutating func addAutolink(_ node: CMarkNode, at range: Range<Int>) {
        if reading.hasExtensions, GenericArgument.isNotURL(range, in: mapped.bytes) {
            return pieces.append(
                InlinePiece(.text(mapped.bytes.string(range)), at: range, isEscaped: true))
        }
        let span = mapped.span(of: range)
        let label = Inline(.text(node.firstChild?.literal ?? ""), at: span)
        let readers = reading.hasExtensions ? MarkdownExtension.angledLinkReaders : []
        let link = readers.firstResult { $0(node.destination, span) }
        add(link ?? Link(destination: node.destination, content: [label]), as: .link, at: range)
    }

    private mutating func add(_ link: Link, as kind: Reference.Kind, at range: Range<Int>) {
        if reading.escapesHTML, Reference(kind, link.destination).runsCode {
            pieces += link.content.map { InlinePiece($0.kind, at: range, isEscaped: true) }
        } else {
            note(Reference(kind, link.destination), at: range)
            pieces.append(InlinePiece(kind == .image ? .image(link) : .link(link), at: range))
        }
    }

    /// Records a link or an image, so that its target is checked.
    mutating func note(_ reference: Reference, at range: Range<Int>) {
        // What is inside an image is only its alternative text.
        guard
            !frames.contains(where: {
                $0.node.type == CMARK_NODE_IMAGE && $0.start < range.lowerBound
            })
        else {
            return
        }
        let span = mapped.span(of: range)
        found.append((range.lowerBound, Located(reference, at: span)))
        if reading.hasExtensions, let fault = reference.faultOfOwnDisk(at: span) {
            findings.append(fault)
        }
    }

    private mutating func finishPieces(from first: Int) -> [Inline] {
        defer { pieces.removeSubrange(first...) }
        return applyingRules(to: Array(pieces[first...]))
    }

    /// Applies the pending rules. A rule that makes a new parent, such as strikethrough, calls this
    /// for the children, which then get the rules after it.
    mutating func applyingRules(to siblings: [InlinePiece]) -> [Inline] {
        let rules = pendingRules
        defer { pendingRules = rules }
        var siblings = siblings
        while pendingRules != 0 {
            let rule = InlineRule.all[pendingRules.trailingZeroBitCount]
            pendingRules &= pendingRules - 1
            siblings = rule.apply(siblings, &self)
        }
        if siblings.hasAdjacentText { siblings = siblings.joiningText() }
        return siblings.map { Inline($0.kind, at: mapped.span(of: $0.range)) }
    }

    var isInLink: Bool {
        frames.contains { $0.node.type == CMARK_NODE_LINK || $0.node.type == CMARK_NODE_IMAGE }
    }

}
