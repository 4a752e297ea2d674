import BookModel
import Foundation
import HTMLRenderer

/// Where an `href` or a `src` in a chapter's markup leads.
enum Referent: Equatable {
    /// Somewhere in the export.
    case id(String)
    /// A file of the site, by its URL.
    case file(String)
    case web(String)
    /// An image written out in a `data:` URL.
    case data(Resource)
    /// A broken link, or one that only the author's own machine could follow.
    case nowhere

    private static let fileScheme = "pb-file:"

    /// The URL that `ContentWriter` is to write for a file of the site. Its scheme distinguishes it
    /// from a broken link.
    static func href(ofFile url: String) -> String {
        fileScheme + Href.path(url)
    }

    init(_ written: String) {
        let href = written.trimmingCharacters(in: .whitespacesAndNewlines)
        let decoded = href.removingPercentEncoding ?? href
        if href.hasPrefix("#") {
            self = .id(String(decoded.unicodeScalars.dropFirst()))
        } else if href.hasPrefix(Self.fileScheme) {
            let path = String(
                href.unicodeScalars.dropFirst(Self.fileScheme.count).prefix { $0 != "#" })
            self = .file(path.removingPercentEncoding ?? path)
        } else if href.hasPrefix("data:"), let comma = decoded.firstIndex(of: ",") {
            let payload = Data(decoded[comma...].utf8.dropFirst())
            let isBase64 = decoded[..<comma].hasSuffix(";base64")
            let bytes =
                isBase64 ? Data(base64Encoded: payload, options: .ignoreUnknownCharacters) : payload
            self = bytes.flatMap { Resource(image: Array($0)) }.map(Self.data) ?? .nowhere
        } else if let url = URL(string: href.hasPrefix("//") ? "https:" + href : href),
            url.isOnTheWeb
        {
            self = .web(url.absoluteString)
        } else {
            self = .nowhere
        }
    }

    /// Words for a link to it that has none of its own.
    var label: String {
        switch self {
        case .file(let url): Path.name(of: url)
        case .web(let url): url
        case .id, .data, .nowhere: ""
        }
    }
}

extension URL {
    fileprivate var isOnTheWeb: Bool {
        switch scheme?.lowercased() {
        case "http", "https", "ftp": host()?.isEmpty == false
        case "mailto", "tel": !absoluteString.hasSuffix(":")
        default: false
        }
    }
}
