import ByteText
import Foundation

/// A link's destination, taken apart and percent-decoded.
struct Destination {
    enum Kind {
        case path
        /// DocC's `doc:Name`.
        case document
        /// `ref:path`, which the loader writes for Hugo's `ref` and `relref`.
        case reference
        case external
    }

    let kind: Kind
    /// In lower case.
    let scheme: String?
    let path: String
    let fragment: String?
    /// The query and the fragment as written.
    let suffix: String

    static func isExternal(_ written: String) -> Bool {
        kind(of: written, scheme: scheme(of: written)) == .external
    }

    init(_ written: String) {
        scheme = Self.scheme(of: written)
        kind = Self.kind(of: written, scheme: scheme)
        let bytes = written.utf8.dropFirst(
            [.document, .reference].contains(kind) ? "doc:".utf8.count : 0)
        let end =
            bytes.firstIndex { $0 == UInt8(ascii: "#") || $0 == UInt8(ascii: "?") }
            ?? bytes.endIndex
        path = Self.decoded(bytes[..<end])
        fragment = bytes.firstIndex(of: UInt8(ascii: "#")).map {
            Self.decoded(bytes[$0...].dropFirst())
        }
        suffix = String(Substring(bytes[end...]))
    }

    private static func kind(of written: String, scheme: String?) -> Kind {
        switch scheme {
        case "doc": .document
        case "ref": .reference
        case nil: written.hasPrefix("//") ? .external : .path
        default: .external
        }
    }

    private static func scheme(of text: String) -> String? {
        guard let colon = text.utf8.firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let name = text[..<colon]
        let isScheme = name.utf8.allSatisfy { $0.isAlphanumeric || $0.isOne(of: "+-.") }
        return isScheme && name.utf8.first?.isLetter == true ? name.lowercased() : nil
    }

    /// A percent sign that starts no escape is taken as itself, as browsers take it.
    private static func decoded(_ bytes: Substring.UTF8View) -> String {
        let text = String(Substring(bytes))
        return bytes.contains(UInt8(ascii: "%")) ? text.removingPercentEncoding ?? text : text
    }
}
