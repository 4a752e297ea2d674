import BookBuilder
import TestSupport
import Testing

struct UnreadChapterTests {
    @Test func eachFormatIsNamedOnceWithItsFiles() throws {
        let book = try ScratchFolder([
            "README.md": "[State](b.rst)", "a.rst": "", "b.rst": "", "c.asciidoc": "",
        ])
        let report = try book.build()
        #expect(report.places == ["a.rst:1 chapter-unread", "c.asciidoc:1 chapter-unread"])
        #expect(report.findings[0].diagnostic.message.contains(/^reStructuredText.*'b.rst'$/))
    }

    @Test func aFileWithAnotherPurposeIsNoChapter() throws {
        let book = try ScratchFolder([
            "book.yml": "exclude: [old]", ".gitignore": "out",
            "a.md": "[n](n.ipynb)\n\n```text\n{{#include i.rst}}\n```\n",
            "n.ipynb": "", "i.rst": "x", "CHANGELOG.rst": "", "old/a.rst": "", "out/a.adoc": "",
        ])
        #expect(try book.build().places == [])
    }

    @Test func aBookWithoutMarkdownSaysWhatItHasInstead() throws {
        let book = try ScratchFolder(["a.adoc": ""])
        #expect(
            #expect(throws: BookError.self) { try book.build() }?.findings.map(\.span.file) == [
                "a.adoc"
            ])
    }
}
