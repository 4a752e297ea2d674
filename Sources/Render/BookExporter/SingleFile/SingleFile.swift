import BookModel
import HTMLRenderer
import Host

/// The title page, the contents and the chapters in one document, for the screen and for paper.
struct SingleFile {
    /// In a longer book the contents would be too long if they also listed the sections.
    private static let mostChaptersWithSections = 12
    private static let contentsID = "pb-contents"
    /// The chapters have no scripts and no outside URLs left. This policy makes the browser enforce
    /// that.
    private static let policy =
        "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"

    private let book: ExportedBook
    private let isForPrint: Bool
    private let manuscript: Manuscript
    private let articles: [Element]
    private let styles: String
    private let cover: String?

    init(_ book: ExportedBook, isForPrint: Bool) throws(FileError) {
        let embedder = Embedder(book: book, embedsLinkedFiles: !isForPrint, embed: \.dataURL)
        self.book = book
        self.isForPrint = isForPrint
        let files = EmbeddedResources()
        let withPlaceholders = Embedder(
            book: book, embedsLinkedFiles: !isForPrint, embed: files.placeholder)
        manuscript = try Manuscript(
            book, medium: isForPrint ? .paper : .browser, embedder: withPlaceholders)
        articles = manuscript.chapters.map { chapter in
            var article = chapter.article
            files.replacePlaceholders(in: &article)
            return article
        }
        styles =
            files.styles
            + book.styles(
                adding: ["contents.css", isForPrint ? "wrapped.css" : "screen.css", "print.css"],
                to: embedder.styles(for: .browser))
        cover = try embedder.cover()?.dataURL
    }

    /// `pageNumbers` are by id. Filling them in moves no page, because the contents reserve room
    /// for them and the index comes last.
    func bytes(pageNumbers: [String: Int] = [:]) -> [UInt8] {
        let policy = Self.policy + (isForPrint ? "" : "; script-src 'unsafe-inline'")
        let head = [
            Element("meta", ["name": "generator", "content": "patternbook"]),
            Element(
                "meta", ["name": "viewport", "content": "width=device-width, initial-scale=1"]),
            Element("meta", ["http-equiv": "Content-Security-Policy", "content": policy]),
            book.byline.isEmpty
                ? nil : Element("meta", ["name": "author", "content": book.byline]),
            book.info.description.map { Element("meta", ["name": "description", "content": $0]) },
            Element("style", text: styles + runningHeads),
        ]
        let body = [
            book.titlePage(cover: cover), contents(pageNumbers: pageNumbers),
            Element(
                "main",
                holding: articles + [
                    manuscript.index?.article(pageNumbers: isForPrint ? pageNumbers : nil)
                ]),
        ]
        let document = book.document(
            title: book.info.title, head: head, body: body + (isForPrint ? [] : controls))
        return Array("<!doctype html>\n".utf8) + document.markup
    }

    private func contents(pageNumbers: [String: Int]) -> Element {
        let withSections = manuscript.chapters.count <= Self.mostChaptersWithSections
        let list = ContentsLine.list(
            ContentsLine.all(of: book, in: manuscript, withSections: withSections)
        ) { line in
            let page = line.id.flatMap { pageNumbers[$0] }.map(String.init) ?? ""
            return [
                line.number.map { Element("span", ["class": "pb-number"], text: $0 + " ") },
                Element("span", text: line.title),
                isForPrint && line.id != nil
                    ? Element("span", ["class": "pb-folio"], holding: [Element("span", text: page)])
                    : nil,
            ].compactMap { $0.map(ExportNode.element) }
        }
        let title = book.theme.words["contents"]
        return Element(
            "nav", ["id": Self.contentsID, "class": "pb-contents", "aria-label": title],
            holding: [Element("h1", text: title), list])
    }

    /// The link back to the contents, and the theme's buttons that copy a sample and reveal its
    /// hidden lines.
    private var controls: [Element] {
        let words = book.theme.words
        let tools = [
            Element(
                "span",
                [
                    "role": "status", "data-copied": words["copied"],
                    "data-failed": words["copy-failed"],
                ]),
            Element("button", ["type": "button", "aria-pressed": "false"], text: words["reveal"]),
            Element("button", ["type": "button", "class": "pb-copy"], text: words["copy"]),
        ]
        let backLink = Element(
            "a", ["href": Href.fragment(Self.contentsID)], text: words["contents"])
        return [
            Element("footer", ["class": "pb-way-back"], holding: [backLink]),
            Element(
                "template", ["id": "pb-sample-tools"],
                holding: [Element("div", ["class": "pb-sample-tools"], holding: tools)]),
            Element("script", text: book.theme.asset("samples.js")),
            Element("script", text: book.theme.asset("marks.js")),
            Element("script", text: EmbeddedResources.script),
        ]
    }

    /// Chromium cannot take a running head from the text, so each chapter gets a named page that
    /// has its title.
    private var runningHeads: String {
        func quoted(_ text: String) -> String {
            let scalars = text.unicodeScalars.map {
                $0.properties.isAlphabetic ? String($0) : "\\\(String($0.value, radix: 16)) "
            }
            return "\"\(scalars.joined())\""
        }
        var heads = manuscript.chapters.map {
            (id: $0.id, part: $0.context.part, title: $0.context.title)
        }
        if let index = manuscript.index { heads.append((BookIndex.id, nil, index.title)) }
        return heads.map { id, part, title in
            "#\(id) { page: \(id); } @page \(id) { "
                + "@top-left { content: \(quoted(part ?? book.info.title)); } "
                + "@top-right { content: \(quoted(title)); } }\n"
        }.joined()
    }
}
