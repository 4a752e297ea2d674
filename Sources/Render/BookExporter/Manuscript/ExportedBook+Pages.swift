import BookModel

/// The title page and the document frame, which all formats share.
extension ExportedBook {
    var byline: String { info.authors.joined(separator: ", ") }

    func titlePage(cover: String?) -> Element {
        let words = Element(
            "div",
            holding: [
                Element("p", ["class": "pb-title"], text: info.title),
                info.description.map { Element("p", ["class": "pb-subtitle"], text: $0) },
                byline.isEmpty ? nil : Element("p", ["class": "pb-authors"], text: byline),
            ])
        let image = cover.map { Element("img", ["src": $0, "alt": ""]) }
        return Element("header", ["class": "pb-title-page"], holding: [image, words])
    }

    func document(title: String, head: [Element?], body: [Element?]) -> Element {
        Element(
            "html", ["lang": languageTag, "dir": direction],
            holding: [
                Element(
                    "head",
                    holding: [Element("meta", ["charset": "utf-8"]), Element("title", text: title)]
                        + head),
                Element("body", ["class": "pb-book pb-prose"], holding: body),
            ])
    }

    /// Ours come first, so that the book's `custom.css` can override the page size too.
    func styles(adding names: [String], to themes: String) -> String {
        ((["book.css"] + names).compactMap { EmbeddedFiles.all[$0] } + [themes]).joined(
            separator: "\n")
    }
}
