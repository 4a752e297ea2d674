import BookModel
import Host
import SampleRunner
import SequenceAlgorithms
import SwiftFrontEnd
import Synchronization
import TreeSitterFrontEnd

/// A book's samples in reading order, to list, to test or to hand out as a package.
package struct BookSamples {
    private let book: CheckedBook
    private let chapters: [TestChapter]
    /// Only the findings about the samples: a broken link is for `check` to report.
    package let report: Report

    package init(of book: CheckedBook) {
        self.book = book
        let pages = book.inEachLanguage.flatMap { book in
            book.ownPages.map { ($0, book.chapters[$0.chapter].source) }
        }
        chapters = book.options.workers.map(pages) { page, source -> TestChapter? in
            source.reload().map { loaded in
                TestChapter(
                    file: loaded.chapter.file, title: page.title, blocks: loaded.chapter.blocks,
                    samples: loaded.samples,
                    programs: loaded.findPrograms().programs, checks: loaded.checks)
            }
        }.compactMap { $0 }
        let relevant: Set<Rule> = [
            .encoding, .limit, .include, .frontMatter, .summary, .fenceAttribute, .fenceUnclosed,
            .sampleUnchecked,
            .chapterUnread,
        ]
        var report = book.report
        report.remove(report.findings.filter { !relevant.contains($0.diagnostic.rule) })
        self.report = report
    }

    package var all: [CodeSample] { chapters.flatMap(\.samples) }

    /// The names of the languages that have a recipe, and a sample to compile or run.
    package var testedLanguages: [String] {
        chapters.flatMap(\.testedLanguages).distinct().filter {
            FrontEnds.installed[$0]?.language.isRunnable == true
        }
    }

    package func test(filter: String?, inSandbox: Bool) throws -> (
        report: Report, counts: TestReport
    ) {
        let sandbox = inSandbox ? try Sandbox() : nil
        let earlier = Set<ContentHash>(book.cache?.load(.passes) ?? [])
        // A full run forgets the passes of samples that have since changed.
        let passes = Mutex(filter == nil && book.book.location.focus == nil ? [] : earlier)
        let memory = PassMemory(
            has: { key in
                if earlier.contains(key) { passes.withLock { _ = $0.insert(key) } }
                return earlier.contains(key)
            },
            add: { key in passes.withLock { _ = $0.insert(key) } })
        let runner = SampleRunner(
            recipes: try testedLanguages.compactMap(Self.recipe), modules: try modules(),
            packages: try packages(), sandbox: sandbox, workers: book.options.workers,
            memory: memory
        ) { [location = book.book.location] file in
            try? String(source: location.read(file).get(), file: file)
        }
        let result = try runner.run(chapters, filter: filter) { [options = book.options] in
            options.progress("Testing", $0, $1)
        }
        let passed = passes.withLock { $0 }
        if passed != earlier { book.cache?.save(.passes, Array(passed)) }

        var report = report
        let analysed = book.inEachLanguage.flatMap(\.chapters)
        let summaries = Dictionary(
            analysed.flatMap { chapter in
                chapter.summary.includedFiles.map { ($0, chapter.summary) }
            }
                + analysed.map { ($0.file, $0.summary) }
        ) { $1 }
        for finding in result.findings {
            report.add([finding], in: summaries[finding.span.file] ?? ChapterSummary())
        }
        return (report, result)
    }

    /// Writes the runnable samples as a Swift package, under the same rules as a site.
    package func extract(to folder: String) throws -> Report {
        try OutputFolder.checkIsSafe(folder, for: book.book.location)
        let files = try SamplePackage.files(
            named: book.info.title, chapters: Array(chapters.prefix(book.contents.pages.count)),
            modules: modules(),
            recipe: .swift(readBy: SwiftFrontEnd()))
        guard files.contains(where: { $0.url.hasPrefix("Sources/") }) else {
            throw BookError("there is nothing to extract: no Swift sample is marked 'run'")
        }
        var output = try OutputFolder(folder, for: .package)
        defer { output.close() }
        let refused = try output.claim(files.map(\.url))
        for file in files { try output.write(file) }
        try output.removeUnclaimedFiles()
        var report = report
        report.add(
            refused.map {
                OutputFolder.clash(at: $0, for: SourceSpan(file: book.book.chapterFiles[0]))
            })
        return report
    }

    /// Nil for a language that has none, of which the author has been told.
    private static func recipe(for language: String) throws -> RunRecipe? {
        do {
            if language == Language.swift.name { return try .swift(readBy: SwiftFrontEnd()) }
            guard let frontEnd = LanguageLibrary.installed[language] else { return nil }
            return try RunRecipe(of: frontEnd)
        } catch {
            throw BookError("\(error.span.file):\(error.span.start.line): \(error.message)")
        }
    }

    private func packages() throws -> [BookPackage] {
        try book.book.settings.packages.map { path in
            switch book.book.location.confined(Path.join(path.value, "Package.swift")) {
            case .success(let manifest):
                return BookPackage(
                    in: Path.folder(of: manifest), within: book.book.location.boundary,
                    span: path.span)
            case .failure(let failure):
                let fault = Diagnostic(
                    .settings, "the Package.swift in '\(path.value)' \(failure)", at: path.span)
                throw BookError("a package cannot be read", findings: [fault])
            }
        }
    }

    private func modules() throws -> [BookModule] {
        try book.book.settings.modules.map { module in
            let span = module.paths.first?.span ?? SourceSpan(file: Book.settingsFile)
            do {
                return BookModule(
                    name: module.name, span: span, files: try module.paths.flatMap(sources),
                    checks: book.book.settings.checks)
            } catch let fault as Diagnostic {
                throw BookError("the module '\(module.name)' cannot be read", findings: [fault])
            }
        }
    }

    private func sources(at path: Located<String>) throws -> [MappedText] {
        let location = book.book.location
        let given = Path.join("", path.value)
        var files = [given]
        if location.kind(of: given) == .folder {
            let listing = try FileListing(of: given, in: location) { _, name in name.hasPrefix(".")
            }
            files = listing.files.filter { Path.fileExtension(of: $0) == "swift" }
        }
        guard !files.isEmpty else {
            throw Diagnostic(.settings, "'\(given)' has no Swift file", at: path.span)
        }
        return try files.map { file in
            let bytes = try location.read(file).mapError {
                Diagnostic(.settings, "'\(file)' \($0)", at: path.span)
            }
            .get()
            return MappedText(try String(source: bytes, file: file), file: file)
        }
    }
}
