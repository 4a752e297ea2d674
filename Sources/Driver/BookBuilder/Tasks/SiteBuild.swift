import BookModel
import HTMLRenderer
import Host
import SearchIndex

/// Writes a checked book as a site:
///
///     plan the URLs --> claim them --> chapters --> generated pages and copies --> search index
package struct SiteBuild: Sendable {
    /// What has been written to a folder so far.
    struct Written: Sendable {
        var site: SiteBuild
        var output: OutputFolder
        /// The planned URLs at which the folder has a file that is not ours.
        var refused: Set<String>
        /// For each language, and for each of its pages. Nil for a page that could not be made.
        var chapters: [[WrittenPages.Record?]] = []
        var others: [WrittenPages.Record] = []
        /// Why files could not be made.
        var faults: [Diagnostic] = []

        var records: [WrittenPages.Record] { chapters.joined().compactMap { $0 } + others }
    }

    let book: CheckedBook

    package init(of book: CheckedBook) {
        self.book = book
    }

    private var plan: SitePlan { book.site.value.plan }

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

    package func write(to folder: String) throws -> Report {
        try book.book.location.checkAllWasRead()
        var output = try OutputFolder(folder, for: .site)
        defer { output.close() }
        let loading = book.options.workers.start { [cache = book.cache] in
            EarlierRecords<WrittenPages.Record>(cache?.load(.pages) ?? [])
        }
        var written = try claimURLs(in: output)
        let pages = WrittenPages(in: written.output, earlier: loading.value, checksFiles: true)
        try writeChapters(to: pages, noting: &written)
        try writeOtherFiles(to: pages, noting: &written)
        let records = written.records
        if loading.value.lack(anyOf: records) { book.cache?.save(.pages, records) }
        output = written.output
        var report = report(on: written)
        report.add(try finish(written, in: &output))
        return report
    }

    /// Removes the files that the site no longer has, and claims those that it has.
    func claimURLs(in output: OutputFolder) throws -> Written {
        var output = output
        let plan = plan
        // First, so that a file which is now a folder, or has only changed its case, is out of the
        // way.
        let lastFiles = book.inEachLanguage.flatMap { language in
            [SiteURL.searchFolder, SiteURL.llmsFullText].map {
                Path.join(language.book.siteFolder, $0)
            }
        }
        try output.removeFiles { file in
            plan.contains(file) || lastFiles.contains { Path.isInside(file, $0) }
        }
        let refused = try output.claim(plan.urls)
        return Written(site: self, output: output, refused: refused)
    }

    /// `earlier` has the same plan, and its pages are kept where the edit did not reach them.
    func writeChapters(
        to pages: WrittenPages, noting written: inout Written, after earlier: Written? = nil
    )
        throws
    {
        for (language, part) in book.inEachLanguage.map(ChapterPages.init).enumerated() {
            let all = Array(part.book.contents.pages.indices)
            let stale =
                earlier.map { part.book.pagesChanged(since: $0.site.book.inEachLanguage[language]) }
                ?? all
            var records = earlier?.chapters[language] ?? all.map { _ in nil }
            let copies = book.site.value.markdownCopies
            let made = try write("Writing", stale, faults: &written.faults) {
                try part.write(page: $0, to: pages, markdownCopies: copies)
            }
            for (index, record) in zip(stale, made) { records[index] = record }
            written.chapters.append(records)
        }
    }

    /// With `afterEdit`, it passes over the files that no chapter's text can change.
    func writeOtherFiles(
        to pages: WrittenPages, noting written: inout Written, afterEdit: Bool = false
    )
        throws
    {
        let site = book.site.value
        let generated = site.generatedFiles(book.inEachLanguage.map(ChapterPages.init))
        let files = afterEdit ? generated.filter { $0.key != nil } : site.files + generated
        written.others = try write("Finishing", files, faults: &written.faults) {
            [output = written.output] file -> WrittenPages.Record? in
            guard let key = file.key?.value else {
                try output.write(file.make())
                return nil
            }
            return try pages.record(at: file.url, for: key) ?? pages.write([file.make()], for: key)
        }.compactMap { $0 }
    }

    func searchIndex(of written: Written) -> [SiteFile] {
        zip(book.inEachLanguage, written.chapters).flatMap { book, chapters in
            ChapterPages(of: book).searchIndex(of: chapters.compactMap { $0 })
        }
    }

    /// Writes the files that are made from all chapters, which are `llms-full.txt` and the search
    /// index, and removes what is left of earlier builds. Returns the clashes.
    func finish(_ written: Written, in output: inout OutputFolder) throws -> [Diagnostic] {
        let plan = plan
        let index = book.options.workers.start { searchIndex(of: written) }
        var faults = try writeFullTexts(of: written, to: &output)
        let files = index.value.filter { !plan.contains($0.url) }
        faults += clashes(at: try output.claim(files.map(\.url)))
        _ = try write("Indexing", files, faults: &faults) { [output] in try output.write($0) }
        try output.removeUnclaimedFiles()
        return faults
    }

    /// Each is as large as its book, so it is written one chapter at a time. Returns the clashes.
    private func writeFullTexts(of written: Written, to output: inout OutputFolder) throws
        -> [Diagnostic]
    {
        var faults: [Diagnostic] = []
        for (language, records) in zip(book.inEachLanguage, written.chapters) {
            let pages = ChapterPages(of: language)
            let url = pages.placed(SiteURL.llmsFullText)
            guard pages.renderer.book.hasMarkdownCopies, !plan.contains(url) else { continue }
            faults += clashes(at: try output.claim([url]))
            let parts = records.compactMap { $0 }.lazy.map {
                pages.partOfFullText(for: $0, in: written.output.path)
            }
            try output.write(parts: parts, to: url)
        }
        return faults
    }

    /// It counts only the chapters whose pages were written.
    func report(on written: Written) -> Report {
        var report = report
        let plan = plan
        // A Markdown copy gives way to another file without a finding.
        let refused = written.refused.subtracting(book.site.value.markdownCopies)
        report.add(written.faults + clashes(at: refused))
        (report.chapterCount, report.sampleCount) = (0, 0)
        for (language, records) in zip(book.inEachLanguage, written.chapters) {
            let (book, chapters) = (language.book, language.chapters)
            for (page, record) in zip(language.contents.pages, records) {
                guard let url = record?.name, plan.contains(url), !written.refused.contains(url),
                    book.isOwn(chapters[page.chapter].file)
                else { continue }
                report.chapterCount += 1
                report.sampleCount += chapters[page.chapter].summary.sampleCount
            }
        }
        return report
    }

    private func clashes(at refused: Set<String>) -> [Diagnostic] {
        let book = SourceSpan(file: book.book.summaryFile ?? book.book.chapterFiles[0])
        return refused.map { OutputFolder.clash(at: $0, for: plan.owner(of: $0) ?? book) }
    }

    /// A file that cannot be made gives a finding and nil. A failure to write stops the build.
    private func write<Item: Sendable, Output: Sendable>(
        _ activity: String, _ items: [Item], faults: inout [Diagnostic],
        each: @escaping @Sendable (Item) throws -> Output?
    ) throws -> [Output?] {
        try book.options.inParallel(activity, items) { item in Result { try each(item) } }
            .map { result in
                guard case .failure(let fault as Diagnostic) = result else {
                    return try result.get()
                }
                faults.append(fault)
                return nil
            }
    }
}

extension CheckedBook {
    /// The pages whose chapter or links are not those of `earlier`, which has the same contents.
    fileprivate func pagesChanged(since earlier: CheckedBook) -> [Int] {
        let (old, new) = (earlier.chapters, chapters)
        return contents.pages.indices.filter { index in
            let chapter = contents.pages[index].chapter
            return old[chapter] !== new[chapter]
                || earlier.links.ofPages[index].targets != links.ofPages[index].targets
        }
    }
}
