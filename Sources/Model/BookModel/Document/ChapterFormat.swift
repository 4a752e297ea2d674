/// A way to write chapters. It turns files into a `Chapter` whose positions are those in the files.
package protocol ChapterFormat: Sendable {
    /// Loads the chapter named `file`. There is no chapter if it cannot be read or is past a limit.
    ///
    /// Every file is fetched through `read`, by its path from the book's folder. So the caller
    /// decides which paths are in bounds, and learns what the chapter depends on.
    func load(_ file: String, read: (String) -> Result<[UInt8], AccessFailure>)
        -> (chapter: Chapter?, findings: [Diagnostic])
}
