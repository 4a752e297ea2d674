import BookModel
import ByteText
import Foundation

/// The Markdown in Swift's `//:` and `/*: */` comments.
enum PlaygroundMarkup {
    enum Piece {
        case prose(MappedBytes)
        case code(MappedBytes)
    }

    /// An indented comment stays in the code, since it is inside a declaration.
    static func pieces(of code: MappedBytes) -> [Piece] {
        let bytes = code.bytes
        var pieces: [Piece] = []
        var (done, offset, isInString) = (0, 0, false)
        while offset < bytes.count {
            let start = offset + (bytes[offset] == " " ? 1 : 0)
            if !isInString,
                let markup = SourceComment(at: start, in: bytes, syntax: .playgroundMarkup)
            {
                pieces += [.code(code[done..<offset]), .prose(markup.text(in: code))]
                (done, offset) = (markup.range.upperBound, markup.range.upperBound)
            } else if !isInString, bytes.has("/*", at: start) {
                // A comment that never ends takes the rest.
                offset =
                    SourceComment(at: start, in: bytes, syntax: .init(blocks: [("/*", "*/")]))?
                    .range.upperBound ?? bytes.count
            } else {
                let end = bytes.lineEnd(from: offset)
                while let quotes = bytes.find("\"\"\"", from: offset, to: end),
                    !bytes.has("//", at: start) || isInString
                {
                    (offset, isInString) = (quotes + 3, !isInString)
                }
                offset = end + 1
            }
        }
        return pieces + [.code(code[done..<bytes.count])]
    }
}

/// The pages of a playground, as one of them sees them.
struct PlaygroundPages {
    /// The place of this page among them.
    let index: Int
    /// Each page's name, and the path of its code from this page's.
    private let pages: [(name: String, path: String)]

    /// Pages that `manifest` does not list follow those that it does, by name.
    init(_ playground: SourceChapter.Playground, manifest: [UInt8], from file: String) {
        var places: [String: Int] = [:]
        _ = manifest.has("<page ", in: manifest.indices) { start in
            let name = ElementTag(at: start, in: manifest)?.arguments["name"] ?? ""
            places[HTMLHeading.text(ArraySlice(name.utf8))] = start
            return false
        }
        let ordered = playground.pages.sorted {
            (places[$0.key] ?? .max, $0.key) < (places[$1.key] ?? .max, $1.key)
        }
        index = ordered.firstIndex { $0.value == file } ?? 0
        pages = ordered.map { ($0.key, Path.relative($0.value, from: Path.folder(of: file))) }
    }

    /// For a playground without pages.
    init() {
        (index, pages) = (0, [])
    }

    /// Points `@next`, `@previous` and the names of pages at their files. Xcode puts such links on
    /// the first and the last page too, and there they are removed.
    func resolvingLinks(in prose: MappedBytes) -> MappedBytes {
        let bytes = prose.bytes
        var rewriter = Rewriter(prose)
        var offset = 0
        while let middle = bytes.find("](", from: offset) {
            let close = bytes.skipping(from: middle) { $0 != ")" && $0 != "\n" }
            defer { offset = close }
            guard bytes[at: close] == ")" else { continue }
            let written = bytes.string(middle + 2..<close)
            let name = written.removingPercentEncoding ?? written
            guard
                let place = ["@next": index + 1, "@previous": index - 1][name]
                    ?? pages.firstIndex(where: { $0.name == name })
            else { continue }
            if pages.indices.contains(place) {
                let path = pages[place].path.addingPercentEncoding(
                    withAllowedCharacters: .urlPathAllowed)
                rewriter.replace(middle + 2..<close, with: "<\(path ?? "")>")
            } else if let open = bytes[offset..<middle].lastIndex(where: { $0 == "[" }) {
                rewriter.replace(open..<close + 1, with: "")
            }
        }
        return rewriter.finish()
    }
}
