import TestSupport
import Testing

@testable import Commands

@Suite struct StarterVariantTests {
    @Test(arguments: [
        "java", "kotlin", "C#", "ts", "javascript", "python", "go", "rust", "php", "c++", "ruby",
    ])
    func theFirstChaptersClaimIsChecked(language: String) throws {
        let book = try ScratchFolder()
        #expect(book.run("init --code \(language)").status == .success)
        #expect(book.run("check --strict").status == .success)
        #expect(try !book.read("content/README.md").contains("Swift"))

        let chapter = try book.read("content/strategy.md")
        try book.write(
            "content/strategy.md", chapter.replacing("pattern=strategy", with: "pattern=singleton"))
        #expect(book.run("check --format json").output.contains("pattern-mismatch"))
    }

    @Test func theWorkflowInstallsTheBooksToolsAndFailsOnASkip() throws {
        let book = try ScratchFolder([
            "content/a.md": "# A\n\n```py run\nprint(1)\n```\n\n```ruby\np 1\n```\n"
        ])
        #expect(book.run("init --code java").status == .success)
        let workflow = try book.read(".github/workflows/pages.yml")
        #expect(
            workflow.contains("LANGUAGES: java python\n")
                && workflow.contains("include-hidden-files: true"))
        let tests = workflow.split(separator: "\n").filter { $0.contains("patternbook test") }
        #expect(tests.count == 2 && tests.allSatisfy { $0.contains("--strict") })
    }

    @Test func anUnknownLanguageWritesNothing() throws {
        let folder = try ScratchFolder()
        let result = folder.run("init --code cobol")
        #expect(result.status == .couldNotRun)
        #expect(result.errors.contains("swift, cpp, csharp"))
        #expect(!folder.has("book.yml"))
    }
}
