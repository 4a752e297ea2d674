import BookModel
import Foundation

/// What pages are told about their book.
extension CheckedBook {
    var info: BookInfo {
        let settings = book.settings
        let chapters = chapters
        let titlePage = contents.home ?? (contents.pages.count == 1 ? contents.pages[0] : nil)
        let baseURL = (options.baseURL ?? settings.baseURL).map {
            $0.hasSuffix("/") ? $0 : $0 + "/"
        }
        .map { book.isTranslation ? $0 + book.siteFolder + "/" : $0 }
        var info = BookInfo(
            title: settings.title ?? titlePage?.title ?? "Untitled book",
            description: settings.description,
            authors: settings.authors, language: settings.language, baseURL: baseURL,
            cover: links.cover,
            hasCatalogue: links.referencePages.hasCatalogue,
            hasTypeIndex: links.referencePages.hasTypeIndex,
            hasFeed: baseURL != nil
                && contents.pages.contains { chapters[$0.chapter].summary.date != nil },
            pagesHoldAllContents: contents.fitsOnEveryPage)
        (info.hasSubjectIndex, info.hasKey) = (
            links.referencePages.hasSubjectIndex, links.referencePages.hasKey
        )
        info.downloads = SiteURL.downloads.filter { url in
            links.copies.contains { $0.copy.url == url }
        }
        (info.hasFolderURLs, info.folder) = (settings.urls.usesFolders, book.siteFolder)
        info.hasMarkdownCopies = settings.hasMarkdownCopies
        (info.languages, info.versions) = (languages.languages, settings.versions)
        return info
    }

    func context(ofPage index: Int) -> PageContext {
        let pages = contents.pages
        let page = pages[index]
        func neighbour(_ other: Int) -> ContentsEntry? {
            pages.indices.contains(other) && !page.trail.isEmpty && !pages[other].trail.isEmpty
                ? pages[other].entry : nil
        }
        var context = PageContext(
            url: page.url, title: page.title, number: page.entry.number, part: page.part,
            previous: neighbour(index - 1), next: neighbour(index + 1),
            neighbourhood: contents.neighbourhood(of: page.trail),
            editURL: editURL(for: chapters[page.chapter].file),
            targets: links.ofPages[index].targets)
        context.alternates = languages.alternates(ofChapter: page.chapter, in: book)
        return context
    }

    private func editURL(for file: String) -> String? {
        guard let pattern = book.settings.editURL else { return nil }
        let path = file.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? file
        guard !pattern.contains("{path}") else {
            return pattern.replacingOccurrences(of: "{path}", with: path)
        }
        return pattern + (pattern.hasSuffix("/") ? "" : "/") + path
    }
}
