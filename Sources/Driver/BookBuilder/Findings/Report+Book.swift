import BookModel

extension Report {
    /// Gathers the findings of every phase and language, and gives them their severities.
    init(of book: CheckedBook) {
        self.init(rules: book.book.settings.checks.rules, only: book.options.onlyRules)
        add(book.analysed.warnings + book.setupFindings + book.book.location.log.findings)
        for language in book.inEachLanguage {
            add(languageOf: language)
            if language.book.isTranslation { compare(language.arrangement, with: book.arrangement) }
        }
        languages = LanguageTally.totals(of: languages)
        keepFocus(of: book)
        judgedFiles = book.judgedFiles()
    }

    private mutating func add(languageOf checked: CheckedBook) {
        let (book, chapters, arrangement) = (checked.book, checked.chapters, checked.arrangement)
        add(book.findings + checked.theme.findings + checked.links.findings)
        add(arrangement.order.findings.filter { book.isOwn($0.span.file) })
        for (page, links) in zip(checked.contents.pages, checked.links.ofPages)
        where !links.findings.isEmpty && book.isOwn(chapters[page.chapter].file) {
            add(links.findings, in: chapters[page.chapter].summary)
        }
        for (index, finding) in arrangement.order.unlisted where book.isOwn(chapters[index].file) {
            add([finding], in: chapters[index].summary)
        }
        for chapter in chapters
        where arrangement.drafts.hold(on: chapter) != nil && book.isOwn(chapter.file) {
            add(chapter.summary.publication.fault.map { [$0] } ?? [], in: chapter.summary)
        }
        for chapter in arrangement.reported {
            if !chapter.summary.findings.isEmpty {
                add(chapter.summary.findings, in: chapter.summary)
            }
            claims += chapter.summary.claims
            languages += chapter.summary.languages
            sampleCount += chapter.summary.sampleCount
            chapterCount += 1
        }
    }
}
