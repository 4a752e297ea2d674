import BookModel
import HTMLRenderer
import Host

/// The book as EPUB 3.
package enum EPUBExport {
    private static let stylesName = "book.css"

    package static func bytes(of book: ExportedBook) throws -> [UInt8] {
        try ZipArchive.bytes(of: files(of: book))
    }

    static func files(of book: ExportedBook) throws(FileError) -> [SiteFile] {
        var epub = EPUBPackage()
        let embedder = Embedder(book: book, embedsLinkedFiles: false) { epub.add($0) }
        let manuscript = try Manuscript(book, medium: .epub, embedder: embedder)
        let styles = book.styles(
            adding: ["wrapped.css", "epub.css"], to: embedder.styles(for: .epub))
        epub.add(Array(ReaderStyles.simplifying(styles).utf8), named: stylesName)

        func addPage(_ content: Element, id: String, title: String) {
            let link = Element("link", ["rel": "stylesheet", "href": stylesName])
            var page = book.document(
                title: title.isBlank ? id : title, head: [link], body: [content])
            page["xmlns"] = Namespace.xhtml
            page["xmlns:epub"] = "http://www.idpf.org/2007/ops"
            page["xml:lang"] = book.languageTag
            page.updateLinks { target in
                let owner = manuscript.owners[target] ?? id
                return target == owner
                    ? owner + ".xhtml"
                    : (owner == id ? "" : owner + ".xhtml") + Href.fragment(target)
            }
            page.update(adaptToReaders)
            epub.add(page: page, named: id + ".xhtml")
        }

        let cover = try embedder.cover() ?? GeneratedCover.of(book)
        let image = Element("img", ["src": epub.add(cover, isCover: true), "alt": book.info.title])
        addPage(
            Element("div", ["class": "pb-cover"], holding: [image]), id: "cover",
            title: book.info.title)
        addPage(book.titlePage(cover: nil), id: "title", title: book.info.title)
        addPage(
            navigation(of: book, in: manuscript), id: "contents",
            title: book.theme.words["contents"])
        for chapter in manuscript.chapters {
            addPage(chapter.article, id: chapter.id, title: chapter.context.title)
        }
        if let index = manuscript.index {
            addPage(index.article(), id: BookIndex.id, title: index.title)
        }
        return epub.files(of: book)
    }

    private static func adaptToReaders(_ element: inout Element) {
        // In many readers a tap turns the page, so a closed fold could never be opened.
        if element.name == "details" { element["open"] = "open" }
        // EPUB does not allow the role of a drawing that holds links.
        if element.name == "svg", element["role"] != nil { element["role"] = "img" }
    }

    private static func navigation(of book: ExportedBook, in manuscript: Manuscript) -> Element {
        let list = ContentsLine.list(ContentsLine.all(of: book, in: manuscript, withSections: true))
        { line in
            let label = ExportNode.text(
                [line.number, line.title].compactMap { $0 }.joined(separator: " "))
            return [label.isBlank ? .text("…") : label]
        }
        return Element(
            "nav", ["epub:type": "toc", "role": "doc-toc", "class": "pb-contents"],
            holding: [Element("h1", text: book.theme.words["contents"]), list])
    }
}
