import BookModel
import Foundation

/// The files for programs to read. Only `llms.txt` is useful without a base URL.
package enum HostFiles {
    package static func sitemap(book: BookInfo, pages: [ListedPage]) -> SiteFile {
        var out = xmlDocument()
        out += "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n"
        // A chapter's date says when it was published, so it is no `lastmod`.
        for page in pages {
            out.enclose("<url><loc>", link(to: page.url, in: book), "</loc></url>\n")
        }
        out += "</urlset>\n"
        return SiteFile(url: SiteURL.sitemap, bytes: out.bytes)
    }

    /// An Atom feed of the dated pages, newest first.
    package static func feed(book: BookInfo, pages: [ListedPage]) -> SiteFile {
        let entries = pages.compactMap { page in
            page.date.map {
                (page: page, date: $0, moment: (try? Date($0, strategy: .iso8601)) ?? .distantPast)
            }
        }
        .sorted { $0.moment > $1.moment }

        var out = xmlDocument()
        out.enclose(
            "<feed xmlns=\"http://www.w3.org/2005/Atom\" xml:lang=\"", book.language, "\">\n")
        out.enclose("<title>", book.title, "</title>\n")
        if let description = book.description {
            out.enclose("<subtitle>", description, "</subtitle>\n")
        }
        writeIdentity(link(to: SiteURL.home, in: book), to: &out)
        out.enclose("<link rel=\"self\" href=\"", link(to: SiteURL.feed, in: book), "\"/>\n")
        out.enclose("<updated>", entries.first?.date ?? "1970-01-01T00:00:00Z", "</updated>\n")
        // Atom requires an author.
        writeAuthors(book.authors.isEmpty ? [book.title] : book.authors, to: &out)
        for (page, date, _) in entries {
            out.enclose("<entry>\n<title>", page.title, "</title>\n")
            writeIdentity(link(to: page.url, in: book), to: &out)
            out.enclose("<published>", date, "</published>\n")
            out.enclose("<updated>", date, "</updated>\n")
            writeAuthors(page.authors, to: &out)
            if let description = page.description {
                out.enclose("<summary>", description, "</summary>\n")
            }
            out += "</entry>\n"
        }
        out += "</feed>\n"
        return SiteFile(url: SiteURL.feed, bytes: out.bytes)
    }

    /// `llms.txt`: the book's pages as a Markdown list.
    package static func llmsIndex(book: BookInfo, pages: [ListedPage]) -> SiteFile {
        var text = "# \(markdownLine(book.title))\n\n"
        if let description = book.description { text += "> \(markdownLine(description))\n\n" }
        text += "## Chapters\n\n"
        for page in pages {
            text += "- [\(markdownLine(page.title))](\(link(to: page.url, in: book)))"
            text += page.description.map { ": \(markdownLine($0))\n" } ?? "\n"
        }
        return SiteFile(url: SiteURL.llmsIndex, text: text)
    }

    private static func link(to url: String, in book: BookInfo) -> String {
        book.url(of: url) ?? Href.path(url)
    }

    private static func xmlDocument() -> Markup {
        var out = Markup()
        out += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        return out
    }

    private static func writeIdentity(_ url: String, to out: inout Markup) {
        out.enclose("<id>", url, "</id>\n")
        out.enclose("<link href=\"", url, "\"/>\n")
    }

    private static func writeAuthors(_ authors: [String], to out: inout Markup) {
        for author in authors { out.enclose("<author><name>", author, "</name></author>\n") }
    }

    private static func markdownLine(_ text: String) -> String {
        var line: [UInt8] = []
        for byte in text.utf8 {
            if "\\[]<*`".utf8.contains(byte) { line.append(UInt8(ascii: "\\")) }
            let isControl = byte < UInt8(ascii: " ")
            line.append(isControl ? UInt8(ascii: " ") : byte)
        }
        return String(decoding: line, as: UTF8.self)
    }
}
