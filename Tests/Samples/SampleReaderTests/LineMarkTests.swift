import BookModel
import SampleReader
import SampleTestSupport
import Testing

struct LineMarkTests {
    private func read(_ code: String, _ info: String = "swift") -> CheckedChapter {
        CheckedChapter(CheckedChapter.fence(code, info))
    }

    @Test func docusaurusCommentsMarkTheLinesAfterThem() {
        let chapter = read(
            "// highlight-next-line\na()\nb()\n  /* highlight-start */\nc()\nd()\n// highlight-end\ne()"
        )
        #expect(chapter.samples[0].code.text == "a()\nb()\nc()\nd()\ne()\n")
        #expect(chapter.samples[0].attributes.markedLines == [1...1, 3...4])
        #expect(chapter.findings == [])
    }

    @Test func vitePressCommentsMarkTheirOwnLines() {
        let sample = read(
            "a() // [!code --]\nb() // why [!code ++]\n// [!code highlight:9]\nc()\nd()"
        ).samples[0]
        #expect(sample.code.text == "a()\nb() // why\nc()\nd()\n")
        #expect(
            sample.attributes.deletedLines == [1...1] && sample.attributes.insertedLines == [2...2])
        #expect(sample.attributes.markedLines == [3...4])
    }

    @Test func marksCountOnlyTheLinesThatShow() {
        let sample = read("// highlight-start\n# a()\nb()\n// highlight-end", "swift {1}").samples[
            0]
        #expect(sample.hiddenLines == [0])
        #expect(sample.attributes.markedLines == [1...1, 1...1])
    }

    @Test(arguments: [
        ("a(\"// [!code ++]\")", "swift"), ("run --highlight-line", "sh"),
        ("// the highlight-start", "swift"),
        ("// highlight-next-line", "markdown"),
    ])
    func whatOnlyLooksLikeAMarkStays(code: String, language: String) {
        #expect(read(code, language).samples[0].code.text == code + "\n")
    }

    @Test func aStartWithoutAnEndIsReported() {
        let chapter = read("a()\n// highlight-start\nb()")
        #expect(chapter.samples[0].attributes.markedLines == [2...2])
        #expect(chapter.findings.count == 1)
    }

    @Test(arguments: [
        ("swift:line-numbers", 1), ("swift:line-numbers=7 {1}", 7), ("swift{1}:line-numbers=7", 7),
        ("{ .swift .copy .annotate linenums=\"1\" }", 1),
    ])
    func otherToolsAskForLineNumbers(info: String, first: Int) {
        let chapter = read("a()", info)
        #expect(
            chapter.samples[0].language == "swift" && chapter.samples[0].attributes.showsLineNumbers
        )
        #expect(chapter.samples[0].attributes.firstLineNumber == first)
        #expect(chapter.findings == [])
    }
}
