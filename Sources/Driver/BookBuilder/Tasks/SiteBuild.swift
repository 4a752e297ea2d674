import BookModel
import HTMLRenderer
import Host
import SearchIndex

/// Writes a checked book as a site:
///
///     plan the URLs --> claim them --> chapters --> generated pages and copies --> search index
package struct SiteBuild {
    private let book: CheckedBook
    /// One for each language.
    private let parts: [ChapterPages]
    private var plan = SitePlan()
    /// Everything but the chapters' pages and the search index.
    private var files: [PlannedFile] = []

    package init(of book: CheckedBook) {
        self.book = book
        parts = book.inEachLanguage.map(ChapterPages.init)
        for part in parts {
            for page in part.book.contents.pages {
                _ = plan.add(
                    part.placed(page.url),
                    for: SourceSpan(file: part.book.chapters[page.chapter].file))
                _ = plan.offer(part.placed(SearchIndex.excerptsURL(for: page.url)))
            }
        }
        var copied: Set<CopiedFile> = []
        for part in parts {
            for (var copy, span) in part.book.links.copies {
                copy.url = part.placed(copy.url)
                guard copied.insert(copy).inserted, plan.add(copy.url, for: span) else { continue }
                files.append(PlannedFile(copying: copy, askedAt: span, in: book.book.location))
            }
        }
        let generated = parts.map(GeneratedPages.init)
        for (part, pages) in zip(parts, generated) {
            for redirect in part.book.links.redirects
            where plan.add(part.placed(redirect.url), for: redirect.span) {
                files.append(part.placed(pages.file(for: redirect)))
            }
        }
        for (part, pages) in zip(parts, generated) {
            files += pages.files.map(part.placed).filter { plan.offer($0.url) }
        }
    }

    /// Throws if the folder is no safe place for the site. Ask before the book is checked, which
    /// takes time.
    package static func checkOutput(_ folder: String, for location: BookLocation) throws(BookError)
    {
        try OutputFolder.checkIsSafe(folder, for: location)
    }

    /// What can be found without writing anything.
    package var report: Report {
        var report = book.report
        report.add(plan.findings)
        IgnoredSettings(in: book).add(to: &report)
        report.keepFocus(of: book)
        return report
    }

    /// `pagesAreReady` is told when only the search index is left to do, so that a preview need not
    /// wait for that.
    package func write(to folder: String, pagesAreReady: (Report) throws -> Void = { _ in }) throws
        -> Report
    {
        try book.book.location.checkAllWasRead()

        var output = try OutputFolder(folder, for: .site)
        defer { output.close() }
        let earlier = book.options.workers.start { [book] in WrittenPages.earlierRecords(of: book) }
        // First, so that a file which is now a folder, or has only changed its case, is out of the
        // way.
        let searchFolders = parts.map { $0.placed(SiteURL.searchFolder) }
        try output.removeFiles { file in
            plan.contains(file) || searchFolders.contains { Path.isInside(file, $0) }
        }
        var report = report
        let refused = try output.claim(plan.urls)
        report.add(clashes(at: refused))

        let pages = WrittenPages(in: output, earlier: earlier.value)
        (report.chapterCount, report.sampleCount) = (0, 0)
        var written: [[WrittenPages.Record]] = []
        for part in parts {
            let records = try write(
                "Writing", Array(part.book.contents.pages.indices), report: &report
            ) {
                try part.write(page: $0, to: pages)
            }
            let urls = Set(records.map(\.name)).subtracting(refused)
            for page in part.book.ownPages {
                guard case let url = part.placed(page.url), urls.contains(url), plan.contains(url)
                else { continue }
                report.chapterCount += 1
                report.sampleCount += part.book.chapters[page.chapter].summary.sampleCount
            }
            written.append(records)
        }
        let index = book.options.workers.start { [parts, written] in
            zip(parts, written).flatMap { $0.searchIndex(of: $1) }
        }
        let generated = try write(files, to: output, pages: pages, report: &report)
        try pagesAreReady(report)
        pages.keep(written.joined() + generated)
        let search = index.value.filter { !plan.contains($0.url) }
        report.add(clashes(at: try output.claim(search.map(\.url))))
        _ = try write("Indexing", search, report: &report) { [output] in try output.write($0) }
        try output.removeUnclaimedFiles()
        return report
    }

    private func clashes(at refused: Set<String>) -> [Diagnostic] {
        let book = SourceSpan(file: book.book.summaryFile ?? book.book.chapterFiles[0])
        return refused.map { OutputFolder.clash(at: $0, for: plan.owner(of: $0) ?? book) }
    }

    private func write(
        _ files: [PlannedFile], to output: OutputFolder, pages: WrittenPages, report: inout Report
    )
        throws
        -> [WrittenPages.Record]
    {
        try write("Finishing", files, report: &report) { file in
            guard let key = file.key else {
                try output.write(file.make())
                return nil
            }
            return try pages.record(at: file.url, for: key) ?? pages.write([file.make()], for: key)
        }
    }

    /// A fault in one file's making is a finding; a failure to write stops the build.
    private func write<Item: Sendable, Output: Sendable>(
        _ activity: String, _ items: [Item], report: inout Report,
        each: @escaping @Sendable (Item) throws -> Output?
    ) throws -> [Output] {
        try book.options.inParallel(activity, items) { item in Result { try each(item) } }
            .compactMap { result in
                guard case .failure(let fault as Diagnostic) = result else {
                    return try result.get()
                }
                report.add([fault])
                return nil
            }
    }
}
