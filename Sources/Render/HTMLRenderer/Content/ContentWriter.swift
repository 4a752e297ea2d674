import BookModel

/// A chapter as HTML, in the pieces that a page puts together.
package struct ChapterHTML: Sendable {
    /// What goes inside the `<h1>`.
    package var title: String
    /// The id that links to the title expect, with the prefix.
    package var titleID: String?
    /// The title's other attributes, as markup that starts with a space.
    package var titleAttributes: String
    /// All that follows the title, with the footnotes.
    package var body: String
}

/// Writes a chapter's own content, for the site and the exports alike. Its extensions each write
/// one kind of thing.
package struct ContentWriter {
    let content: ChapterContent
    let page: PageContext
    let options: ContentOptions
    let words: Words
    let annotations: SampleAnnotations
    var out = Markup(capacity: 16 << 10)
    /// A link cannot hold another.
    var isInLink = false
    var openLinks = OpenLinks()
    /// Only the first place that shows a pattern, a smell or a callout has its id.
    var writtenIDs: Set<String> = []
    var mentionedFootnotes: Set<Int> = []
    var pendingPanels: [PendingPanel] = []

    package static func chapter(
        _ content: ChapterContent, in page: PageContext, options: ContentOptions,
        words: Words = .english
    ) -> ChapterHTML {
        var writer = ContentWriter(
            content: content, page: page, options: options, words: words,
            annotations: SampleAnnotations(content))
        let heading = content.chapter.headingOutsideBlocks
        if let heading, !heading.content.isEmpty {
            writer.write(heading.content)
        } else {
            writer.out.text(page.title)
        }
        let title = writer.takeMarkup()
        writer.write(content.chapter.blocks)
        writer.writeFootnotes()
        return ChapterHTML(
            title: title, titleID: heading?.id.map { options.idPrefix + $0 },
            titleAttributes: heading?.attributes ?? "", body: writer.takeMarkup())
    }

    private mutating func takeMarkup() -> String {
        defer {
            out.removeAll()
            openLinks = OpenLinks()
        }
        return openLinks.closing(out)
    }

    var isCommonMark: Bool { options.medium == .commonMark }

    mutating func writeID(_ id: String) {
        out.attribute("id", options.idPrefix + id)
    }

    mutating func writeIDOnce(_ id: String) {
        if writtenIDs.insert(id).inserted { writeID(id) }
    }

    func href(toKey anchor: String) -> String? {
        options.linksToKey ? href(to: .page(url: SiteURL.key, anchor: anchor, title: "")) : nil
    }

    func href(toID id: String) -> String {
        Href.fragment(options.idPrefix + id)
    }

    func href(to target: LinkTarget) -> String? {
        if target == .missing { return nil }
        if let href = options.href { return href(target) }
        if case .page(page.url, let anchor?, _) = target { return href(toID: anchor) }
        return Href.relative(to: target, from: page.url)
    }

    /// Lets the keyboard reach, and so scroll, the element whose tag is being written.
    mutating func makeScrollable() {
        if options.medium == .browser { out += " tabindex=\"0\"" }
    }
}

extension Chapter {
    var headingOutsideBlocks: Heading? {
        for case .heading(let heading) in blocks.lazy.map(\.kind) where heading == titleHeading {
            return nil
        }
        return titleHeading
    }
}
