import BookModel
import Host

extension OutputFolder {
    /// Throws if writing to `path` could harm the book or feed the next build its own output, or if
    /// part of the book is already known to be unreadable.
    static func checkIsSafe(_ path: String, for location: BookLocation) throws(BookError) {
        try location.checkAllWasRead()
        let output = Disk.intendedPath(path)
        if Path.isInside(Disk.intendedPath(location.absolute(location.contentFolder)), output)
            || Path.isInside(location.root, output) || hidesChapters(output, of: location)
        {
            throw BookError("the output folder must not be, or contain, the book's chapters")
        }
        let reserved = [
            Book.staticFolder, Book.templatesFolder, Book.patternsFolder, BuildCache.folderName,
        ]
        if let folder = reserved.first(where: {
            Path.isInside(output, Disk.intendedPath(location.absolute($0)))
        }) {
            throw BookError("the output folder must not be in the book's '\(folder)' folder")
        }
        if Path.names(in: output).contains(".git") {
            throw BookError("the output folder must not be in .git")
        }
        if Disk.kind(of: output, followingLinks: false) == .symbolicLink {
            throw BookError(
                """
                the output is a symbolic link to a folder that does not exist; make that folder \
                first
                """
            )
        }
        if let kind = Disk.kind(of: output), kind != .folder {
            throw BookError("the output must be a folder, not a file")
        }
    }

    /// Whether a folder of chapters is about to become an output folder, which is never searched
    /// again.
    private static func hidesChapters(_ output: String, of location: BookLocation) -> Bool {
        let folder = Path.relative(output, from: location.root)
        guard location.pathInContent(folder) != nil,
            output != Disk.intendedPath(location.defaultOutput),
            Disk.kind(of: output + "/" + Manifest.fileName) == nil
        else { return false }
        let listing = try? FileListing(of: folder, in: location) { _, name in name.hasPrefix(".") }
        return listing?.files.contains { Book.isMarkdown($0) && !ChapterName.isIndex($0) } == true
    }
}
