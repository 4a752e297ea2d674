import BookModel
import SettingsLoader

/// An old URL, and where it and its sections have moved to.
struct Redirect: Sendable {
    var url: String
    var span: SourceSpan
    var moves: [PageMove]

    /// The file that a host serves for an old URL.
    static func url(of written: String, by scheme: URLScheme) -> String {
        let path = String(Path.join("/", Destination(written).path).dropFirst())
        if Book.isMarkdown(path) { return scheme.url(of: path) }
        return ["html", "htm"].contains(Path.fileExtension(of: path))
            ? path : Path.join(path, SiteURL.home)
    }
}
