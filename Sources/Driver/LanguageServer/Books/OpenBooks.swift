import BookBuilder
import BookModel
import Host

/// Finds the book of each open document, and keeps all books up to date with every change.
struct OpenBooks {
    private(set) var documents = Documents()
    /// The paths whose diagnostics the client does not have yet.
    private var unpublished: Set<String> = []
    /// The document that was changed last. Its diagnostics are sent first.
    private var latest: String?
    /// By folder. One stays open after its last document is closed, since an editor often closes
    /// one chapter just before it opens the next.
    private var books: [String: OpenBook] = [:]
    /// By the document's path, for a Markdown file that no book reports on: a draft, an excluded
    /// file, or one outside any book. It is checked as `check FILE` would.
    private var singleFiles: [String: OpenBook] = [:]
    /// The folder of each document's book, if it has one.
    private var roots: [String: String] = [:]
    private let options: BuildOptions
    private let inbox: Inbox

    init(options: BuildOptions, inbox: Inbox) {
        (self.options, self.inbox) = (options, inbox)
    }

    var all: [OpenBook] {
        [books, singleFiles].flatMap { $0.sorted { $0.key < $1.key }.map(\.value) }
    }

    mutating func use(_ encoding: ColumnEncoding) {
        documents.encoding = encoding
    }

    /// Nil closes the document.
    mutating func set(_ document: Documents.Document?, at path: String) {
        documents.set(document, at: path)
        unpublished.insert(path)
        latest = path
        for book in all { book.apply([document.map { .unsaved(path, $0.text) } ?? .closed(path)]) }
        if document == nil {
            (roots[path], singleFiles[path]) = (nil, nil)
        } else {
            findBook(of: path)
        }
    }

    mutating func noteChangesOnDisk(at paths: some Collection<String>) {
        for book in all { book.apply(paths.map(Workspace.Change.onDisk)) }
        // A `book.yml` may have come or gone.
        for path in documents.open.keys { findBook(of: path) }
    }

    mutating func noteSave(at path: String) {
        noteChangesOnDisk(at: [path])
        unpublished.insert(path)
    }

    mutating func takeUnpublished() -> [String] {
        defer { unpublished = [] }
        let paths = unpublished.sorted()
        return paths.filter { $0 == latest } + paths.filter { $0 != latest }
    }

    /// Checks what has changed.
    mutating func update() {
        for book in books.values { unpublished.formUnion(book.update()) }
        for path in documents.open.keys { updateSingleFile(at: path) }
    }

    /// The book that answers questions about a file, and the file's path in it.
    func book(of path: String) -> (book: OpenBook, file: String)? {
        let own = singleFiles[path] ?? roots[path].flatMap { books[$0] }
        let book =
            own ?? all.first { $0.book?.reports(on: Path.relative(path, from: $0.root)) == true }
        return book.map { ($0, Path.relative(path, from: $0.root)) }
    }

    /// Each with the book that its paths belong to. A file that two books share has those of both.
    func findings(at path: String) -> [(finding: Finding, book: OpenBook)] {
        let sources =
            singleFiles[path].map { [$0] } ?? books.sorted { $0.key < $1.key }.map(\.value)
        return sources.flatMap { book in
            (book.findings[path] ?? []).sortedByPlace().map { ($0, book) }
        }
    }

    private mutating func findBook(of path: String) {
        let root = BookLocation.root(ofBookHolding: path)
        if root != roots[path] {
            singleFiles[path] = nil
            unpublished.insert(path)
        }
        roots[path] = root
        guard let root, books[root] == nil else { return }
        let book = open(Workspace(path: root, named: root, options: options), root: root)
        book.watch(for: inbox)
        books[root] = book
    }

    private mutating func updateSingleFile(at path: String) {
        guard Book.isMarkdown(path) else { return }
        let root = roots[path] ?? Path.folder(of: path)
        let book = roots[path].flatMap { books[$0] }
        // While a book cannot be checked, that is all there is to say about its files.
        let isCovered = book.map { $0.book?.reports(on: Path.relative(path, from: root)) ?? true }
        guard isCovered != true else {
            if singleFiles.removeValue(forKey: path) != nil { unpublished.insert(path) }
            return
        }
        if singleFiles[path] == nil {
            var workspace = Workspace(path: path, named: path, options: options)
            if let checked = book?.book { workspace.reuseAnalyses(of: checked) }
            singleFiles[path] = open(workspace, root: root)
        }
        // Nothing watches the folder of a file without a book, which may be a whole home folder.
        if book == nil, unpublished.contains(path) { singleFiles[path]?.forgetFiles() }
        if singleFiles[path]?.update().contains(path) == true { unpublished.insert(path) }
    }

    private func open(_ workspace: Workspace, root: String) -> OpenBook {
        let book = OpenBook(workspace, root: root)
        book.apply(documents.open.map { .unsaved($0, $1.text) })
        return book
    }
}
