import BookModel
import SettingsLoader

/// Where each chapter is published in each of a book's languages.
struct LanguageMap: Sendable {
    /// The original first. Empty for a book without translations.
    private(set) var languages: [BookLanguage] = []
    /// By language, and then by the chapter's place among the original's.
    private var pages: [[Int: PageAlternate]] = []
    /// From the site's root, by the path of a translation's file or of its folder.
    private var translatedPages: [String: String] = [:]
    /// Of every page of a translation, from the site's root.
    private var urls: Set<String> = []
    private let originalCount: Int

    init(_ arrangements: [Arrangement]) {
        originalCount = arrangements[0].chapters.count
        guard arrangements.count > 1 else { return }
        for arrangement in arrangements {
            let (book, tag) = (arrangement.book, arrangement.book.settings.language)
            let name =
                book.settings.translations.first { $0.language == tag }?.name
                ?? LanguageTag.name(of: tag)
            languages.append(BookLanguage(tag: tag, name: name, folder: book.siteFolder))
            var own: [Int: PageAlternate] = [:]
            for (index, url) in arrangement.order.urls {
                let file = arrangement.chapters[index].file
                own[index] = PageAlternate(url: url, isFallback: !book.isOwn(file))
                if book.isTranslation { urls.insert(Path.join(book.siteFolder, url)) }
                guard book.location.isInTranslation(file) else { continue }
                translatedPages[file] = Path.join(book.siteFolder, url)
                if ChapterName.isIndex(file) {
                    translatedPages[Path.folder(of: file)] = translatedPages[file]
                }
            }
            pages.append(own)
        }
    }

    /// A chapter that only one translation has is in no other language.
    func alternates(ofChapter index: Int, in book: Book) -> [PageAlternate?] {
        zip(languages, pages).map {
            index < originalCount || $0.folder == book.siteFolder ? $1[index] : nil
        }
    }

    /// The URL, from the site's root, of the page that a translation's file gives.
    func page(ofTranslated path: String) -> String? {
        translatedPages[path]
    }

    /// The page of a translation that a host serves for a path from the site's root.
    func page(publishedAt path: String) -> String? {
        urls.isEmpty ? nil : SiteURL.servedFor(path).first(where: urls.contains)
    }
}
