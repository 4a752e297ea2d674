import BookModel

extension ContentWriter {
    mutating func write(_ drawing: Drawing, of sample: Int, caption: String?) {
        writeFigure(drawing, of: sample)
        if let caption { out.enclose("<figcaption>", caption, "</figcaption>") }
        out += "</figure>\n"
    }

    mutating func write(classDiagram: Drawing, of sample: Int) {
        writeFigure(classDiagram, of: sample)
        let pattern = content.patterns.first { $0.samples.contains(sample) }
        out.enclose(
            "<figcaption>", pattern.map { words["diagram-of", name: $0.title] } ?? words["diagram"],
            "")
        if let key = href(toKey: KeyChapter.arrowsID) {
            out.enclose(" <a class=\"pb-key-link\" href=\"", key, "\">")
            out.enclose("", words["key-link"], "</a>")
        }
        out += "</figcaption></figure>\n"
    }

    /// All but the caption and the closing tag.
    private mutating func writeFigure(_ drawing: Drawing, of sample: Int) {
        out += "<figure class=\"pb-diagram\""
        makeScrollable()
        out += ">"
        for part in drawing.parts {
            switch part {
            case .markup(let markup): out.raw(markup)
            case .idPrefix: out.text("\(options.idPrefix)pb-diagram-\(sample)-")
            case .anchorLink(let id): out.text(href(toID: id))
            }
        }
    }
}
