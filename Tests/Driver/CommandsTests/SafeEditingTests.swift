import BookBuilder
import Commands
import Foundation
import Host
import TestSupport
import Testing

struct SafeEditingTests {
    @Test(arguments: ["a.md", "part.md"])
    func aFileThatWasSavedMeanwhileIsNotFixed(saved: String) throws {
        let folder = try ScratchFolder([
            "a.md": "##A\n\n{{#include part.md}}\n", "part.md": "##P\n", "b.md": "##B\n",
        ])
        var workspace = Workspace(path: folder.path, named: "", options: BuildOptions())
        let book = try workspace.checkedBook()
        try folder.write(saved, "New words\n")
        let outcome = try SourceEditor().apply(book.report.findings, in: book)
        #expect(outcome.changed == [saved] && outcome.fixed.count == 2)
        #expect(try folder.read(saved) == "New words\n" && folder.read("b.md") == "## B\n")
    }

    @Test(.enabled(if: !Subprocess.find("python3").isEmpty))
    func updateStopsAtAChapterThatWasSavedWhileItRan() throws {
        let book = try ScratchFolder()
        let sample = "open('\(book.path)/a.md', 'w').write('New words')\nprint(1)"
        try book.write("a.md", "```python run\n\(sample)\n```\n\n```output\nold\n```\n")
        let result = book.run("test --update --quiet")
        #expect(
            result.status == .couldNotRun
                && result.errors.contains("'a.md' changed while the command ran"))
        #expect(try book.read("a.md") == "New words")
    }

    @Test func aFileWithTwoNamesIsFixedOnce() throws {
        let book = try ScratchFolder(["a.md": "##A\n"])
        try FileManager.default.linkItem(atPath: book.path + "/a.md", toPath: book.path + "/b.md")
        #expect(book.run("check --fix --strict").status == .success)
        #expect(try book.read("a.md") == "## A\n" && book.read("b.md") == "## A\n")
    }

    /// A limit on the size of files stands in for a full disk. It is 512 or 1,024 bytes, depending
    /// on the shell.
    @Test func aHardLinkedFileThatCannotGrowStaysAsItWas() throws {
        let text = String(repeating: "##A\n", count: 250)
        let book = try ScratchFolder(["a.md": text])
        let outcome = try ProcessTests().shell(
            #"ln a.md twin; trap '' XFSZ; ulimit -f 1; exec "$0" check --fix --no-cache"#, in: book)
        #expect(outcome.ending == .exited(2))
        #expect(try book.read("a.md") == text)
    }
}
