import BookModel

extension ContentWriter {
    mutating func write(_ blocks: some Sequence<Block>, isTight: Bool = false) {
        for block in blocks {
            if isTight, case .paragraph(let content) = block.kind {
                write(content)
                openLinks.endBlock(in: out)
            } else {
                out.startLine()
                write(block)
                openLinks.endBlock(in: out)
                out.startLine()
            }
        }
    }

    private mutating func write(_ block: Block) {
        switch block.kind {
        case .paragraph(let content): write("<p>", content, "</p>")
        case .heading(let heading): write(heading)
        case .code(let index): writeCode(at: index)
        case .quote(let blocks):
            out += "<blockquote>\n"
            write(blocks)
            out += "</blockquote>"
        case .aside(let kind, let title, let blocks): writeAside(kind, title: title, blocks)
        case .fold(let fold): write(fold)
        case .tabs(let tabs): write(tabs)
        case .list(let list): write(list)
        case .definitions(let definitions): write(definitions)
        case .table(let table): write(table)
        case .html(let html): write(html)
        case .thematicBreak: out += "<hr />"
        }
    }

    private mutating func write(_ heading: Heading) {
        out += "<h"
        out.number(heading.level)
        if let id = heading.id, !isCommonMark { writeID(id) }
        out.raw(heading.attributes)
        out += ">"
        write("", heading.content, "</h")
        out.number(heading.level)
        out += ">"
    }

    private mutating func write(_ list: List) {
        out += list.start == nil ? "<ul" : "<ol"
        if let start = list.start, start != 1 { out.attribute("start", String(start)) }
        out += ">\n"
        for item in list.items {
            out += item.isChecked == nil || isCommonMark ? "<li>" : "<li class=\"pb-task\">"
            if let isChecked = item.isChecked {
                writeTask(item.blocks, isChecked: isChecked, isTight: list.isTight)
            } else {
                write(item.blocks, isTight: list.isTight)
            }
            out += "</li>\n"
        }
        out += list.start == nil ? "</ul>" : "</ol>"
    }

    /// The box goes inside the first paragraph, to share its line.
    private mutating func writeTask(_ blocks: [Block], isChecked: Bool, isTight: Bool) {
        guard !isTight, case .paragraph(let content) = blocks.first?.kind else {
            writeCheckbox(isChecked: isChecked)
            return write(blocks, isTight: isTight)
        }
        out += "\n<p>"
        writeCheckbox(isChecked: isChecked)
        write("", content, "</p>\n")
        write(blocks.dropFirst())
    }

    private mutating func writeCheckbox(isChecked: Bool) {
        out += isChecked ? "<input checked=\"\"" : "<input"
        out += " disabled=\"\" type=\"checkbox\""
        if isCommonMark {
            out += "> "
            return
        }
        out.attribute("aria-label", words[isChecked ? "done" : "not-done"])
        out += " /> "
    }

    private mutating func write(_ definitions: [Definition]) {
        out += "<dl>\n"
        for definition in definitions {
            write("<dt>", definition.term, "</dt>\n<dd>")
            write(definition.blocks)
            out += "</dd>\n"
        }
        out += "</dl>"
    }
}
