import Commands
import Host
import TestSupport
import Testing

/// Commands that are given one file of a book.
struct OneFileTests {
    static let broken = "```swift\nlet a = [1)\n```\n"
    static let settings =
        "rules: {link-anchor: error}\nexclude: [x.md]\ntranslations: {de: de}\nredirects: {o: gone.md}"

    /// Each finding as `file:line rule`.
    func places(_ command: String, in book: ScratchFolder, from folder: String = "") throws
        -> [String]
    {
        let findings =
            try book.run(command + " --format json", in: folder).json()["diagnostics"]
            as? [[String: Any]]
        return try #require(findings).map {
            "\($0["file"] ?? ""):\($0["line"] ?? "") \($0["rule"] ?? "")"
        }
    }

    @Test(arguments: [
        "content/g/a.md", "content/_drafts/a.md", "content/x.md", "content/.h/a.md", "README.md",
        "de/n.md",
    ])
    func itIsCheckedAsPartOfItsBook(file: String) throws {
        let book = try ScratchFolder([
            "book.yml": Self.settings, "content/README.md": Self.broken,
            "de/README.md": Self.broken,
            file: "[x](/README.md#gone)\n\n" + Self.broken,
        ])
        #expect(
            try places("check " + file, in: book) == [
                "\(file):1 link-anchor", "\(file):4 sample-syntax",
            ])
        #expect(
            book.run("check " + file).errors.hasSuffix(
                "Checked 1 chapter with 1 sample: 2 errors.\n"))
    }

    @Test(arguments: ["- [A](a.md)\n- [B](b.md)\n", "- [B](b.md)\n"])
    func aDraftIsCheckedWhetherItIsListedOrNot(list: String) throws {
        let book = try ScratchFolder([
            "src/SUMMARY.md": list, "src/b.md": Self.broken,
            "src/a.md": "---\ndraft: true\n---\n[b](b.md#x)",
        ])
        #expect(try places("check a.md", in: book, from: "src") == ["a.md:4 link-anchor"])
    }

    @Test func onlyItsOwnPartOfAnIncludedFileIsReported() throws {
        let book = try ScratchFolder([
            "book.yml": "", "a.md": "```swift\n{{#include C.swift:1:1}}\n```\n",
            "b.md": "```swift\n{{#include C.swift:2:2}}\n```\n",
            "C.swift": "let a = [1)\nlet b = [2)\n",
        ])
        #expect(try places("check a.md", in: book) == ["C.swift:1 sample-syntax"])
    }

    @Test func aPartIsCheckedWhereItIsIncluded() throws {
        let book = try ScratchFolder([
            "book.yml": "", "a.md": "## Top\n\n{{#include p/part.md}}\n\n[x](gone.md)\n",
            "p/part.md": "[t](#top)\n\n" + Self.broken,
        ])
        #expect(try places("check p/part.md", in: book) == ["p/part.md:4 sample-syntax"])
    }

    @Test func noBookReachesIntoAnotherRepository() throws {
        let book = try ScratchFolder([
            "book.yml": "rules: {sample-syntax: off}", "r/.git/HEAD": "", "r/a.md": Self.broken,
        ])
        #expect(try places("check r/a.md", in: book) == ["r/a.md:2 sample-syntax"])
        #expect(!book.has("r/.patternbook") && !book.has(".patternbook"))
    }

    @Test func fixAndSamplesKeepToTheFile() throws {
        let book = try ScratchFolder([
            "content/a.md": "##A\n\n```c\nx\n```\n", "content/b.md": "##B\n\n```c\ny\n```\n",
        ])
        book.run("check --fix content/a.md")
        #expect(
            try book.read("content/a.md").hasPrefix("## A")
                && book.read("content/b.md").hasPrefix("##B"))
        #expect(book.run("samples content/b.md").output.split(separator: "\n").count == 1)
    }

    @Test func aSiteOrAnExportOfItLeavesTheBooksAlone() throws {
        let book = try ScratchFolder([
            "book.yml": "authors: Ada\nexclude: [/g/k.txt]\nredirects: {o.html: b.md}",
            "content/b.md": "# B\n",
            "content/g/a.md": "[b](../b.md) [k](k.txt)", "content/g/k.txt": "",
        ])
        book.run("build")
        let site = try book.snapshot(of: "site")
        #expect(try places("build content/g/a.md", in: book) == ["content/g/a.md:1 link-private"])
        #expect(book.has("content/g/site/a.html") && !book.has("content/g/site/pb/files"))
        #expect(try book.snapshot(of: "site") == site)
        book.run("export html content/g/a.md")
        #expect(try book.read("content/g/book.html").contains("Ada") && !book.has("book.html"))
    }

    @Test func itsBaselineKeepsTheOtherChapters() throws {
        let book = try ScratchFolder([
            "book.yml": "", "a.md": Self.broken, "b.md": Self.broken + "\nx\n\n" + Self.broken,
        ])
        book.run("check --write-baseline")
        try book.write("a.md", "# A\n")
        book.run("check a.md --write-baseline")
        let baseline = try book.read("patternbook-baseline.json")
        #expect(!baseline.contains("a.md") && baseline.ranges(of: "b.md").count == 2)
    }

    @Test(.enabled(if: !Subprocess.find("python3").isEmpty))
    func aPartialTestKeepsTheBaselineOfWhatItDidNotRun() throws {
        func wrong(_ name: String) -> String {
            "```python run name=\(name)\nprint(1)\n```\n\n```output\n\(name)\n```\n\n"
        }
        let book = try ScratchFolder([
            "book.yml": "checked-languages: [python]", "a.md": wrong("one") + wrong("two"),
            "b.md": wrong("six"),
        ])
        func entries(after options: String) throws -> Int {
            book.run("test --write-baseline " + options)
            return try book.read("patternbook-baseline.json").ranges(of: "sample-output").count
        }
        #expect(try ["", "--filter one", "--filter a.md", "b.md"].map(entries) == [3, 3, 3, 3])
        #expect(book.run("test b.md").errors.contains("0 passed, 1 failed"))
        try book.write("a.md", wrong("one"))
        #expect(try entries(after: "--filter a.md") == 2)
    }
}
