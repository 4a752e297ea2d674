/// The single file, printed by a browser.
package enum PDFExport {
    package static func bytes(of book: ExportedBook) throws -> [UInt8] {
        try bytes(of: book, browser: Chromium.find())
    }

    /// Chromium cannot put a link's page number in the text, so the book is printed once to learn
    /// the numbers.
    static func bytes(of book: ExportedBook, browser: Chromium) throws -> [UInt8] {
        let file = try SingleFile(book, isForPrint: true)
        let draft = try browser.print(file.bytes(), isDraft: true)
        return try browser.print(file.bytes(pageNumbers: draft.pageNumbers), isDraft: false).bytes(
            dated: book.modified)
    }
}
