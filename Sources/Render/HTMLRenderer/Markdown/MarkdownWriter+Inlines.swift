import BookModel
import ByteText

extension MarkdownWriter {
    mutating func write(_ inlines: [Inline], between mark: String = "", onOneLine: Bool = false) {
        out.raw(mark)
        for inline in inlines {
            switch inline.kind {
            case .text(let text): out.text(text)
            case .code(let code): writeCodeSpan(code)
            case .emphasis(let inner): write(inner, between: "*", onOneLine: onOneLine)
            case .strong(let inner): write(inner, between: "**", onOneLine: onOneLine)
            case .strikethrough(let inner): write(inner, between: "~~", onOneLine: onOneLine)
            case .link(let link): write(link, as: .link)
            case .image(let image): write(image, as: .image)
            case .html(let html): write(html)
            case .math(let formula):
                let dollars = formula.isDisplay ? "$$" : "$"
                out.raw(dollars + formula.tex + dollars)
            case .footnote(let index): out.raw("[^\(index + 1)]")
            case .softBreak: out.raw(onOneLine ? " " : "\n")
            case .lineBreak: out.raw(onOneLine ? "<br>" : "\\\n")
            }
        }
        out.raw(mark)
    }

    mutating func write(_ html: RawHTML) {
        for part in html.parts {
            switch part {
            case .markup(let markup): writeWithoutComments(markup)
            case .anchor(let id): writeAttributeValue(id)
            case .url(let reference):
                if let target = page.targets[reference], target != .missing {
                    writeURL(of: target)
                } else {
                    writeAttributeValue(reference.destination)
                }
            }
        }
    }

    private mutating func writeAttributeValue(_ value: String) {
        var escaped = Markup()
        escaped.textInUnknownQuotes(value)
        out.raw(escaped.string)
    }

    private mutating func writeWithoutComments(_ markup: String) {
        let bytes = Array(markup.utf8)
        var start = 0
        while let found = bytes.find(out.isInComment ? "-->" : "<!--", from: start) {
            out.raw(bytes.string(start..<found))
            // The dashes of `<!-->` both open and close a comment.
            start = found + (out.isInComment ? 3 : 2)
            out.isInComment.toggle()
        }
        let rest = bytes.string(start..<bytes.count)
        if start == 0 || rest != "\n" || !out.isAtLineStart { out.raw(rest) }
    }

    private mutating func writeCodeSpan(_ code: String) {
        let ticks = String(repeating: "`", count: Self.longestBacktickRun(in: code) + 1)
        let isPadded = code.hasPrefix(" ") && code.hasSuffix(" ") && !code.trimmed.isEmpty
        let padding = ticks.count > 1 || isPadded ? " " : ""
        out.raw(
            ticks + padding + (isInTable ? code.replacing("|", with: "\\|") : code) + padding
                + ticks)
    }

    /// A broken link is written as its text, as in the page.
    private mutating func write(_ link: Link, as kind: Reference.Kind) {
        let target = page.targets[Reference(kind, link.destination)]
        if target != .missing { out.raw(kind == .image ? "![" : "[") }
        if link.showsTargetTitle, case .page(_, _, let title) = target {
            out.text(title)
        } else {
            write(link.content, onOneLine: true)
        }
        guard target != .missing else { return }
        out.raw("](")
        if let target { writeURL(of: target) } else { writeAsWritten(link.destination) }
        if !link.title.isEmpty {
            var title = Markup()
            title.enclose(" \"", link.title.replacing("\\", with: "\\\\"), "\"")
            out.raw(title.string)
        }
        out.raw(")")
    }

    /// A link to a chapter leads to that chapter's copy.
    private mutating func writeURL(of target: LinkTarget) {
        switch target {
        case .page(page.url, let anchor?, _):
            writePath(to: nil)
            out.raw(Href.fragment(anchor))
        case .page(let url, let anchor, _):
            writePath(to: SiteURL.markdownCopy(of: url))
            out.raw(Href.fragment(anchor))
        case .file(let url, let suffix):
            writePath(to: url)
            writeAsWritten(suffix)
        case .image(let url, _, _, _): writePath(to: url)
        case .missing: break
        }
    }

    /// Nil stands for this page.
    private mutating func writePath(to url: String?) {
        guard !out.isInComment else { return }
        let path = url.map { Href.relativePath(to: $0, from: page.url) } ?? ""
        out.raw(path)
        links.append(out.bytes.count - path.utf8.count..<out.bytes.count)
    }

    private mutating func writeAsWritten(_ url: String) {
        let encoded = Href.asWritten(url)
        let hasBrackets = encoded.utf8.contains { $0 == "(" || $0 == ")" }
        out.raw(
            hasBrackets ? encoded.replacing("(", with: "%28").replacing(")", with: "%29") : encoded)
    }
}
