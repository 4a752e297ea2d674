import BookModel
import MarkdownLoader

/// The folder that another generator builds from. Paths start there.
package struct ForeignSite {
    let read: (String) -> Result<[UInt8], AccessFailure>
    private let list: (String) -> [String]?

    /// `list` gives the files under a folder, without hidden ones, or nil if there is no such
    /// folder.
    package init(
        read: @escaping (String) -> Result<[UInt8], AccessFailure>,
        list: @escaping (String) -> [String]?
    ) {
        (self.read, self.list) = (read, list)
    }

    func hasFile(_ file: String) -> Bool {
        if case .failure(.missing) = read(file) { false } else { true }
    }

    /// By their paths from `folder`.
    func files(in folder: String) -> [String]? {
        list(folder)?.compactMap { Path.below(folder, $0) }
    }

    func text(of file: String) throws(Diagnostic) -> String {
        let bytes = read(file).mapError {
            Diagnostic(.settings, "this file \($0)", at: SourceSpan(file: file))
        }
        return try String(source: try bytes.get(), file: file)
    }

    func frontMatter(of file: String) -> FrontMatter? {
        (try? read(file).get()).flatMap { MarkdownFormat.frontMatter(of: $0, file: file) }
    }
}
