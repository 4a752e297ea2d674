import BookModel

extension ContentWriter {
    mutating func writeCode(at index: Int) {
        guard !isCommonMark, let listing = Listing(index, in: content) else {
            return writePlainCode(at: index)
        }
        let sample = listing.sample
        if sample.isDiagram, let drawing = content.drawings[index] {
            return write(drawing, of: index, caption: sample.caption)
        }
        write(listing)
        // Nothing comes between a sample and what it prints.
        if isOutputOfSampleBefore(index) { writeAnnotations(of: index - 1) }
        if !isOutputOfSampleBefore(index + 1) { writeAnnotations(of: index) }
    }

    private func isOutputOfSampleBefore(_ index: Int) -> Bool {
        let samples = content.samples
        return samples.indices.dropFirst().contains(index) && samples[index].isOutput
            && samples[index].block.followsCodeDirectly && !samples[index - 1].isDiagram
    }

    private mutating func writeAnnotations(of sample: Int) {
        for pattern in annotations.patterns(shownAfter: sample) { write(pattern, after: sample) }
        if let drawing = content.drawings[sample] { write(classDiagram: drawing, of: sample) }
    }

    private mutating func writePlainCode(at index: Int) {
        guard content.chapter.codeBlocks.indices.contains(index) else { return }
        let block = content.chapter.codeBlocks[index]
        let label = block.info.text.prefix { $0 != " " && $0 != "\t" }
        out += "<pre><code"
        if !label.isEmpty { out.attribute("class", "language-" + label) }
        out.enclose(">", block.code.text, "</code></pre>")
    }

    private mutating func write(_ listing: Listing) {
        let sample = listing.sample
        out += "<figure class=\"pb-sample"
        if sample.isOutput { out += " pb-output" }
        if sample.attributes.showsLineNumbers { out += " pb-numbered" }
        out += "\">"
        writeCaption(of: sample)
        out += "<pre"
        if sample.attributes.firstLineNumber != 1 {
            out.attribute("style", "counter-reset: line \(sample.attributes.firstLineNumber - 1)")
        }
        makeScrollable()
        out.enclose("><code class=\"language-", sample.language, "\">")
        if listing.needsLines || options.medium.wrapsCode {
            for line in listing.lines where line.style != .hidden || options.medium == .browser {
                write(line, of: listing, definesAnchors: true)
            }
        } else {
            writeTokens(in: listing.code.indices, of: listing, definesAnchors: true)
        }
        out += "</code></pre>"
        if options.medium == .browser, let base = base(of: listing) {
            writeChange(from: base, to: listing)
        }
        out += "</figure>\n"
    }

    /// A sample that is wrong on purpose says so, or a reader who skims would copy it.
    private mutating func writeCaption(of sample: CodeSample) {
        let title = sample.caption ?? (sample.isOutput ? words["output"] : nil)
        let attributes = sample.attributes
        guard title != nil || attributes.fails || !attributes.smells.isEmpty else { return }
        out.enclose("<figcaption>", title ?? "", "")
        if attributes.fails { out.enclose(" <span class=\"pb-flaw\">", words["fails"], "</span>") }
        for smell in attributes.smellNames {
            out += " <span class=\"pb-flaw\""
            writeSubjectAnchor(Subject.anchor(ofSmell: smell))
            out += ">"
            write(
                "", words["smell", name: smell.inWords], "",
                linkedTo: href(toKey: KeyChapter.id(ofSmell: smell)))
            out += "</span>"
        }
        out += "</figcaption>"
    }

    /// Nothing is left to compare with a far longer sample, and many changes from it would make the
    /// page quadratic.
    private func base(of listing: Listing) -> Listing? {
        guard let index = listing.sample.attributes.diffBase,
            content.samples.indices.contains(index),
            content.samples[index].code.text.utf8.count <= max(16 << 10, listing.code.count * 16)
        else { return nil }
        return Listing(index, in: content)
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
            write(line, of: listing, definesAnchors: false)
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
