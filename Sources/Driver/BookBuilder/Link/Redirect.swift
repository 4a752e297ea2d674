import BookModel
import SettingsLoader

/// An old address, and where it and its sections have moved to.
struct Redirect: Sendable {
    var address: String
    var span: SourceSpan
    var moves: [PageMove]

    /// The file that a host serves for an old address.
    static func address(of written: String, by scheme: AddressScheme) -> String {
        let path = String(Path.join("/", Destination(written).path).dropFirst())
        if Book.isMarkdown(path) { return scheme.address(of: path) }
        return ["html", "htm"].contains(Path.fileExtension(of: path)) ? path : Path.join(path, SiteAddress.home)
    }
}
