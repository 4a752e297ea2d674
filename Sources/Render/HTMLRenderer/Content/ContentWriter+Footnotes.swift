import BookModel

extension ContentWriter {
    mutating func writeFootnoteMention(_ index: Int) {
        guard content.chapter.footnotes.indices.contains(index) else { return }
        out += "<sup class=\"pb-noteref\""
        if mentionedFootnotes.insert(index).inserted { writeID(Self.mentionID(index)) }
        if isInLink { return out.enclose(">", String(index + 1), "</sup>") }
        out += options.medium == .epub ? "><a epub:type=\"noteref\"" : "><a"
        out.attribute("href", href(toID: Self.noteID(index)))
        out.enclose(" role=\"doc-noteref\">", String(index + 1), "</a></sup>")
    }

    mutating func writeFootnotes() {
        guard !content.chapter.footnotes.isEmpty else { return }
        // A reading system shows an `aside` as a pop-up, and has no list to number it.
        let isEPUB = options.medium == .epub
        out += isEPUB ? "<div class=\"pb-footnotes\">\n" : "<ol class=\"pb-footnotes\""
        if !isEPUB { out.enclose(" aria-label=\"", words["footnotes"], "\">\n") }
        for (index, blocks) in content.chapter.footnotes.enumerated() {
            out += isEPUB ? "<aside epub:type=\"footnote\" role=\"doc-footnote\"" : "<li"
            writeID(Self.noteID(index))
            out += ">"
            if isEPUB {
                out.enclose("<span class=\"pb-note-number\">", String(index + 1), ".</span>")
            }
            write(blocks)
            if mentionedFootnotes.contains(index) { writeBackLink(from: index) }
            out += isEPUB ? "</aside>\n" : "</li>\n"
        }
        out += isEPUB ? "</div>\n" : "</ol>\n"
    }

    private mutating func writeBackLink(from index: Int) {
        out += "<a class=\"pb-backlink\" role=\"doc-backlink\""
        out.attribute("href", href(toID: Self.mentionID(index)))
        out.attribute("aria-label", words["back-to-text"])
        // The variation selector keeps phones from drawing the arrow as an emoji.
        out += ">↩\u{FE0E}</a>"
    }

    private static func noteID(_ index: Int) -> String { "pb-note-\(index + 1)" }
    private static func mentionID(_ index: Int) -> String { "pb-noteref-\(index + 1)" }
}
