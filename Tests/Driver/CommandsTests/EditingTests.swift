import Commands
import Foundation
import TestSupport
import Testing

struct EditingTests {
    @Test(arguments: ["\n", "\r\n"])
    func fixChangesOnlyTheFaultyBytesAndOnlyOnce(lineEnd: String) throws {
        func saved(_ text: String) -> String { "\u{FEFF}" + text.replacing("\n", with: lineEnd) }
        let before =
            "##Façade  \n\n“Prose”\n\n> ```swift\n> let a = “é”\n> for x in xs {\n> ```\n>\n> ```swift\n> }\n> ```"
        let after =
            "## Façade  \n\n“Prose”\n\n> ```swift\n> let a = \"é\"\n> for x in xs {\n> }\n> ```"
        let book = try ScratchFolder(["a.md": saved(before)])
        let first = book.run("check --fix --strict")
        #expect(first.status == .success && first.errors.contains("a.md:1: fixed:"))
        #expect(try book.read("a.md") == saved(after))
        #expect(book.run("check --fix").errors.contains("fixed 0 findings"))
    }

    @Test func fixLeavesARuleThatIsOff() throws {
        let book = try ScratchFolder(["a.md": "##A\n", "book.yml": "rules: {heading-space: off}"])
        book.run("check --fix")
        #expect(try book.read("a.md") == "##A\n")
    }

    @Test func updateRewritesOutputFencesAndTheNextRunIsCached() throws {
        let chapter =
            "##A\r\n\r\n```swift run\r\nprint(1)\r\nprint(2)\r\n```\r\n\r\n```output\r\nold\r\n```\r\n"
        let book = try ScratchFolder(["a.md": chapter])
        #expect(book.run("test --update").status == .success)
        #expect(try book.read("a.md") == chapter.replacing("old", with: "1\r\n2"))
        #expect(
            try (book.run("test --format json").json()["summary"] as? [String: Int])?["cached"] == 1
        )
        #expect(book.run("test --filter nothing").status == .couldNotRun)
    }

    @Test func initMakesACleanBookAndOverwritesNothing() throws {
        let folder = try ScratchFolder(["new/.gitignore": "mine", "new/README.md": "A repository"])
        #expect(folder.run("init new").status == .success)
        #expect(folder.has("new/.github/workflows/pages.yml"))
        #expect(try folder.read("new/.gitignore") == "mine")
        #expect(folder.run("build new --strict").errors.hasSuffix("no findings.\n"))
    }

    @Test func noOutputReplacesAnotherKindOrTheAuthorsPage() throws {
        let book = try ScratchFolder(["a.md": "```swift run\nprint(1)\n```\n", "demo.html": "mine"])
        book.run("build")
        #expect(book.run("samples --extract site").status == .couldNotRun)
        #expect(book.run("export html --output demo.html").status == .couldNotRun)
        #expect(try book.has("site/a.html") && book.read("demo.html") == "mine")
        for _ in 1...2 { #expect(book.run("export html").status == .success) }
    }

    @Test(arguments: [[:], ["book.yml": "titel: A"]])
    func initDoesNotHideABookThatIsAlreadyThere(settings: [String: String]) throws {
        let book = try ScratchFolder(settings.merging(["state.md": "# State\n"]) { $1 })
        book.run("init")
        #expect(book.has("book.yml") && !book.has("content"))
    }
}
