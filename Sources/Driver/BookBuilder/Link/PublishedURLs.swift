import BookModel

/// Reads a link as a browser would, for the books whose pages are not where their files are.
struct PublishedURLs {
    private let chapters: [String: Int]
    /// The path of the base URL, which a link from the host's root starts with.
    private let basePath: String
    private let isPlain: Bool

    init(of pages: [Contents.Page], in book: Book) {
        isPlain = book.scheme.settings.isPlain
        basePath = Path.names(in: book.settings.baseURL ?? "").dropFirst(2).joined(separator: "/")
        let isUsed = !isPlain || !basePath.isEmpty
        chapters = Dictionary(isUsed ? pages.map { ($0.url, $0.chapter) } : []) { first, _ in first
        }
    }

    /// The path in the site that a link on the page at `origin` leads to. Nil for one that names a
    /// chapter's file.
    func path(_ written: String, from origin: String) -> String? {
        guard !written.isEmpty, !Book.isMarkdown(written) else { return nil }
        guard written.hasPrefix("/") else {
            return isPlain ? nil : Path.join(Path.folder(of: origin), written)
        }
        let path = Path.rooted(written)
        return (basePath.isEmpty ? nil : Path.below(basePath, path)) ?? (isPlain ? nil : path)
    }

    func chapter(at path: String) -> Int? {
        SiteURL.servedFor(path).lazy.compactMap { chapters[$0] }.first
    }
}
