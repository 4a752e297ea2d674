import BookExporter
import BookModel
import ByteText
import Host

/// The whole book as one file.
package enum BookExport: String, CaseIterable, Sendable {
    case epub, html, pdf

    /// Throws if `path` is a file that is no earlier export.
    package func checkOutput(_ path: String) throws {
        guard let kind = Disk.kind(of: path) else { return }
        guard kind == .file, Path.fileExtension(of: path) == rawValue else {
            throw BookError(
                """
                the output '\(Path.name(of: path))' exists and is not a .\(rawValue) file; name \
                another
                """
            )
        }
        guard self == .html, try !Disk.read(path, limit: 1).isEmpty else { return }
        guard wrote(path) else {
            throw BookError(
                """
                the output '\(Path.name(of: path))' is a page that patternbook did not write; \
                name another
                """
            )
        }
    }

    /// Whether the file is an export of this kind. EPUB and PDF are known by the names of their
    /// parts.
    func wrote(_ path: String) -> Bool {
        func has(_ text: String, inFirst limit: Int = .max) -> Bool {
            (try? Disk.read(path, limit: limit))?.find(text, from: 0) != nil
        }
        let head = 64 << 10
        return switch self {
        case .html: has(#"content="patternbook""#, inFirst: head)
        case .epub: has("book/package.opf", inFirst: head) && has("book/contents.xhtml")
        case .pdf: has("Skia/PDF", inFirst: head) && has("/c1 [")
        }
    }

    package func write(_ book: CheckedBook, to path: String) throws {
        try book.book.location.checkAllWasRead()
        var pages = book.options.inParallel("Loading", Array(book.contents.pages.indices)) {
            index in
            let page = book.contents.pages[index]
            return book.chapters[page.chapter].content(titled: page.title).map {
                (content: $0, context: book.context(ofPage: index))
            }
        }.compactMap { $0 }
        let (reference, words) = (ReferenceData(of: book), book.theme.theme.words)
        if book.links.referencePages.hasKey {
            pages.append(
                (reference.key(in: words), PageContext(url: SiteURL.key, title: words["key"])))
        }
        let files = book.links.copies.compactMap { copy, _ in
            (try? book.book.location.confined(copy.file).get()).map { (copy.url, $0) }
        }
        var exported = ExportedBook(
            info: book.info, theme: book.theme.theme, contents: book.contents.entries,
            date: pages.compactMap(\.content.chapter.frontMatter.date).max(), pages: pages,
            files: Dictionary(files) { first, _ in first })
        (exported.subjects, exported.types) = (reference.subjectIndex, reference.typeIndex)
        book.options.progress(self == .pdf ? "Printing the PDF" : "Exporting", 0, 1)
        let bytes =
            switch self {
            case .epub: try EPUBExport.bytes(of: exported)
            case .html: try SingleFileExport.bytes(of: exported)
            case .pdf: try PDFExport.bytes(of: exported)
            }
        try Disk.write(bytes, to: path)
    }
}
