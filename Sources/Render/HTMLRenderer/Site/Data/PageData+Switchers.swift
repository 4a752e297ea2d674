import BookModel
import Mustache

/// What a page says about its language, and about itself in other languages and versions.
extension PageData {
    mutating func addSwitchers(of page: PageContext, in book: BookInfo) {
        setLanguage(book.language, ofText: book.language)
        // The relative URL of the site's root, which is above a translation's own.
        let top = book.folder.isEmpty ? root : root + "../"
        if !book.languages.isEmpty { addLanguages(of: page, in: book, top: top) }
        if !book.versions.isEmpty { addVersions(of: page, in: book, top: top) }
    }

    /// A chapter that names its own language has it, also where it is shown in place of a missing
    /// translation.
    mutating func setLanguage(of chapter: Chapter, at page: PageContext, in book: BookInfo) {
        let own = chapter.frontMatter.language
        if page.isFallback(in: book) {
            setLanguage(book.language, ofText: own ?? book.languages[0].tag)
        } else if let own, !book.language.lowercased().hasPrefix(own.lowercased() + "-") {
            setLanguage(own, ofText: own)
        }
    }

    private mutating func setLanguage(_ tag: String, ofText text: String) {
        (self["language"], self["direction"]) = (.string(tag), Self.direction(of: tag))
        (self["textLanguage"], self["textDirection"]) = (.string(text), Self.direction(of: text))
    }

    private mutating func addLanguages(of page: PageContext, in book: BookInfo, top: String) {
        var site = book
        if !book.folder.isEmpty { site.baseURL?.removeLast(book.folder.count + 1) }
        // Every language has a home page and contents, but it may lack the other generated pages.
        let isEverywhere = [SiteURL.home, SiteURL.contents].contains(page.url)
        let generated = isEverywhere ? PageAlternate(url: page.url, isFallback: false) : nil
        let alternates =
            page.alternates.isEmpty ? book.languages.map { _ in generated } : page.alternates
        let isFallback = page.isFallback(in: book)
        let languages: [MustacheValue] = zip(book.languages, alternates).map {
            language, alternate in
            let url = Path.join(language.folder, alternate?.url ?? SiteURL.home)
            let isFixed = book.fixedRoot(ofPageAt: page.url) != nil
            let href =
                isFixed
                ? top + Href.path(url)
                : Href.relativePath(to: url, from: Path.join(book.folder, page.url))
            let isTranslated = alternate?.isFallback == false
            if isFallback, language.folder.isEmpty { self["url"] = .init(site.url(of: url)) }
            return [
                "tag": .string(language.tag), "name": .string(language.name), "href": .string(href),
                "direction": Self.direction(of: language.tag),
                "isCurrent": .bool(language.folder == book.folder),
                "isTranslated": .bool(isTranslated),
                "alternate": isTranslated && !isFallback
                    ? .string(site.url(of: url) ?? href) : .bool(false),
            ]
        }
        (self["languages"], self["isFallback"]) = (.list(languages), .bool(isFallback))
        self["languageName"] = .init(book.languages.first { $0.folder == book.folder }?.name)
    }

    private mutating func addVersions(of page: PageContext, in book: BookInfo, top: String) {
        let folder = book.folder.isEmpty ? "" : book.folder + "/"
        let url = page.url == SiteURL.notFound ? SiteURL.home : page.url
        let current = book.versions.first { $0.url.isEmpty || $0.url + folder == book.baseURL }
        self["versionName"] = .init(current?.name)
        self["hasVersions"] = .bool(true)
        self["versions"] = .list(
            book.versions.map { version in
                let isOnWeb = version.url.contains("://") || version.url.hasPrefix("/")
                let href =
                    version == current
                    ? root + Href.path(url)
                    : (isOnWeb ? "" : top) + Href.asWritten(version.url)
                        + Href.path(folder + (isOnWeb ? book.published(url) : url))
                return [
                    "name": .string(version.name), "href": .string(href),
                    "isCurrent": .bool(version == current),
                ]
            })
    }

    private static func direction(of tag: String) -> MustacheValue {
        BookLanguage.isRightToLeft(tag) ? "rtl" : "ltr"
    }
}

extension PageContext {
    fileprivate func isFallback(in book: BookInfo) -> Bool {
        zip(book.languages, alternates).contains {
            $0.folder == book.folder && $1?.isFallback == true
        }
    }
}
