import BookBuilder
import TestSupport
import Testing

struct LinkTests {
    static let files =
        ScratchFolder.bareTemplate + [
            "content/2015-09-26-state.md": "# State\n\n## Pros & Cons\n",
            "content/guide/README.md": "# Guide\n",
            "content/old.md": "---\npermalink: /blog/first/\n---\nx",
            "content/draft.md": "---\ndraft: true\n---\n",
            "content/x/same.md": "x", "content/y/same.md": "x", "content/img/a b.png": "png",
            "content/Assets/tree@2x.png": "png", "Code/A.swift": "let a = 1\n",
            "static/logo.svg": "<svg/>",
            ".git/config": "secret",
        ]

    @Test(arguments: [
        ("[x](../2015-09-26-state.md#pros--cons)", "../2015-09-26-state.html#pros--cons"),
        ("[x](../2015-09-26-state.html#Pros--Cons)", "../2015-09-26-state.html#pros--cons"),
        ("[x](/state#user-content-pros--cons)", "../2015-09-26-state.html#pros--cons"),
        ("[x](/state#readme)", "../2015-09-26-state.html"),
        ("[x](/state/)", "../2015-09-26-state.html"),
        ("[x](/2015/09/26/state.html)", "../2015-09-26-state.html"),
        ("<doc:state#Pros-Cons>", "../2015-09-26-state.html#pros--cons"),
        ("[x](/blog/first/)", "../old.html"),
        ("[x](.)", "index.html"),
        ("[x](index.md)", "index.html"),
        ("[x](/)", "../index.html"),
        ("[x](/pb/contents.html)", "../pb/contents.html"),
        ("[x](../../Code/A.swift#L1)", "../pb/files/Code/A.swift#L1"),
        ("![x](../img/a%20b.png?raw=true)", "../img/a%20b.png?raw=true"),
        ("![x](tree)", "../Assets/tree@2x.png"),
        ("![x](/logo.svg)", "../logo.svg"),
        ("[x](mailto:a@example.org)", "mailto:a@example.org"),
    ])
    func everyFormLeadsToAFile(markdown: String, url: String) throws {
        let book = try ScratchFolder(Self.files + ["content/guide/a.md": markdown])
        #expect(try book.build().places == [])
        #expect(try book.links(in: "guide/a.html").map { $0.replacing("%40", with: "@") } == [url])
    }

    @Test(arguments: [
        ("[x](draft.md)", "is a draft"), ("[x](/same)", "could be"),
        ("[x](img)", "without a README"),
        ("[x](../.git/config)", "inside .git"), ("[x](../../elsewhere.txt)", "outside"),
        ("<doc:Gone>", "no chapter"),
        ("[x](a%00b)", "does not exist"),
    ])
    func aBrokenLinkSaysWhy(markdown: String, reason: String) throws {
        let book = try ScratchFolder(Self.files + ["content/a.md": markdown])
        let report = try book.build()
        #expect(report.places == ["content/a.md:1 link-broken"])
        #expect(report.findings.first?.diagnostic.message.contains(reason) == true)
        #expect(try book.links(in: "a.html") == [])
    }

    @Test func symbolicLinksStayInsideTheRepository() throws {
        let outside = try ScratchFolder(["key.png": "secret", "b.md": "secret"])
        let book = try ScratchFolder(["a.md": "![x](key.png)"])
        try book.link("key.png", to: outside.path + "/key.png")
        try book.link("b.md", to: outside.path + "/b.md")
        try book.link("loop", to: ".")
        #expect(try book.build().places == ["a.md:1 image-missing", "b.md:1 include"])
        #expect(!book.has("site/key.png") && !book.has("site/b.html") && !book.has("site/loop"))
    }

    @Test func redirectsAreWrittenAndChecked() throws {
        let settings =
            "redirects:\n  /old/: a.md#intent\n  gone.html: b.md\n  a.html: https://example.org\n"
        let book = try ScratchFolder(["book.yml": settings, "a.md": "## Intent\n"])
        #expect(try book.build().places == ["book.yml:3 link-broken", "book.yml:4 output-clash"])
        #expect(try book.read("site/old/index.html").contains("../a.html#intent"))
    }

    @Test func aSectionMayMoveApartFromItsPage() throws {
        let settings = "redirects:\n  old.html#costs: b.md\n  old.html: a.md\n"
        let book = try ScratchFolder(["book.yml": settings, "a.md": "[x](old.html)", "b.md": "x"])
        #expect(try book.build().places == [])
        let page = try book.read("site/old.html")
        #expect(
            page.contains(#"name="pb-moved#costs" content="b.html""#) && page.contains("url=a.html")
        )
    }

    @Test func includedTextMayLinkFromItsOwnFolder() throws {
        let files = [
            "a.md": "{{#include sub/part.md}}", "sub/part.md": "[q](q.md) [d](/demo/)",
            "sub/q.md": "x",
            "static/demo/index.html": "",
        ]
        let book = try ScratchFolder(files + ScratchFolder.bareTemplate)
        #expect(try book.build().places == [])
        #expect(try book.links(in: "a.html") == ["sub/q.html", "demo/index.html"])
    }

    @Test func aFindingInIncludedCodeSaysWhereItWasIncluded() throws {
        let book = try ScratchFolder([
            "a.md": "x\n\n```swift\n{{#include A.swift}}\n```\n", "A.swift": "\nlet a = [1)\n",
        ])
        let report = try book.build()
        #expect(report.places == ["A.swift:2 sample-syntax"])
        #expect(report.findings.first?.diagnostic.notes.last?.span?.start.line == 4)
    }
}
