import BookModel

/// URLs as they are written in a link: percent-encoded, but not yet escaped for HTML.
package enum Href {
    /// A path in the site. Every character of it is part of a name, so `%`, `#`, `?` and `:` are
    /// encoded too.
    package static func path(_ url: String) -> String {
        encoding(url, keeping: inPath)
    }

    /// `#` and the id, or nothing.
    package static func fragment(_ id: String?) -> String {
        id.map { "#" + path($0) } ?? ""
    }

    /// A URL that an author wrote, whose punctuation and percent signs keep their meaning.
    static func asWritten(_ destination: String) -> String {
        encoding(destination, keeping: inURL)
    }

    /// The relative URL from the page at `origin` to `target`.
    package static func relative(to target: LinkTarget, from origin: String) -> String? {
        switch target {
        case .page(origin, let anchor?, _): fragment(anchor)
        case .page(let url, let anchor, _): relativePath(to: url, from: origin) + fragment(anchor)
        case .file(let url, let suffix): relativePath(to: url, from: origin) + asWritten(suffix)
        case .image(let url, _, _, _): relativePath(to: url, from: origin)
        case .missing: nil
        }
    }

    static func relativePath(to url: String, from origin: String) -> String {
        path(Path.relative(url, from: Path.folder(of: origin)))
    }

    /// The relative URL from the page at `url` to the site's root: nothing, `../`, `../../`...
    static func root(from url: String) -> String {
        String(repeating: "../", count: url.utf8.count { $0 == UInt8(ascii: "/") })
    }

    private static let inPath = table(ofAlphanumericsAnd: "-_.~/@+")
    private static let inURL = table(ofAlphanumericsAnd: "-_.~/@+!*'(),%#?=;:&$")
    private static let hexDigits = Array("0123456789ABCDEF".utf8)

    private static func table(ofAlphanumericsAnd punctuation: String) -> [Bool] {
        let kept = Set(
            ("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" + punctuation).utf8)
        return (UInt8.min...UInt8.max).map(kept.contains)
    }

    private static func encoding(_ text: String, keeping isKept: [Bool]) -> String {
        var text = text
        if text.withUTF8({ $0.allSatisfy { isKept[Int($0)] } }) { return text }
        var encoded: [UInt8] = []
        for byte in text.utf8 {
            if isKept[Int(byte)] {
                encoded.append(byte)
            } else {
                encoded += [
                    UInt8(ascii: "%"), hexDigits[Int(byte >> 4)], hexDigits[Int(byte & 0xF)],
                ]
            }
        }
        return String(decoding: encoded, as: UTF8.self)
    }
}
