import BookModel

extension FrontEnds {
    /// The front end of a source file.
    package func frontEnd(ofFile file: String) -> (any FrontEnd)? {
        let suffix = Path.fileExtension(of: file)
        return self[suffix] ?? all.first { $0.language.otherExtensions.contains(suffix) }
    }
}
