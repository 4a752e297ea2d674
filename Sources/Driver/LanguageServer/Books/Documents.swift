import BookBuilder
import BookModel
import Foundation
import Host

/// The files that are open in the editor, by real path.
struct Documents {
    struct Document {
        /// As the client writes it.
        var uri: String
        var version: Int?
        var text: [UInt8]
    }

    private(set) var open: [String: Document] = [:]
    var encoding = ColumnEncoding.utf16

    /// Nil for a URI that is not a file's, such as that of an untitled buffer.
    static func path(of uri: String) -> String? {
        guard uri.hasPrefix("file:") else { return nil }
        var rest = uri.dropFirst("file:".count)
        if rest.hasPrefix("//") { rest = rest.dropFirst(2).drop { $0 != "/" } }
        guard let path = rest.removingPercentEncoding, path.hasPrefix("/"), !path.contains("\0")
        else { return nil }
        return Path.join("/", path)
    }

    /// An open document keeps its path, even if a symbolic link on the way to it changes.
    func realPath(of uri: String) -> String? {
        open.first { $0.value.uri == uri }?.key ?? Self.path(of: uri).map(Disk.intendedPath)
    }

    func uri(of path: String) -> String {
        open[path]?.uri ?? URL(fileURLWithPath: path, isDirectory: false).absoluteString
    }

    /// The editor's text, or else the disk's.
    func lines(at path: String) -> SourceLines {
        SourceLines(open[path]?.text ?? (try? Disk.read(path, limit: Limits.chapterBytes)) ?? [])
    }

    mutating func set(_ document: Document?, at path: String) {
        open[path] = document
    }

    /// Nil if the document is not open.
    func applying(_ changes: [LSP.DocumentParams.Change], at path: String) -> [UInt8]? {
        guard let text = open[path]?.text else { return nil }
        return changes.reduce(into: text) { text, change in
            guard let range = change.range else {
                text = Array(change.text.utf8)
                return
            }
            let lines = SourceLines(text)
            let start = lines.offset(of: encoding.place(of: range.start, in: lines))
            let end = lines.offset(of: encoding.place(of: range.end, in: lines))
            text.replaceSubrange(start..<max(start, end), with: change.text.utf8)
        }
    }
}
