import BookModel
import ByteText
import Host
import MarkdownLoader
import SettingsLoader

/// Decides which of the files that are not chapters may be copied into a site or an export.
struct PrivateFiles: Sendable {
    enum Reason {
        case dotFile, excluded, draft
        case ignored(by: String)

        /// Whether a page may still show the file, if it is an image or the like. A build step may
        /// have made it.
        var allowsMedia: Bool {
            switch self {
            case .dotFile, .excluded: false
            case .draft, .ignored: true
            }
        }

        /// It follows "because".
        var explanation: String {
            switch self {
            case .dotFile: "its name starts with a dot"
            case .excluded: "it is excluded in \(Book.settingsFile)"
            case .draft: "it is a draft, or belongs to one"
            case .ignored(let list): "\(list) names it"
            }
        }
    }

    private static let frontMatterBytes = 64 << 10

    private let book: Book
    private let drafts: Drafts
    private let published: PathPatterns

    init(of book: Book, drafts: Drafts) {
        (self.book, self.drafts) = (book, drafts)
        published = PathPatterns(book.settings.publishedFiles)
    }

    func isPublishedOnPurpose(_ file: String) -> Bool {
        published.selects(file) || Path.isInside(file, Book.staticFolder)
    }

    /// Why a file is private, if it is. A symbolic link is private if its target is.
    func reason(for file: String) -> Reason? {
        let real = (try? book.location.confined(file).get()).map {
            Path.relative($0, from: book.location.root)
        }
        guard !isPublishedOnPurpose(file) else { return nil }
        let paths =
            [file] + [real].compactMap { $0 }.filter { $0 != file && !isPublishedOnPurpose($0) }
        if paths.contains(where: { Path.name(of: $0).hasPrefix(".") }) { return .dotFile }
        if paths.contains(where: { book.exclusions.contains($0) }) { return .excluded }
        if let list = paths.lazy.compactMap(book.gitIgnores.listIgnoring).first {
            return .ignored(by: list)
        }
        return paths.contains(where: drafts.keepsBack) || saysDraft(file) ? .draft : nil
    }

    /// Under `files: all`, the content's other files, but not the private ones or those that the
    /// book is made from.
    var unlinkedFiles: [String] {
        guard book.settings.files == .all else { return [] }
        let own = [Book.settingsFile, Book.templatesFolder, Baseline.defaultName]
        return book.otherFiles.filter { file in
            book.isOwn(file) && !own.contains { Path.isInside(file, $0) }
                && reason(for: file) == nil
                && !isOurOutput(file)
        }
    }

    /// A text that is no chapter of this book, such as one in another language, would be copied
    /// whole, even if it is a draft.
    private func saysDraft(_ file: String) -> Bool {
        let location = book.location
        guard !MediaType.isMedia(file),
            let start = try? location.read(file, limit: 8).get(),
            Book.isMarkdown(file)
                || ["---", "+++"].contains(where: { start.find($0, from: 0) != nil }),
            let bytes = try? location.read(file, limit: Self.frontMatterBytes).get()
        else { return false }
        // The limit may have cut a character in two.
        let text = Array(String(decoding: bytes, as: UTF8.self).utf8)
        return MarkdownFormat.frontMatter(of: text, file: file)?.isDraft == true
    }

    /// An export may hold drafts, and a baseline their lines. They are known by their content,
    /// since any name will do.
    private func isOurOutput(_ file: String) -> Bool {
        let ending = Path.fileExtension(of: file)
        let export = BookExport(rawValue: ending)
        guard export != nil || ending == "json", let path = try? book.location.confined(file).get()
        else {
            return false
        }
        return export?.wrote(path) ?? Baseline.isStored(at: path)
    }
}
