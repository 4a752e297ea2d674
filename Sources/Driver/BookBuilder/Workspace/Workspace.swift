import BookModel
import Host

/// A book that stays open while its files change. Every command gets its book from one.
///
/// Tell it what changed with `apply`, and ask for the result with `checkedBook`. It redoes as
/// little as it can:
///
/// - After an edit to a file that only chapters read, those chapters are analysed again.
/// - After any other change, such as a new file or an edit to `book.yml`, the files are listed and
///   read again. A chapter whose inputs have the same hash keeps its analysis.
///
/// A `CheckedBook` must not be used after the next call of `checkedBook`.
package struct Workspace: Sendable {
    /// Each has an absolute path.
    package enum Change: Sendable {
        /// A file or a folder was written, created or removed.
        case onDisk(String)
        /// An editor has this text for a file, which need not exist on disk.
        case unsaved(String, [UInt8])
        /// The editor has closed the file, so the disk counts again.
        case closed(String)
    }

    package let options: BuildOptions
    private let output: String?
    private let locate: @Sendable (UnsavedFiles) throws(BookError) -> BookLocation
    private let unsaved = UnsavedFiles()
    /// Nil if the book has to be opened again.
    private var book: CheckedBook?
    /// The files whose text has changed since `book` was made.
    private var editedFiles: Set<String> = []
    /// The chapters of the last book, while there is none. Nil until the first check, which uses
    /// the cache on disk instead.
    private var earlierChapters: [AnalysedChapter]?

    /// `path` is the absolute path of a book or of one file, and `name` is what the user typed.
    /// With `isAlone`, a file is a book of one chapter. `output` is not searched for chapters.
    package init(
        path: String, named name: String, isAlone: Bool = false, output: String? = nil,
        options: BuildOptions
    ) {
        (self.options, self.output) = (options, output)
        locate = { unsaved throws(BookError) in
            let location = try BookLocation(path: path, named: name, unsaved: unsaved)
            return isAlone ? location.alone : location
        }
    }

    /// Notes the changes. The work is done when the book is next asked for.
    package mutating func apply(_ changes: [Change]) {
        for change in changes {
            switch change {
            case .onDisk(let path):
                let path = Self.withRealFolder(path)
                if unsaved[path] == nil { noteChange(at: path, onlyOfText: false) }
            case .unsaved(let path, let bytes):
                let path = Disk.intendedPath(path)
                let existed = unsaved[path] != nil || Disk.kind(of: path) == .file
                unsaved[path] = bytes
                noteChange(at: path, onlyOfText: existed)
            case .closed(let path):
                let path = Disk.intendedPath(path)
                unsaved[path] = nil
                noteChange(at: path, onlyOfText: Disk.kind(of: path) == .file)
            }
        }
    }

    /// For when any file may have changed.
    package mutating func forgetFiles() {
        if let book { earlierChapters = book.analysed.chapters }
        (book, editedFiles) = (nil, [])
    }

    /// Starts from another workspace's work on the same book.
    package mutating func reuseAnalyses(of other: CheckedBook) {
        earlierChapters = other.analysed.chapters
    }

    /// The book as its files are now.
    package mutating func checkedBook() throws(BookError) -> CheckedBook {
        if let book, editedFiles.isEmpty { return book }
        do throws(BookError) {
            let checked =
                if let book { try book.applyingEdits(to: editedFiles) } else { try open() }
            (book, editedFiles, earlierChapters) = (checked, [], nil)
            return checked
        } catch {
            forgetFiles()
            throw error
        }
    }

    private func open() throws(BookError) -> CheckedBook {
        try CheckedBook(
            Book(at: locate(unsaved), output: output), options: options, reusing: earlierChapters)
    }

    /// `onlyOfText` says that the file is known to have existed before and to exist now.
    private mutating func noteChange(at path: String, onlyOfText: Bool) {
        guard let book = book?.book else { return }
        let log = book.location.log
        let isFile = unsaved[path] != nil || Disk.kind(of: path, followingLinks: false) == .file
        guard isFile, !log.readPaths.contains(path), log.findings.isEmpty else {
            return forgetFiles()
        }
        if onlyOfText, !book.sources.hasRead(path) { return }
        guard let edited = book.sources.readAgain(path) else { return forgetFiles() }
        editedFiles.formUnion(edited)
    }

    /// The last name is kept, because a symbolic link may itself be what changed.
    private static func withRealFolder(_ path: String) -> String {
        Path.join(Disk.intendedPath(Path.folder(of: path)), Path.name(of: path))
    }
}
