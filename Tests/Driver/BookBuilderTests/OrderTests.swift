import BookBuilder
import TestSupport
import Testing

struct OrderTests {
    @Test func foldersGoByReadmeThenOrderThenNaturalName() throws {
        let book = try ScratchFolder([
            "10-ten.md": "x", "2-two.md": "x", "README.md": "x", "z.md": "---\nweight: 1\n---\nx",
            "Part/b.md": "x",
            "Part/index.md": "x", "Part/A.md": "x", ".hidden/a.md": "x", "node_modules/a.md": "x",
        ])
        #expect(try book.build().places == [])
        #expect(
            try book.readingOrder() == [
                "index.html", "z.html", "2-two.html", "10-ten.html", "Part/index.html",
                "Part/A.html", "Part/b.html",
            ])
    }

    @Test func aSummaryDecidesOrderAndReportsWhatItGetsWrong() throws {
        let book = try ScratchFolder([
            "src/SUMMARY.md":
                "- [B](b%20b.md)\n- [Gone](gone.md)\n  - [A](./a.md)\n- [Again](a.md)\n- [Part](a.md#x)\n",
            "src/a.md": "x", "src/b b.md": "x", "src/README.md": "x",
            "src/stray.md": "```swift\n)\n```\n",
            "src/draft.md": "---\ndraft: true\n---\n",
        ])
        #expect(
            try book.build().places == [
                "src/SUMMARY.md:2 summary", "src/SUMMARY.md:4 summary",
                "src/stray.md:1 chapter-unlisted",
            ])
        #expect(try book.readingOrder() == ["index.html", "b%20b.html", "a.html"])
    }

    @Test func aSectionMayBeListedBeforeItsChapter() throws {
        #expect(
            try ScratchFolder(["SUMMARY.md": "- [One](a.md#one)\n- [A](a.md)\n", "a.md": "x"])
                .build().places == [])
    }

    @Test func namesThatDifferOnlyInUnicodeFormDoNotCrashAPreview() throws {
        let book = try ScratchFolder(["caf\u{E9}.md": "one"])
        try book.write("cafe\u{301}.md", "two")
        try book.preview()
        #expect(try book.readingOrder().count == 1)
    }

    @Test func whatCannotBeFollowedIsNamed() throws {
        let outside = try ScratchFolder()
        let book = try ScratchFolder(["a.md": "x"])
        try book.link("b.md", to: "gone.md")
        try book.link("part", to: outside.path)
        #expect(try book.build().findings.map(\.severity) == [.error, .warning])
        try book.link("templates", to: outside.path)
        #expect(throws: BookError.self) { try book.build() }
    }

    @Test func topicsListsNestAndTheirRootIsTheHomePage() throws {
        let book = try ScratchFolder([
            "Root.md": "# Root\n\n## Topics\n\n### Group\n\n- <doc:Z>\n- <doc:A>\n",
            "x/A.md": "# A\n",
            "x/M.md": "# M\n",
            "y/Z.md": "# Z\n\n## Topics\n\n- <doc:M>\n- <doc:A>\n",
        ])
        #expect(try book.build().places == [])
        #expect(try book.readingOrder() == ["index.html", "y/Z.html", "x/M.html", "x/A.html"])
    }

    @Test func draftsAndIncludedFilesAreLeftOut() throws {
        let book = try ScratchFolder([
            "a.md": "{{#include part.md}}\n", "part.md": "Words\n",
            "b.md": "---\ndraft: true\n---\nx",
            "_drafts/c.md": "x",
        ])
        try book.build()
        #expect(try book.readingOrder() == ["a.html"])
        try book.build { $0.includesDrafts = true }
        #expect(try book.readingOrder() == ["_drafts/c.html", "a.html", "b.html"])
    }

    @Test func chaptersThatOnlyIncludeEachOtherAreReported() throws {
        let book = try ScratchFolder(["a.md": "{{#include b.md}}\n", "b.md": "{{#include a.md}}\n"])
        #expect(try book.build().places.contains { $0.hasSuffix(" include") })
    }

    @Test(arguments: [
        ("2015-9-26-state-of-mind", "State of mind"), ("02_object_pool", "Object pool"),
        ("1984", "1984"),
    ])
    func aFilesNameIsItsLastResortTitle(name: String, title: String) throws {
        let book = try ScratchFolder([name + ".md": "x"] + ScratchFolder.bareTemplate)
        try book.build()
        #expect(try book.read("site/\(name).html").hasPrefix(title + "|"))
    }

    @Test func anOpeningHeadingThatRepeatsTheLabelIsShownOnce() throws {
        let book = try ScratchFolder(
            ["SUMMARY.md": "- [Pools](a.md)", "a.md": "## Pools\n"] + ScratchFolder.bareTemplate)
        try book.build()
        #expect(try book.read("site/a.html") == "Pools|")
    }

    @Test func twoChaptersCannotShareAURL() throws {
        let book = try ScratchFolder(["a.markdown": "x", "a.md": "y"])
        #expect(try book.build().places == ["a.md:1 output-clash"])
    }

    @Test func aPageOfALargeBookHoldsOnlyItsNeighbourhood() throws {
        let book = try ScratchFolder(
            Dictionary(uniqueKeysWithValues: (1...150).map { ("c\($0).md", "x") }))
        try book.build()
        let page = try book.read("site/c75.html")
        #expect(page.contains("c73.html") && !page.contains("c150.html"))
        #expect(try book.read("site/pb/contents.html").contains("c150.html"))
    }

    @Test func aBookOfDraftsCannotBeBuilt() throws {
        let book = try ScratchFolder(["a.md": "---\ndraft: true\n---\n"])
        #expect(throws: BookError.self) { try book.build() }
        #expect(!book.has("site"))
    }

    @Test func docusaurusKeysGiveAPlaceAndALabel() throws {
        let book = try ScratchFolder([
            "a.md": "---\nsidebar_position: 2\nsidebar_label: Short\n---\n# Long",
            "b.md": "---\nsidebar_position: 1\n---\n",
        ])
        try book.build()
        #expect(try book.readingOrder() == ["b.html", "a.html"])
        #expect(try book.read("site/pb/contents.html").contains("</b> Short</a>"))
        #expect(try book.read("site/a.html").contains("<title>Long"))
    }
}
