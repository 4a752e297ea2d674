import Commands
import Foundation
import TestSupport
import Testing

struct ReportTests {
    @Test func textHasTheLineACaretAndTheFix() throws {
        let book = try ScratchFolder([
            "guide/a.md": "# A\r\n\r\né 观 [x](bb.md)\r\n", "guide/b.md": "x",
        ])
        let result = book.run("check guide")
        #expect(result.status == .success)
        #expect(
            result.errors == """
                guide/a.md:3:5: warning: the link's target 'bb.md' does not exist [link-broken]
                  3 | é 观 [x](bb.md)
                    |      ^~~~~~~~~~
                  fix: did you mean 'b.md'?
                Checked 2 chapters with 0 samples: 1 warning.

                """)
        #expect(book.run("check guide --strict").status == .findings)
    }

    @Test func anAuthorsTextCannotDriveTheTerminal() throws {
        let book = try ScratchFolder(["a.md": "\u{1B}[2J [x](a%1B%0A::error.md)"])
        let errors = book.run("check").errors
        #expect(
            errors.contains("link-broken") && !errors.contains("\u{1B}") && !errors.contains("\n::")
        )
    }

    @Test func jsonIsPrintedEvenWhenTheCommandCannotRun() throws {
        let result = try ScratchFolder(["a.md": "x", "book.yml": "\ntitel: A"]).run(
            "build --format json")
        #expect(result.status == .couldNotRun)
        #expect(try (result.json()["diagnostics"] as? [[String: Any]])?.first?["line"] as? Int == 2)
    }

    @Test func codeHostsGetPathsFromTheRepositorysRoot() throws {
        let book = try ScratchFolder([".git/HEAD": "", "docs/my book/a,b.md": "[x](50%25.md)"])
        #expect(
            book.run("check --format github", in: "docs/my book").output
                == "::warning file=docs/my book/a%2Cb.md,line=1,col=1,title=link-broken::the link's target '50%25.md' does not exist\n"
        )
        let sarif = book.run("check --format sarif", in: "docs/my book").output
        #expect(
            sarif.contains(#""uri" : "docs/my%20book/a,b.md""#)
                && sarif.contains(#""endColumn" : 14"#))
    }

    @Test func samplesAreListedInReadingOrder() throws {
        let book = try ScratchFolder([
            "b.md": "```Java\nint a;\n```\n", "a.md": "x\n\n```swift\nlet a = [1)\n```\n",
        ])
        let result = book.run("samples --format json")
        let samples = try #require(result.json()["samples"] as? [[String: Any]])
        #expect(result.status == .success)
        #expect(
            samples.map { "\($0["file"]!):\($0["line"]!) \($0["language"]!) \($0["code"]!)" } == [
                "a.md:3 swift let a = [1)\n", "b.md:1 java int a;\n",
            ])
    }

    @Test func aBaselineSurvivesMovedLinesAndFailsOnlyWhatIsNew() throws {
        let broken = "```swift\nlet a = [1)\n```\n\n"
        let book = try ScratchFolder(["a.md": broken])
        #expect(book.run("check --baseline known.json --write-baseline").status == .success)
        try book.write("a.md", "# New\n\nWords.\n\n" + broken)
        #expect(book.run("check --baseline known.json --strict").status == .success)
        try book.write("a.md", broken + "Words.\n\n" + broken)
        #expect(
            book.run("check --baseline known.json").errors.contains("1 error, 1 in the baseline"))
    }

    @Test func testingKeepsTheBaselineOfChecking() throws {
        let book = try ScratchFolder(["a.md": "[x](gone.md)"])
        book.run("check --write-baseline")
        book.run("test --write-baseline")
        #expect(book.run("check --baseline patternbook-baseline.json --strict").status == .success)
        #expect(try book.run("check nowhere --format json").json()["failure"] != nil)
    }

    @Test func aVersion1BaselineIsReadAndNoOtherFileIsReplaced() throws {
        let known =
            #"{"version": 1, "findings": [{"file": "a.md", "rule": "link-broken", "text": "[x](gone.md)"}]}"#
        let book = try ScratchFolder(["a.md": "[x](gone.md)", "known.json": known])
        #expect(book.run("check --baseline known.json --strict").status == .success)
        #expect(book.run("check --baseline a.md --write-baseline").status == .couldNotRun)
        #expect(try book.read("a.md") == "[x](gone.md)")
    }
}
