import BookModel
import ByteText
import Host
import MarkdownLoader

/// Where a book is, and which files it may read.
package struct BookLocation: Sendable {
    /// Absolute, with no symbolic link in it. Every other path of a book is relative to this one.
    package let root: String
    /// The git repository that holds the book, or else the book's own folder.
    package let boundary: String
    /// The folder of the chapters: the one that `book.yml` names, `content`, `src`, or the empty
    /// path.
    private(set) var contentFolder: String
    /// Set for a book as one of its translations sees it. Each file in there stands for one in the
    /// content folder.
    var translationFolder: String?
    /// The folder that `exclude` starts at. It is the content folder, except in the view that
    /// `alone` gives.
    private(set) var exclusionFolder = ""
    /// Set where the book is one file.
    private(set) var onlyChapter: String?
    /// Whether that file is a chapter of a larger book.
    private(set) var isPartOfBook = false
    /// Set where one file of a book was named. The whole book is read, and only that file is
    /// reported on.
    package private(set) var focus: String?
    let log = AccessLog()
    let unsaved: UnsavedFiles
    /// Set only while one listing of the book is in use, since a folder may later become a link.
    var realPaths: RealPaths?

    /// `path` is absolute. `name` is what the user typed.
    package init(path: String, named name: String, unsaved: UnsavedFiles = UnsavedFiles())
        throws(BookError)
    {
        self.unsaved = unsaved
        do {
            try Disk.checkIsReadable(path)
        } catch {
            guard error.isAbsence else {
                throw BookError("'\(name)' \(AccessFailure.unreadable(error.reason))")
            }
        }
        let isFolder = Disk.kind(of: path) == .folder
        guard isFolder || Disk.kind(of: path) == .file || unsaved[Disk.intendedPath(path)] != nil,
            let folder = Disk.realPath(isFolder ? path : Path.folder(of: path))
        else { throw BookError("there is no folder or file named '\(name)'") }
        let file = Path.join(folder, Path.name(of: path))
        let place = isFolder ? nil : Self.book(holding: path) ?? Self.book(holding: file)
        root = place?.root ?? folder
        boundary = Self.repository(holding: root) ?? root
        focus = place?.file
        onlyChapter = isFolder || place != nil ? nil : Path.name(of: path)
        contentFolder = onlyChapter == nil ? Self.usualContentFolder(in: root) : ""
        // Settings that cannot be used are reported when the book is opened.
        let settings = try? Book.readSettings(in: self).0
        if let named = settings?.contentFolder { contentFolder = named.value }
        let isSource = settings?.sourceChapters.isEmpty == false && SourcePath(path).language != nil
        guard isFolder || isSource || Book.isMarkdown(path) || Path.fileExtension(of: path) == "txt"
        else {
            throw BookError("'\(name)' is not a book: name a folder or a Markdown file")
        }
        exclusionFolder = contentFolder
    }

    /// The named file as a book of one chapter, with the settings, patterns and templates of the
    /// book around it.
    package var alone: BookLocation {
        guard let focus else { return self }
        var location = self
        (location.focus, location.onlyChapter, location.contentFolder) = (
            nil, focus, Path.folder(of: focus)
        )
        location.isPartOfBook = true
        return location
    }

    /// Where a site or an export goes by default. That of one chapter must not replace the whole
    /// book's.
    package var outputFolder: String { absolute(onlyChapter.map(Path.folder) ?? "") }
    package var defaultOutput: String { Path.join(outputFolder, "site") }

    /// The files in dot-folders, and the dot-files, that the book has asked for so far.
    package var hiddenPathsInUse: Set<String> { log.hiddenPaths }

    package func absolute(_ file: String) -> String {
        Path.join(root, file)
    }

    /// The file that `file` really is, provided that the book may read it.
    package func confined(_ file: String) -> Result<String, AccessFailure> {
        let path = absolute(file)
        guard !path.utf8.contains(0) else { return .failure(.missing) }
        noteIfHidden(path)
        do throws(FileError) {
            let real = try resolve(path)
            guard allows(real) else { return .failure(.outOfBounds) }
            noteIfHidden(real)
            return .success(real)
        } catch {
            // A book must not even learn whether a file outside exists.
            return .failure(allows(path) ? failure(error, of: file) : .outOfBounds)
        }
    }

    /// Reads a file for the book as a whole, so a change to it has the book opened again. A
    /// chapter's analysis reads through `ChapterInputs` instead.
    package func read(_ file: String, limit: Int = .max) -> Result<[UInt8], AccessFailure> {
        readWithoutLogging(file, limit: limit).map { bytes, realPath in
            log.note(read: realPath)
            return bytes
        }
    }

    func readWithoutLogging(_ file: String, limit: Int)
        -> Result<(bytes: [UInt8], realPath: String), AccessFailure>
    {
        confined(file).flatMap { path in
            if let text = unsaved[path] { return .success((Array(text.prefix(limit)), path)) }
            do throws(FileError) {
                return .success((try Disk.read(path, limit: limit), path))
            } catch {
                let isFolder = Disk.kind(of: path) == .folder
                return .failure(isFolder ? .unreadable(error.reason) : failure(error, of: file))
            }
        }
    }

    /// Throws if a file could not be read: what was made without it must not replace what was made
    /// with it.
    func checkAllWasRead() throws(BookError) {
        let findings = log.findings
        guard let first = findings.first else { return }
        let others = findings.count > 1 ? " and \(findings.count - 1) more" : ""
        throw BookError(
            "'\(first.span.file)'\(others) cannot be read, so nothing was written",
            findings: findings)
    }

    /// The kind of a file that the book may read.
    func kind(of file: String) -> Disk.Kind? {
        (try? confined(file).get()).flatMap { unsaved[$0] == nil ? Disk.kind(of: $0) : .file }
    }

    /// A file's path from the content folder, if it is in there.
    func pathInContent(_ file: String) -> String? {
        translationFolder.flatMap { Path.below($0, file) } ?? Path.below(contentFolder, file)
    }

    func isInTranslation(_ file: String) -> Bool {
        translationFolder.flatMap { Path.below($0, file) } != nil
    }

    /// The path that a translation's file stands for. Any other path stands for itself.
    func original(of file: String) -> String {
        translationFolder.flatMap { Path.below($0, file) }.map { Path.join(contentFolder, $0) }
            ?? file
    }

    /// The real path of a file that is on disk or in an editor.
    private func resolve(_ path: String) throws(FileError) -> String {
        do throws(FileError) {
            if let realPaths { return try realPaths.resolve(path) }
            return try Disk.resolve(path)
        } catch {
            guard !unsaved.isEmpty, case let intended = Disk.intendedPath(path),
                unsaved[intended] != nil
            else { throw error }
            return intended
        }
    }

    private func failure(_ error: FileError, of file: String) -> AccessFailure {
        guard !error.isAbsence else { return .missing }
        log.note(unreadable: file, reason: error.reason)
        return .unreadable(error.reason)
    }

    private func noteIfHidden(_ path: String) {
        if path.hasBytes("/."), allows(path) { log.note(hidden: path) }
    }

    private func allows(_ path: String) -> Bool {
        guard Path.isInside(path, boundary) else { return false }
        guard path.hasBytes("/.") else { return true }
        let names = path.utf8.dropFirst(boundary.utf8.count).split(separator: UInt8(ascii: "/"))
        return !names.contains {
            $0.first == UInt8(ascii: ".") && Substring($0).lowercased() == ".git"
        }
    }

    private static func usualContentFolder(in root: String) -> String {
        if Disk.kind(of: root + "/content") == .folder { return "content" }
        return Disk.kind(of: root + "/src/SUMMARY.md") == .file ? "src" : ""
    }

    /// The folder of the book that a file of any kind belongs to. The file need not exist.
    package static func root(ofBookHolding path: String) -> String? {
        book(holding: path)?.root
    }

    /// The book that a file is in, and the file's path from there. No book reaches above a
    /// repository.
    ///
    /// It is the nearest folder with a `book.yml`, or else the nearest that is laid out as a book
    /// around the file.
    private static func book(holding path: String) -> (root: String, file: String)? {
        let top = repository(holding: Path.folder(of: path)) ?? "/"
        let folders = sequence(first: Path.folder(of: path)) {
            $0 == top ? nil : Path.folder(of: $0)
        }
        .filter { $0 != "/" }
        func hasContent(_ folder: String) -> Bool {
            let content = usualContentFolder(in: folder)
            let isPattern =
                !Book.isMarkdown(path) && Path.isInside(path, folder + "/" + Book.patternsFolder)
            return !content.isEmpty && (isPattern || Path.isInside(path, folder + "/" + content))
        }
        let folder =
            folders.first { Disk.kind(of: $0 + "/" + Book.settingsFile) != nil }
            ?? folders.first(where: hasContent)
            ?? folders.first { Disk.kind(of: $0 + "/SUMMARY.md") == .file }
        guard let folder, let root = Disk.realPath(folder) else { return nil }
        return (root, Path.relative(path, from: folder))
    }

    private static func repository(holding folder: String) -> String? {
        sequence(first: folder) { $0 == "/" ? nil : Path.folder(of: $0) }.first {
            Disk.kind(of: $0 + "/.git") != nil
        }
    }
}
