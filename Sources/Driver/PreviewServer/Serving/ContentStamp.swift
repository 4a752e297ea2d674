import BookModel
import ByteText
import Host

/// Puts a hash of a file's content in the URL by which a page asks for it.
///
/// A browser can then keep the theme's styles and scripts, parsed, from one reload to the next, and
/// still gets an edited one at once, because its URL is new.
enum ContentStamp {
    static let parameter = "pb-stamp"

    /// Nil for a style sheet that names other files: a kept one would not ask for them again.
    static func of(_ bytes: [UInt8], named name: String) -> String? {
        let isSheet = name.hasSuffix(".css")
        guard isSheet || name.hasSuffix(".js") else { return nil }
        let namesFiles = isSheet && ["url(", "@import"].contains { bytes.find($0, from: 0) != nil }
        return namesFiles ? nil : ContentHash(bytes).hex
    }

    /// `page`, with the theme's files stamped where its head names them. `read` gives a file by its
    /// URL.
    static func stamping(_ page: [UInt8], at url: String, read: (String) -> [UInt8]?) -> [UInt8] {
        guard let headEnd = page.find("</head>", from: 0) else { return page }
        let quote = UInt8(ascii: "\"")
        let pieces = page[..<headEnd].split(separator: quote, omittingEmptySubsequences: false)
        func stamp(of piece: ArraySlice<UInt8>, after before: ArraySlice<UInt8>) -> String? {
            let isURL = [" href=", " src="].contains {
                before.suffix($0.utf8.count).elementsEqual($0.utf8)
            }
            guard isURL else { return nil }
            let target = Path.join(Path.folder(of: url), String(decoding: piece, as: UTF8.self))
            guard target.hasPrefix("/" + SiteURL.themeFolder), let bytes = read(target) else {
                return nil
            }
            return of(bytes, named: target)
        }
        let stamped = zip([[]] + pieces, pieces).map { before, piece -> [UInt8] in
            guard let stamp = stamp(of: piece, after: before) else { return Array(piece) }
            return Array(piece) + "?\(parameter)=\(stamp)".utf8
        }
        return Array(stamped.joined(separator: [quote])) + page[headEnd...]
    }
}
