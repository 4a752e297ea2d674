import BookModel
import Foundation
import Host
import SequenceAlgorithms
import Synchronization

/// Compiles and runs a book's samples, in every language that has a recipe.
///
///     programs --> TestCase --> (tools here? passed before?) --> Trial --> TestResult
package struct SampleRunner: Sendable {
    /// A trial, with the key under which its pass is remembered.
    private typealias KeyedTrial = (trial: Trial, key: ContentHash)

    private let recipes: [RunRecipe]
    private let modules: [BookModule]
    private let packages: [BookPackage]
    private let sandbox: Sandbox?
    private let workers: Workers
    private let memory: PassMemory
    private let environment = ProcessInfo.processInfo.environment
    private let readSource: @Sendable (String) -> String?

    /// `readSource` gives the text of a Markdown file by its path in the book, for rewriting an
    /// output fence in it.
    package init(
        recipes: [RunRecipe], modules: [BookModule], packages: [BookPackage], sandbox: Sandbox?,
        workers: Workers, memory: PassMemory, readSource: @escaping @Sendable (String) -> String?
    ) {
        self.recipes = recipes
        self.modules = modules
        self.packages = packages
        self.sandbox = sandbox
        self.workers = workers
        self.memory = memory
        self.readSource = readSource
    }

    /// Throws only for a problem of the machine, such as a full disk. Calls to `progress` never
    /// overlap.
    package func run(
        _ chapters: [TestChapter], filter: String?,
        progress: @escaping @Sendable (_ done: Int, _ total: Int) -> Void
    ) throws -> TestReport {
        let cases = chapters.flatMap { $0.testCases(by: recipes, matching: filter) }
        let untraced = chapters.flatMap { $0.untracedDrawings(matching: filter) }
        guard !cases.isEmpty else { return TestReport(findings: untraced) }
        return try Disk.withTemporaryFolder { folder in
            var report = TestReport(findings: untraced)
            var trials: [KeyedTrial] = []
            for recipe in cases.map(\.recipe).distinct(by: \.language) {
                trials += try plan(
                    cases.filter { $0.recipe.language == recipe.language }, in: folder,
                    report: &report)
            }
            let done = Mutex(cases.count - trials.count)
            progress(cases.count - trials.count, cases.count)
            let results = try results(of: trials, under: folder) {
                done.withLock { done in
                    done += 1
                    progress(done, cases.count)
                }
            }
            for result in results { report.count(result) }
            report.findings.keepOnlyAgreedUpdates(ofShared: chapters.flatMap(\.sharedOutputs))
            return report
        }
    }

    /// The same program may stand in several places, as in a translation. The first copy is tested
    /// first. If it passes, so do the others. If it fails, each is tested, to get findings at its
    /// own lines.
    private func results(
        of trials: [KeyedTrial], under folder: String, afterEach: @escaping @Sendable () -> Void
    )
        throws -> [TestResult]
    {
        var (firsts, repeats, seen) = ([KeyedTrial](), [KeyedTrial](), Set<ContentHash>())
        for trial in trials {
            if seen.insert(trial.key).inserted {
                firsts.append(trial)
            } else {
                repeats.append(trial)
            }
        }
        let passes = Mutex<[ContentHash: TestResult]>([:])
        var results: [TestResult] = []
        for round in [firsts, repeats] {
            let outcomes = workers.map(round) { trial, key in
                let result = Result {
                    try passes.withLock { $0[key] } ?? trial.result(under: folder)
                }
                if case .success(.passed(let canBeRemembered)) = result {
                    if canBeRemembered { memory.add(key) }
                    passes.withLock { $0[key] = .passed(canBeRemembered: canBeRemembered) }
                }
                afterEach()
                return result
            }
            results += try outcomes.map { try $0.get() }
        }
        return results
    }

    /// The trials of one language's cases. Those that need none are counted at once.
    private func plan(_ cases: [TestCase], in folder: String, report: inout TestReport) throws
        -> [KeyedTrial]
    {
        let recipe = cases[0].recipe
        switch try Toolchain.find(for: recipe, in: folder) {
        case .failure(let obstacle) where recipe.isSwift:
            throw TestError("\(obstacle.reason); testing Swift samples needs \(recipe.install)")
        case .failure(let obstacle):
            let subject =
                cases.count == 1
                ? "this \(recipe.language.title) sample was"
                : "\(cases.count) \(recipe.language.title) samples were"
            report.skipped += cases.count
            report.findings.append(
                Diagnostic(
                    .sampleSkipped, "\(subject) not tested: \(obstacle.reason)", at: cases[0].span,
                    fix: Fix(obstacle.remedy)))
            return []
        case .success(let toolchain):
            let libraries = BookLibraries(for: recipe, modules: modules, packages: packages)
            let untried = cases.map {
                (testCase: $0, key: key(for: $0, with: toolchain, libraries))
            }
            .filter { !memory.has($0.key) }
            report.passed += cases.count - untried.count
            report.cached += cases.count - untried.count
            guard !untried.isEmpty else { return [] }
            let buildFolder = try BuildFolder(
                toolchain, for: untried.map(\.testCase), libraries: libraries, sandbox: sandbox,
                under: folder)
            report.findings += buildFolder.findings
            try buildFolder.compileTogether(untried.map(\.testCase), jobs: workers.count)
            return untried.map {
                (Trial($0.testCase, in: buildFolder, readSource: readSource), $0.key)
            }
        }
    }

    /// A hash of all that a pass depends on. The sample's position is left out, so a sample that is
    /// moved is not tested again.
    private func key(for testCase: TestCase, with toolchain: Toolchain, _ libraries: BookLibraries)
        -> ContentHash
    {
        ContentHash(
            of: [toolchain.version, testCase.recipe.source, "\(sandbox != nil)"]
                + testCase.recipe.files.map(\.text)
                + testCase.identity + testCase.variablesRead(in: environment)
                + libraries.identity(for: testCase))
    }
}
