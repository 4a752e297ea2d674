import BookModel
import ByteText

/// Writes a chapter as CommonMark with GitHub's extensions.
///
/// It writes from the loaded chapter and not from its source. So includes are in place, other
/// tools' syntax is gone, and front matter, comments and hidden lines are left out.
package struct MarkdownWriter {
    let content: ChapterContent
    let page: PageContext
    let words: Words
    var out = MarkdownText()
    var links: [Range<Int>] = []
    var isInTable = false

    package static func copy(of content: ChapterContent, in page: PageContext, words: Words)
        -> MarkdownCopy
    {
        var writer = MarkdownWriter(content: content, page: page, words: words)
        writer.writeChapter()
        let file = SiteFile(url: SiteURL.markdownCopy(of: page.url), bytes: writer.out.bytes)
        return MarkdownCopy(file: file, links: writer.links)
    }

    private mutating func writeChapter() {
        let chapter = content.chapter
        var title = chapter.headingOutsideBlocks ?? Heading(level: 1, content: [])
        if title.content.isEmpty {
            title.content = [Inline(.text(page.title), at: SourceSpan(file: chapter.file))]
        }
        title.level = 1
        write(title)
        out.endBlock()
        write(chapter.blocks)
        for (index, blocks) in chapter.footnotes.enumerated() {
            out.open(item: "[^\(index + 1)]: ", indentation: 4)
            write(blocks)
            out.prefixes.removeLast()
            out.endBlock()
        }
    }

    private mutating func write(_ blocks: [Block], isTight: Bool = false) {
        // Two lists in a row would be read as one if they had the same mark.
        var usesOtherMark = false
        for block in blocks {
            let start = out.bytes.count
            write(block, usesOtherMark: usesOtherMark)
            guard out.bytes.count > start else { continue }
            if case .list = block.kind { usesOtherMark.toggle() } else { usesOtherMark = false }
            out.endBlock(isTight: isTight)
        }
    }

    private mutating func write(_ block: Block, usesOtherMark: Bool) {
        switch block.kind {
        case .paragraph(let inlines): write(inlines)
        case .heading(let heading): write(heading)
        case .code(let index): writeCode(at: index)
        case .quote(let blocks): writeQuote(blocks)
        case .aside(let kind, let title, let blocks): writeQuote(blocks, kind: kind, title: title)
        case .fold(let fold): write(fold.blocks, under: fold.title)
        case .tabs(let tabs): for tab in tabs { write(tab.blocks, under: tab.label) }
        case .definitions(let items): for item in items { write(item.blocks, under: item.term) }
        case .list(let list): write(list, usesOtherMark: usesOtherMark)
        case .table(let table): write(table)
        case .html(let html): write(html)
        case .thematicBreak: out.raw("***")
        }
    }

    /// An id that GitHub's rule would not give the heading is written out, so that links find it.
    private mutating func write(_ heading: Heading) {
        out.raw(String(repeating: "#", count: heading.level) + " ")
        let usualID = heading.content.plainText.lowercased().compactMap {
            $0 == " " ? "-" : $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" ? $0 : nil
        }
        if let id = heading.id, !id.elementsEqual(usualID) {
            var anchor = Markup()
            anchor.enclose("<a id=\"", id, "\"></a>")
            out.raw(anchor.string)
        }
        write(heading.content, onOneLine: true)
    }

    private mutating func write(_ blocks: [Block], under title: [Inline]) {
        if !title.isEmpty {
            write(title, between: "**", onOneLine: true)
            out.endBlock()
        }
        write(blocks)
    }

    private mutating func writeQuote(
        _ blocks: [Block], kind: AsideKind? = nil, title: [Inline] = []
    ) {
        out.openQuote()
        if let kind { out.raw("[!\(kind == .experiment ? "TIP" : kind.rawValue.uppercased())]\n") }
        write(blocks, under: title)
        out.endBlock(isTight: true)
        out.prefixes.removeLast()
    }

    private mutating func write(_ list: List, usesOtherMark: Bool) {
        for (number, item) in zip((list.start ?? 1)..., list.items) {
            let mark =
                list.start == nil
                ? (usesOtherMark ? "+ " : "- ") : "\(number)" + (usesOtherMark ? ") " : ". ")
            out.open(item: mark, indentation: mark.count)
            if let isChecked = item.isChecked { out.raw(isChecked ? "[x] " : "[ ] ") }
            write(item.blocks, isTight: list.isTight)
            out.prefixes.removeLast()
            out.endBlock(isTight: list.isTight)
        }
    }

    private mutating func write(_ table: Table) {
        isInTable = true
        defer { isInTable = false }
        for (number, row) in ([table.header] + table.rows).enumerated() {
            for cell in row {
                out.raw("| ")
                write(cell, onOneLine: true)
                out.raw(" ")
            }
            out.raw("|\n")
            guard number == 0 else { continue }
            let rules: [Table.Alignment?: String] = [.left: ":--", .center: ":-:", .right: "--:"]
            out.raw(table.alignments.map { "| \(rules[$0] ?? "---") " }.joined() + "|\n")
        }
    }

    private mutating func writeCode(at index: Int) {
        guard content.samples.indices.contains(index) else { return }
        let sample = content.samples[index]
        let isWrong = sample.attributes.fails ? [words["fails"]] : []
        let smells = sample.attributes.smellNames.map { words["smell", name: $0.inWords] }
        let caption = [sample.attributes.title].compactMap { $0 } + isWrong + smells
        if !caption.isEmpty {
            out.text(caption.joined(separator: " · "))
            out.endBlock()
        }
        var code = sample.code.text
        if !sample.hiddenLines.isEmpty {
            let bytes = Array(code.utf8)
            code = bytes.lines(in: bytes.indices).enumerated()
                .filter { !sample.hiddenLines.contains($0.offset) }.map { bytes.string($1) }
                .joined()
        }
        let fence = String(repeating: "`", count: max(3, Self.longestBacktickRun(in: code) + 1))
        out.raw(fence + sample.language.filter { $0 != "`" } + "\n" + code)
        out.endBlock(isTight: true)
        out.raw(fence)
    }

    static func longestBacktickRun(in text: String) -> Int {
        guard text.hasBytes("`") else { return 0 }
        return text.utf8.split { $0 != "`" }.map(\.count).max() ?? 0
    }
}
