import BookModel
import Mustache

extension MustacheValue {
    init(_ text: String?) {
        self = text.map(Self.string) ?? .null
    }

    /// What templates know as `book`. Its URLs start at the site's root.
    init(_ book: BookInfo, isRightToLeft: Bool) {
        let downloads: [Self] = book.downloads.map {
            ["address": .string($0), "format": .string(Path.fileExtension(of: $0).uppercased())]
        }
        self = [
            "title": .string(book.title),
            "description": Self(book.description),
            "authors": .list(book.authors.map(Self.string)),
            "byline": .string(book.authors.joined(separator: ", ")),
            "language": .string(book.language),
            "direction": isRightToLeft ? "rtl" : "ltr",
            "baseURL": Self(book.baseURL),
            "cover": Self(book.cover.map(Href.path)),
            "coverURL": Self(book.cover.flatMap(book.url)),
            "home": .string(SiteURL.home),
            "assets": .string(SiteURL.themeFolder),
            "contents": .string(SiteURL.contents),
            "contentsScript": Self(book.pagesHoldAllContents ? nil : SiteURL.contentsScript),
            "catalogue": Self(book.hasCatalogue ? SiteURL.catalogue : nil),
            "typeIndex": Self(book.hasTypeIndex ? SiteURL.typeIndex : nil),
            "subjectIndex": Self(book.hasSubjectIndex ? SiteURL.subjectIndex : nil),
            "key": Self(book.hasKey ? SiteURL.key : nil),
            "downloads": .list(downloads),
            "hasDownloads": .bool(!downloads.isEmpty),
            "feed": Self(book.hasFeed ? SiteURL.feed : nil),
        ]
    }
}

extension BookInfo {
    /// Nil for a book that does not know where it is published.
    func url(of url: String) -> String? {
        baseURL.map { Href.asWritten($0) + Href.path(published(url)) }
    }

    /// As the web knows it. A link inside the site names the file, so that it works from disk.
    func published(_ url: String) -> String {
        let isIndex = hasFolderURLs && Path.name(of: url) == SiteURL.home
        return isIndex ? String(url.dropLast(SiteURL.home.count)) : url
    }

    /// Where the links of the 404 page start, since a host shows it at any depth. Nil for every
    /// other page.
    func fixedRoot(ofPageAt url: String) -> String? {
        url == SiteURL.notFound && baseURL != nil ? basePath : nil
    }

    /// The base URL without its scheme and host: `/` or `/book/`.
    var basePath: String {
        guard let baseURL else { return "/" }
        let names = Path.names(in: baseURL).dropFirst(baseURL.hasPrefix("/") ? 0 : 2)
        return Href.asWritten("/" + names.map { $0 + "/" }.joined())
    }
}
