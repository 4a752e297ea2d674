import BookModel
import ByteText

/// A page as plain Markdown, for programs that read a book.
package struct MarkdownCopy: Sendable {
    package var file: SiteFile
    /// Where the file has the paths of its links into the site, which are relative to the page.
    package var links: [Range<Int>]

    package init(file: SiteFile, links: [Range<Int>]) {
        self.file = file
        self.links = links
    }

    /// The copy's part of `llms-full.txt`, in which links start at the site's root or its base URL.
    package func partOfFullText(in book: BookInfo) -> [UInt8] {
        let (bytes, url) = (file.bytes, Href.path(file.url))
        let base = book.baseURL.map(Href.asWritten) ?? ""
        var part = Array("<!-- \(base)\(url) -->\n\n".utf8)
        var copied = 0
        for link in links where link.lowerBound >= copied && link.upperBound <= bytes.count {
            let path = link.isEmpty ? url : Path.join(Path.folder(of: url), bytes.string(link))
            part += bytes[copied..<link.lowerBound] + (base + path).utf8
            copied = link.upperBound
        }
        return part + bytes[copied...] + [.lineFeed]
    }
}
