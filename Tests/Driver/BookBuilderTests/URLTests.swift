import BookBuilder
import Foundation
import Host
import TestSupport
import Testing

struct URLTests {
    @Test(arguments: ["pb/contents.md", "llms.txt/a.md"])
    func aChapterInAGeneratedFilesPlaceIsAWarning(file: String) throws {
        let report = try ScratchFolder([file: "x"]).build()
        #expect(report.places == [file + ":1 output-clash"] && report.count(of: .error) == 0)
    }

    @Test func aHomePageA404PageAndAStaticFileAreMeantToWin() throws {
        let book = try ScratchFolder([
            "README.md": "x", "404.md": "x", "static/llms.txt": "x", "static/pb/site.css": "",
        ])
        #expect(try book.build { $0.baseURL = "https://example.org" }.places == [])
    }

    @Test func aChapterThatLosesAClashIsNotCountedAsBuilt() throws {
        let sample = "```swift\nlet a = 1\n```\n"
        let report = try ScratchFolder([
            "a.md": sample, "a.markdown": sample, "b.md": "x", "site/b.html": "",
        ]).build()
        #expect(report.chapterCount == 1 && report.sampleCount == 1)
    }

    #if os(Linux)
        @Test(arguments: [
            ["A.md", "a.md"], ["a.md", "static/A.HTML"], ["static/É.png", "static/é.png"],
            ["PB/Contents.md"],
        ])
        func urlsThatDifferOnlyInCaseAreAWarning(files: [String]) throws {
            let book = try ScratchFolder(["z.md": "x"])
            for file in files { try book.write(file, "x") }
            let report = try book.build()
            #expect(
                report.findings.map(\.diagnostic.rule) == [.outputClash]
                    && report.count(of: .error) == 0)
        }

        @Test(arguments: [("\u{E9}", "e\u{301}"), ("e\u{301}", "\u{E9}")])
        func aNameInAnotherUnicodeFormLeavesNothingBehind(before: String, after: String) throws {
            let book = try ScratchFolder()
            for name in [before, after] {
                try? book.remove("content")
                try Disk.write(Array("x".utf8), to: book.path + "/content/\(name)/\(name).md")
                #expect(try book.build().places == [])
            }
            #expect(Disk.kind(of: book.path + "/site/\(after)/\(after).html") == .file)
            #expect(Disk.kind(of: book.path + "/site/\(before)") == nil)
        }
    #endif

    @Test func anOutputThatIsASymbolicLinkIsWrittenThroughWithoutAWord() throws {
        let (book, elsewhere) = (try ScratchFolder(["a.md": "x"]), try ScratchFolder())
        try book.link("site", to: elsewhere.path + "/www")
        #expect(
            try #require(throws: BookError.self) { try book.build() }.message.contains(
                "symbolic link"))
        try elsewhere.write("www/CNAME", "")
        #expect(try book.build().places == [])
        #expect(elsewhere.has("www/a.html"))
    }

    @Test func aLinkedFileWithAHiddenNameIsAlsoPublishedInTheOpen() throws {
        let book = try ScratchFolder(
            ScratchFolder.bareTemplate + [
                "content/a.md": "![](.gitbook/a.png) ![](../.github/b.png)",
                "content/.gitbook/a.png": "a",
                ".github/b.png": "b",
            ])
        #expect(try book.build().places == [])
        let links = try book.links(in: "a.html")
        #expect(links == ["pb/files/dot-gitbook/a.png", "pb/files/dot-github/b.png"])
        #expect(
            (links + [".gitbook/a.png", "pb/files/.github/b.png"]).allSatisfy {
                book.has("site/" + $0)
            })
    }

    @Test func anOwn404PageWorksAtAnyDepth() throws {
        let book = try ScratchFolder([
            "404.md": "## Lost\n\n[A](a.md) [up](#lost) ![](a.png)", "a.md": "x", "a.png": "",
        ])
        try book.build { $0.baseURL = "https://example.org/book/" }
        let links = try book.links(in: "404.html")
        #expect(
            Set(links).isSuperset(of: ["/book/pb/site.css", "/book/a.html", "/book/a.png", "#lost"])
        )
        #expect(
            links.allSatisfy { link in ["/book/", "#", "https:"].contains(where: link.hasPrefix) })
    }

    @Test func aNearMissIsFoundAmongAnyNumberOfHeadings() throws {
        let headings = (1...400).map { "## Step \($0 * 37) of the tour\n" }.joined()
        let book = try ScratchFolder([
            "a.md": headings + "[a](#setp-14430-of-the-tour) [b](#step-14430-of-the-tuor)"
        ])
        let advice = try book.build().findings.map(\.diagnostic.fix?.message)
        #expect(advice == Array(repeating: "did you mean '#step-14430-of-the-tour'?", count: 2))
    }

    @Test(arguments: [
        ("[x](b.mdx)", "b.html"), ("[x](./b)", "b.html"), ("[x](@site/guide/c.md)", "guide/c.html"),
        ("![](/logo.png)", "public/logo.png"), ("<doc:Own-Heading>", "#own-heading"),
        ("<doc:Getting-Started>", "Getting%20Started.html"), ("[x](ref:guide/c)", "guide/c.html"),
        ("[x](ref:c.md)", "guide/c.html"), ("[x](ref:/guide)", "guide/_index.html"),
        ("[x](/2015/old.html)", "post.html"),
    ])
    func otherToolsLinksLeadWhereTheyDid(link: String, url: String) throws {
        let book = try ScratchFolder(
            ScratchFolder.bareTemplate + [
                "a.md": "## Own Heading\n\n" + link, "a.mdx": "", "_part.mdx": "", "b.mdx": "",
                "guide/c.md": "",
                "guide/_index.md": "", "public/logo.png": "", "Getting Started.md": "",
                "post.md": "---\npermalink: /2015/old.html\n---\n",
            ])
        #expect(try book.build().places == [])
        #expect(try book.links(in: "a.html").last == url)
        #expect(!book.has("site/_part.html"))
    }
}
