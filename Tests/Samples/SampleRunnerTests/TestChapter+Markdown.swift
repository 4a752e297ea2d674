import BookModel
import Host
import SampleTestSupport
import SwiftFrontEnd
import Testing
import TreeSitterFrontEnd

@testable import SampleRunner

extension RunRecipe {
    static let swift = try! RunRecipe.swift(
        readBy: SwiftFrontEnd(), methods: SwiftFrontEnd.typesAndMethods)
    static let all =
        [swift]
        + LanguageLibrary.installed.frontEnds.map { frontEnd in
            try! RunRecipe(of: frontEnd)!
        }
}

extension TestChapter {
    init(_ markdown: String, file: String = "a.md", depth: CheckDepth? = nil, timeout: Int? = nil) {
        var matter = FrontMatter()
        (matter.checks.unlabelled, matter.checks.depth, matter.checks.timeout) = (
            .text, depth, timeout
        )
        matter.checks.languages = [Located("all", at: SourceSpan(file: file))]
        let frontEnds = FrontEnds(RunRecipe.all.map(\.frontEnd), guess: SwiftGuess())
        let chapter = CheckedChapter(markdown, matter: matter, frontEnds: frontEnds)
        // A title that starts with `@` stands for a source chapter's file.
        var samples = chapter.samples
        for index in samples.indices where samples[index].attributes.title?.first == "@" {
            samples[index].block.sourceFile = samples[index].attributes.title.map {
                String($0.dropFirst())
            }
        }
        self.init(
            file: file, title: "Title", blocks: [], samples: samples,
            programs: chapter.programs,
            checks: matter.checks)
    }

    func testCases(matching filter: String? = nil) -> [TestCase] {
        testCases(by: [.swift], matching: filter)
    }
}

/// Tests a chapter with the real tools, and sees that no finding names our temporary files.
func tested(
    _ markdown: String, by recipes: [RunRecipe] = RunRecipe.all, modules: [BookModule] = [],
    packages: [BookPackage] = [],
    timeout: Int? = nil, sandbox: Sandbox? = nil,
    memory: PassMemory = PassMemory(has: { _ in false }, add: { _ in })
) throws -> TestReport {
    let runner = SampleRunner(
        recipes: recipes, modules: modules, packages: packages, sandbox: sandbox,
        workers: Workers(), memory: memory,
        readSource: { _ in markdown })
    let report = try runner.run([TestChapter(markdown, timeout: timeout)], filter: nil) { _, _ in }
    for name in ["patternbook-", "main.swift"] where !markdown.contains(name) {
        #expect(!"\(report.findings)".contains(name))
    }
    return report
}

extension BookModule {
    init(_ name: String, _ code: String, file: String? = nil) {
        let file = file ?? name + ".swift"
        self.init(
            name: name, span: SourceSpan(file: "book.yml"),
            files: [SourceFile(name: file, code: MappedText(code + "\n", file: file))],
            isFile: true,
            checks: CheckSettings())
    }
}

/// A fence and a blank line: four lines, for one line of code.
func fence(_ info: String, _ lines: String...) -> String {
    "```\(info)\n" + lines.map { $0 + "\n" }.joined() + "```\n\n"
}

extension Diagnostic {
    var summary: String { "\(span.file):\(span.start.line):\(span.start.column) \(rule.rawValue)" }
}
