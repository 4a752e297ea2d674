import BookModel
import HTMLRenderer
import Host

/// The built-in theme, with the files in a book's `templates` folder in their places.
struct BookTheme: Sendable {
    let theme: Theme
    let findings: [Diagnostic]
    let hash: ContentHash

    init(of book: Book) throws(BookError) {
        let files = try book.location.contents(of: Book.templatesFolder) { !Book.isMarkdown($0) }
        (theme, findings) = Theme.load(
            overrides: files, folder: Book.templatesFolder, language: book.settings.language)
        hash = ContentHash(ofFiles: files)
    }
}
