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
                    programs: loaded.composedPrograms { $0.depth != .syntax }, checks: loaded.checks
                )
            }
        }.compactMap { $0 }
        let relevant: Set<Rule> = [
            .encoding, .limit, .include, .frontMatter, .summary, .fenceAttribute, .fenceUnclosed,
            .sampleUnchecked, .sampleStep,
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
        let libraries = try libraries()
        let runner = SampleRunner(
            recipes: libraries.recipes, modules: try libraries.modules(),
            packages: try libraries.packages(), sandbox: sandbox, workers: book.options.workers,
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
            modules: libraries().modules(), recipe: Self.swiftRecipe())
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
            if language == Language.swift.name { return try swiftRecipe() }
            guard let frontEnd = LanguageLibrary.installed[language] else { return nil }
            return try RunRecipe(of: frontEnd)
        } catch {
            throw BookError("\(error.span.file):\(error.span.start.line): \(error.message)")
        }
    }

    private static func swiftRecipe() throws(Diagnostic) -> RunRecipe {
        try .swift(readBy: SwiftFrontEnd(), methods: SwiftFrontEnd.typesAndMethods)
    }

    /// The recipes of the tested languages. If the book names libraries, they may be in any other.
    private func libraries() throws -> SampleLibraries {
        let settings = book.book.settings
        let languages =
            settings.modules.isEmpty && settings.packages.isEmpty
            ? testedLanguages : FrontEnds.installed.all.map(\.language.name)
        return SampleLibraries(book: book.book, recipes: try languages.compactMap(Self.recipe))
    }
}
