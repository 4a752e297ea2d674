import BookModel

extension ContentWriter {
    mutating func write(_ blocks: [Block], isTight: Bool = false) {
        let outer = pendingPanels
        pendingPanels = []
        writeLeavingPanels(blocks, isTight: isTight)
        writePendingPanels()
        pendingPanels = outer
    }

    /// The panels of the samples at the end of the blocks stay pending.
    mutating func writeLeavingPanels(_ blocks: [Block], isTight: Bool = false) {
        for (index, block) in blocks.enumerated() {
            if !pendingPanels.isEmpty, !continuesSample(blocks[index...]) { writePendingPanels() }
            if isTight, case .paragraph(let content) = block.kind {
                write(content)
                openLinks.endBlock(in: out)
            } else {
                out.startLine()
                write(block, before: blocks[(index + 1)...])
                openLinks.endBlock(in: out)
                out.startLine()
            }
        }
    }

    private mutating func write(_ block: Block, before rest: ArraySlice<Block>) {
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
        case .tabs(let tabs): write(tabs, isContinued: continuesSample(rest))
        case .list(let list): write(list, calloutList: annotations.callouts.lists[block.span])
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

    /// `calloutList` is its number among the lists that explain callouts, if it is one.
    private mutating func write(_ list: List, calloutList: Int?) {
        out += list.start == nil ? "<ul" : "<ol"
        if calloutList != nil { out += " class=\"pb-callouts\"" }
        if let start = list.start, start != 1 { out.attribute("start", String(start)) }
        out += ">\n"
        for (number, item) in zip((list.start ?? 1)..., list.items) {
            out += item.isChecked == nil || isCommonMark ? "<li" : "<li class=\"pb-task\""
            if let id = calloutList.map({ Self.id(ofCallout: number, inList: $0) }) {
                writeIDOnce(id)
                writeTrigger(for: id)
                writeKeys([id])
            }
            out += ">"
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
        write(Array(blocks.dropFirst()))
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
