import BookModel
import SettingsLoader

/// The `_category_` files of a book, by their folders' paths from the content folder.
struct FolderCategories {
    private(set) var byFolder: [String: FolderCategory] = [:]
    private(set) var findings: [Diagnostic] = []

    /// A translation's own files come first. From the original's it takes only the order.
    init(in book: Book) {
        let files = book.otherFiles.filter { file in
            FolderCategory.fileNames.contains { file.hasSuffix("/" + $0) }
        }
        for file in files {
            guard let path = book.location.pathInContent(file),
                byFolder[Path.folder(of: path)] == nil,
                let bytes = try? book.location.read(file, limit: Limits.chapterBytes).get()
            else { continue }
            do {
                var category = try FolderCategory(bytes, file: file)
                if !book.isOwn(file) { category.label = nil }
                byFolder[Path.folder(of: path)] = category
            } catch {
                if book.isOwn(file) { findings.append(error) }
            }
        }
    }
}
