import BookModel
import ByteText

extension Reference {
    /// A path with a drive letter, or a `file:` URL, works for nobody but the author.
    func faultOfOwnDisk(at span: SourceSpan) -> Diagnostic? {
        let start = Array(destination.utf8.prefix(6))
        let hasDrive =
            start[at: 0].isLetter && start[at: 1] == ":" && start[at: 2].isOne(of: "\\/%")
        guard hasDrive || start.has(anyCase: "file:", at: 0) else { return nil }
        return Diagnostic(
            kind == .image ? .imageMissing : .linkBroken,
            "'\(destination)' is a path on one computer's own disk",
            at: span, fix: Fix("copy the file into the book, and give its path from this chapter"))
    }
}
