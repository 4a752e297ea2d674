import BookModel
import SequenceAlgorithms

extension ContentWriter {
    mutating func writeCode(at index: Int) {
        guard !isCommonMark, var listing = Listing(index, in: content) else {
            return writePlainCode(at: index)
        }
        let sample = listing.sample
        if sample.isDiagram, let drawing = content.drawings[index] {
            return write(drawing, of: index, caption: sample.caption)
        }
        annotations.annotate(&listing)
        if let step = content.steps[index] { write(step, as: listing) } else { write(listing) }
        if !annotations.patterns(shownAfter: index).isEmpty || content.drawings[index] != nil {
            pendingPanels.append(PendingPanel(sample: index))
        }
    }

    private mutating func writePlainCode(at index: Int) {
        guard content.chapter.codeBlocks.indices.contains(index) else { return }
        let block = content.chapter.codeBlocks[index]
        let label = block.info.text.prefix { $0 != " " && $0 != "\t" }
        out += "<pre><code"
        if !label.isEmpty { out.attribute("class", "language-" + label) }
        out.enclose(">", block.code.text, "</code></pre>")
    }

    mutating func write(_ listing: Listing) {
        let sample = listing.sample
        let needsLines = listing.needsLines || options.medium.wrapsCode
        let lines = needsLines ? listing.lines : []
        out += "<figure class=\"pb-sample"
        if sample.isOutput { out += " pb-output" }
        if sample.attributes.showsLineNumbers { out += " pb-numbered" }
        out += "\">"
        let visible = lines.filter { $0.style != .hidden }
        writeCaption(
            of: listing, marks: visible.flatMap { listing.marks[$0.range.lowerBound] ?? [] })
        startCode(of: sample)
        for line in options.medium == .browser ? lines : visible {
            write(line, of: listing, isFirstShowing: true)
        }
        if !needsLines { writeTokens(in: listing.code.indices, of: listing, definesAnchors: true) }
        out += "</code></pre>"
        if options.medium == .browser, let base = base(of: listing) {
            writeChange(from: base, to: listing)
        }
        out += "</figure>\n"
    }

    mutating func startCode(of sample: CodeSample) {
        out += "<pre"
        if sample.attributes.firstLineNumber != 1 {
            out.attribute("style", "counter-reset: line \(sample.attributes.firstLineNumber - 1)")
        }
        makeScrollable()
        out.enclose("><code class=\"language-", sample.language, "\">")
    }

    /// A sample that is wrong on purpose says so, or a reader who skims would copy it. `marks` are
    /// those of the lines that the listing shows.
    mutating func writeCaption(of listing: Listing, marks: [LineMark]) {
        let sample = listing.sample
        let title = sample.caption ?? (sample.isOutput ? words["output"] : nil)
        var smells = marks.compactMap { mark in
            mark.smell.map { (name: $0, key: Optional(mark.key)) }
        }
        for name in sample.attributes.smellNames where !smells.contains(where: { $0.name == name })
        {
            // Where the code could not be searched, the author's warning is shown without lines.
            if !content.smells.isSearched(for: name, in: listing.index) {
                smells.append((name, nil))
            }
        }
        let hasLinks = content.sourceLinks[listing.index] != nil
        guard title != nil || sample.attributes.fails || !smells.isEmpty || hasLinks else { return }
        out.enclose("<figcaption>", title ?? "", "")
        if sample.attributes.fails {
            out.enclose(" <span class=\"pb-flaw\">", words["fails"], "</span>")
        }
        for (name, key) in smells.distinct(by: \.name) {
            out += " <span class=\"pb-flaw\""
            writeIDOnce(Subject.anchor(ofSmell: name))
            if let key { writeTrigger(for: key) }
            out += ">"
            write(
                "", words["smell", name: name.inWords], "",
                linkedTo: href(toKey: KeyChapter.id(ofSmell: name)))
            out += "</span>"
        }
        writeSourceLinks(of: listing.index)
        out += "</figcaption>"
    }

    /// Nothing is left to compare with a far longer sample, and many changes from it would make the
    /// page quadratic.
    private func base(of listing: Listing) -> Listing? {
        guard let index = listing.sample.attributes.diffBase,
            content.samples.indices.contains(index),
            content.samples[index].code.text.utf8.count <= max(16 << 10, listing.code.count * 16)
        else { return nil }
        var base = Listing(index, in: content)
        base?.setCallouts(annotations.callouts.bySample[index]?.comments ?? []) { _ in nil }
        return base
    }

    /// Not a `<pre>`, because those hold samples and nothing else.
    private mutating func writeChange(from old: Listing, to new: Listing) {
        let name = old.sample.caption ?? old.sample.attributes.name ?? ""
        out.enclose(
            "<details class=\"pb-change\"><summary>", words["change-from", name: name],
            "</summary><div")
        makeScrollable()
        out += "><code>"
        for (line, listing) in ListingChange(from: old, to: new).lines {
            write(line, of: listing, isFirstShowing: false)
        }
        out += "</code></div></details>"
    }
}

extension CodeSample {
    fileprivate var caption: String? {
        if case .image(_, let title) = block.form, !title.isEmpty {
            title
        } else {
            attributes.title
        }
    }
}
