import BookModel
import Foundation

extension Book {
    /// Every redirect that is asked for: by `book.yml`, where `old/*: new/*` is one for each page,
    /// and by chapters.
    func moves(to pages: [Contents.Page], chapters: [AnalysedChapter]) -> [BookSettings.Redirect] {
        func move(from url: String, to page: Contents.Page, at span: SourceSpan)
            -> BookSettings.Redirect
        {
            func written(_ path: String) -> Located<String> {
                Located(
                    "/"
                        + (path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
                            ?? path),
                    at: span)
            }
            return BookSettings.Redirect(
                from: written(url), to: written(chapters[page.chapter].source.pathInContent))
        }
        // The book's own redirects lead to chapters that a site of one chapter lacks.
        let redirects = location.onlyChapter == nil ? settings.redirects : []
        let listed = redirects.flatMap { redirect -> [BookSettings.Redirect] in
            let (old, new) = (redirect.from.value, redirect.to.value)
            guard Path.name(of: old) == "*", Path.name(of: new) == "*" else { return [redirect] }
            let (oldFolder, newFolder) = (Path.rooted(old.dropLast()), Path.rooted(new.dropLast()))
            let moved = pages.compactMap { page in
                Path.below(newFolder, page.url).map {
                    move(from: Path.join(oldFolder, $0), to: page, at: redirect.from.span)
                }
            }
            // Left as it is, it is reported as a broken link.
            return moved.isEmpty ? [redirect] : moved
        }
        return listed
            + pages.filter { isOwn(chapters[$0.chapter].file) }.flatMap { page in
                chapters[page.chapter].summary.formerURLs.map {
                    move(from: $0.value, to: page, at: $0.span)
                }
            }
    }
}
