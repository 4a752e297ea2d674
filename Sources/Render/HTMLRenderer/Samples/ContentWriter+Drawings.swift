import BookModel

extension ContentWriter {
    mutating func write(_ drawing: Drawing, of sample: Int, caption: String?) {
        out += "<figure class=\"pb-diagram\""
        if let trace = content.traces.first(where: { $0.drawing == sample }) {
            writeSteps(of: trace)
        }
        writeContent(drawing, id: String(sample))
        if let caption { out.enclose("<figcaption>", caption, "</figcaption>") }
        out += "</figure>\n"
    }

    mutating func write(classDiagram: Drawing, of sample: Int) {
        out += "<figure class=\"pb-diagram\""
        writeContent(classDiagram, id: String(sample))
        let pattern = annotations.patterns(shownAfter: sample).first.map { content.patterns[$0] }
        out.enclose(
            "<figcaption>", pattern.map { words["diagram-of", name: $0.title] } ?? words["diagram"],
            "")
        if let key = href(toKey: KeyChapter.arrowsID) {
            out.enclose(" <a class=\"pb-key-link\" href=\"", key, "\">")
            out.enclose("", words["key-link"], "</a>")
        }
        out += "</figcaption></figure>\n"
        guard options.medium == .browser, let full = content.fullDiagrams[sample] else { return }
        out.enclose(
            "<details class=\"pb-all-members\"><summary>", words["all-members"],
            "</summary><figure class=\"pb-diagram\"")
        writeContent(full, id: "\(sample)-all")
        out += "</figure></details>\n"
    }

    /// What trace.js needs to step through the calls: the keys of their lines, and its own words.
    private mutating func writeSteps(of trace: TraceCalls) {
        guard options.medium == .browser, !trace.lines.isEmpty else { return }
        let keys = trace.lines.indices.map {
            options.idPrefix + LineMarks.key(ofCall: $0, inTrace: trace.drawing)
        }
        out.attribute("data-pb-calls", keys.joined(separator: " "))
        out.attribute("data-pb-previous", words["previous-call"])
        out.attribute("data-pb-next", words["next-call"])
    }

    /// Ends the figure's opening tag, and writes the drawing.
    private mutating func writeContent(_ drawing: Drawing, id: String) {
        makeScrollable()
        out += ">"
        for part in drawing.parts {
            switch part {
            case .markup(let markup): out.raw(markup)
            case .idPrefix: out.text("\(options.idPrefix)pb-diagram-\(id)-")
            case .anchorLink(let id): out.text(href(toID: id))
            }
        }
    }
}
