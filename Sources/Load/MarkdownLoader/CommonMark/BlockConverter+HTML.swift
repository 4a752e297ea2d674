import BookModel
import ByteText

extension BlockConverter {
    mutating func addHTML(_ node: CMarkNode, at start: Int) throws(Diagnostic) {
        end = lines.end(of: node.startLine + node.literalBytes.count { $0 == "\n" } - 1)
        guard reading.hasExtensions else {
            return add(.html(RawHTML(parts: [.markup(node.literal)])), from: start)
        }
        var markup = HTMLComments.dropLeading(from: node.literal)
        let lastLine = lines.line(at: end)
        let first = max(start, lines.start(of: lastLine + 1 - markup.utf8.count { $0 == "\n" }))
        var found = AttributeComment.all(in: start..<max(start, end), of: mapped.bytes)
        let trailing = takeTrailing(&found, from: &markup)
        defer { for comment in trailing { comments.add(comment.text(in: mapped)) } }
        // These are followed by the block's own HTML, which may start with a heading.
        for comment in found { comments.add(comment.text(in: mapped)) }
        guard !markup.isEmpty else { return }
        let range = min(first, end)..<end
        if HTMLComments.isUnclosed(markup) {
            findings.append(HTMLComments.unclosed(at: mapped.span(at: first)))
        } else if reading.escapesHTML {
            let span = mapped.span(of: range)
            let text = markup.split(separator: "\n").map { [Inline(.text(String($0)), at: span)] }
            add(
                .paragraph(Array(text.joined(separator: [Inline(.lineBreak, at: span)]))),
                from: first)
        } else {
            try addElements(Array(markup.utf8), at: range)
        }
    }

    /// Attribute comments that end a block of HTML are for the next block. None of them is
    /// published.
    private func takeTrailing(_ found: inout [AttributeComment], from markup: inout String)
        -> [AttributeComment]
    {
        guard !found.isEmpty else { return [] }
        var (trailing, rest) = ([AttributeComment](), end)
        while let last = found.last,
            mapped.bytes[last.range.upperBound..<rest].allSatisfy({ $0.isWhitespace || $0 == ">" })
        {
            trailing.insert(found.removeLast(), at: 0)
            rest = last.range.lowerBound
        }
        var bytes = Array(markup.utf8)
        for comment in AttributeComment.all(in: bytes.indices, of: bytes).reversed() {
            // Its line feeds stay, so that what follows keeps its lines.
            bytes.replaceSubrange(comment.range, with: bytes[comment.range].filter { $0 == "\n" })
        }
        markup = bytes.string(bytes.indices)
        return trailing
    }

    /// The block, cut at its headings.
    private mutating func addElements(_ markup: [UInt8], at range: Range<Int>) throws(Diagnostic) {
        if let unclosed = unclosedElements.check(range, in: mapped) { findings.append(unclosed) }
        var locator = MarkupLocator(markup, at: range, in: mapped.bytes)
        var done = 0
        for element in HTMLHeading.all(in: markup) {
            let before = done..<element.range.lowerBound
            try addMarkup(markup.string(before) + "\n", at: locator.place(ofLines: before))
            let start = locator.place(of: element.range).lowerBound
            var heading = Heading(level: element.level, content: [])
            heading.attributes = element.attributes
            for part in element.parts {
                let place = locator.place(ofLines: part)
                let kind: Inline.Kind =
                    markup[part.lowerBound] == "<"
                    ? .html(try inlines.rawHTML(markup.string(part), at: place))
                    : .text(HTMLHeading.text(markup[part]))
                heading.content.append(Inline(kind, at: mapped.span(of: place)))
            }
            let words = heading.content.plainText.split(whereSeparator: \.isWhitespace).joined(
                separator: " ")
            done = element.range.upperBound
            end = locator.place(of: done..<done).lowerBound
            inlines.anchors.add(&heading, words: words, chosenID: element.id)
            add(.heading(heading), from: start)
        }
        let rest = done == 0 ? range : min(end, range.upperBound)..<range.upperBound
        try addMarkup(markup.string(done..<markup.count), at: rest)
        end = range.upperBound
    }

    private mutating func addMarkup(_ markup: String, at range: Range<Int>) throws(Diagnostic) {
        guard !markup.utf8.allSatisfy(\.isWhitespace) else { return }
        end = range.upperBound
        add(.html(try inlines.rawHTML(markup, at: range)), from: range.lowerBound)
    }
}
