import BookModel
import ByteText

/// What a search result leads to: a heading, and all that a reader sees up to the next one.
struct Section: Equatable {
    /// Text that a result leads to by an id of its own, because it is in a tab or a fold, or
    /// follows one.
    struct Part: Equatable {
        var id: String
        /// A byte offset in the section's text.
        var start: Int
    }

    /// Stands before and after a sample's code. To an engine that does not know it, it is white
    /// space.
    static let codeMark: Unicode.Scalar = "\r"

    var id = ""
    var heading = ""
    var text = ""
    var parts: [Part] = []

    /// The id, the heading, and the text with each part's id before that part.
    var fields: [String] {
        guard !parts.isEmpty else { return [id, heading, text] }
        let bytes = Array(text.utf8)
        let ends = parts.dropFirst().map(\.start) + [bytes.count]
        return [id, heading, bytes.string(0..<parts[0].start)]
            + zip(parts, ends).flatMap { part, end in [part.id, bytes.string(part.start..<end)] }
    }

    /// The first is the chapter's opening, which has no heading. Footnotes go with the last, as on
    /// the page.
    static func all(in content: ChapterContent) -> [Section] {
        var reader = SectionReader(content: content)
        reader.read(content.chapter.blocks)
        for footnote in content.chapter.footnotes { reader.read(footnote) }
        return reader.finished + [reader.current]
    }
}

private struct SectionReader {
    let content: ChapterContent
    var finished: [Section] = []
    var current = Section()
    /// The id that opens the innermost tab or fold, or of the latest heading inside it.
    var containerID: String?

    mutating func read(_ blocks: [Block]) {
        for block in blocks {
            switch block.kind {
            case .heading(let heading):
                finished.append(current)
                current = Section(id: heading.id ?? current.id, heading: heading.content.plainText)
                if containerID != nil { containerID = current.id }
            case .paragraph(let inlines):
                read(inlines)
            case .code(let index):
                readSample(at: index)
            case .quote(let blocks):
                read(blocks)
            case .aside(_, let title, let blocks):
                if !title.isEmpty { read(title) }
                read(blocks)
            case .fold(let fold):
                read(fold.title, fold.blocks, openedBy: fold.id)
            case .tabs(let tabs):
                for tab in tabs { read(tab.label, tab.blocks, openedBy: tab.id) }
            case .list(let list):
                for item in list.items { read(item.blocks) }
            case .definitions(let definitions):
                for definition in definitions {
                    read(definition.term)
                    read(definition.blocks)
                }
            case .table(let table):
                for cell in table.header + table.rows.joined() where !cell.isEmpty {
                    read(cell)
                    // An excerpt would otherwise run one cell into the next.
                    read("·")
                }
            case .html(let html):
                read(html.plainText)
            case .thematicBreak:
                break
            }
        }
    }

    private mutating func read(_ title: [Inline], _ blocks: [Block], openedBy id: String) {
        let outer = containerID
        containerID = id
        startPart()
        read(title)
        read(blocks)
        containerID = outer
        startPart()
    }

    private mutating func startPart() {
        let start = current.text.utf8.count
        if current.parts.last?.start == start { current.parts.removeLast() }
        current.parts.append(Section.Part(id: containerID ?? current.id, start: start))
    }

    private mutating func read(_ inlines: [Inline]) {
        inlines.appendPlainText(to: &current.text)
        current.text += " "
    }

    private mutating func read(_ text: String) {
        current.text += text
        current.text += " "
    }

    private mutating func readSample(at index: Int) {
        guard content.samples.indices.contains(index) else { return }
        let sample = content.samples[index]
        if let caption = sample.attributes.title { read(caption) }
        if sample.isDiagram, content.drawings[index] != nil { return }
        current.text.unicodeScalars.append(Section.codeMark)
        defer { current.text.unicodeScalars.append(Section.codeMark) }
        if sample.hiddenLines.isEmpty {
            current.text += sample.code.text
            return
        }
        let code = Array(sample.code.text.utf8)
        for (number, line) in sample.code.lineRanges.enumerated()
        where !sample.hiddenLines.contains(number) {
            current.text += code.string(line)
        }
    }
}
