import BookModel

extension Report {
    /// Leaves only the findings of the file in focus and of what it includes, if a file of a book
    /// was named.
    mutating func keepFocus(of book: CheckedBook) {
        guard let file = book.book.location.focus else { return }
        let chapter =
            book.inEachLanguage.flatMap(\.chapters).first { $0.file == file }?.summary
            ?? ChapterSummary()
        let ownPlaces = Set(chapter.findings.map(\.span))
        func isInFocus(_ finding: Diagnostic) -> Bool {
            let place = finding.span
            // The last two rules say that the file was checked less than its author asked.
            return place.file == file || ownPlaces.contains(place)
                || chapter.inclusions.contains {
                    $0.file == place.file && $0.lines.contains(place.start.line)
                }
                || [.settings, .toolMissing].contains(finding.rule)
        }
        remove(findings.filter { !isInFocus($0.diagnostic) })
        translations = []
    }
}

extension CheckedBook {
    /// Whether its report has all the findings of a file. It lacks those of a draft, for example.
    package func reports(on file: String) -> Bool {
        inEachLanguage.contains { language in
            let chapters = language.chapters
            return file == language.book.summaryFile
                || language.arrangement.order.checked.contains {
                    chapters[$0].file == file || chapters[$0].summary.includedFiles.contains(file)
                }
        }
    }

    /// The files that a command has judged completely, or nil if it has judged the whole book.
    ///
    /// `filter` is that of `test`. A chapter of which it picks only some samples is not among them.
    package func judgedFiles(matching filter: String? = nil) -> Set<String>? {
        let named = book.location.focus ?? book.location.onlyChapter
        guard named != nil || filter != nil else { return nil }
        let wanted = filter?.lowercased() ?? ""
        var (judged, shared) = (Set<String>(), Set<String>())
        for book in inEachLanguage {
            for page in book.contents.pages {
                let chapter = book.chapters[page.chapter]
                guard book.book.isOwn(chapter.file) else { continue }
                let matches =
                    wanted.isEmpty
                    || [chapter.file, page.title].contains { $0.lowercased().contains(wanted) }
                if matches, named == nil || named == chapter.file {
                    judged.formUnion([chapter.file] + chapter.summary.includedFiles)
                } else {
                    shared.formUnion(chapter.summary.includedFiles)
                }
            }
        }
        // Without the rest of the book, it is not known which other chapters include a file.
        if let only = book.location.onlyChapter { return judged.intersection([only]) }
        return judged.subtracting(shared)
    }
}
