import BookBuilder
import TestSupport
import Testing

/// The settings with which a site keeps what another generator published.
struct SiteSettingTests {
    @Test func aLinkMayNameTheFileOrThePublishedURL() throws {
        let book = try ScratchFolder(
            ScratchFolder.bareTemplate + [
                "book.yml":
                    "content: docs\naddresses: folders\nbase-url: https://example.org/book/",
                "docs/g/a.md":
                    "[1](b.md#x) [2](../b/#x) [3](/book/g/b/) [4](/g/b) ![](../p.png) <img src=../../p.png>",
                "docs/g/b.md": "## X\n", "docs/b.md": "# Another\n", "docs/p.png": "",
            ])
        #expect(try book.build().places == [])
        #expect(
            try book.links(in: "g/a/index.html") == [
                "../b/index.html#x", "../b/index.html#x", "../b/index.html", "../b/index.html",
                "../../p.png",
                "../../p.png",
            ])
        #expect(
            try book.read("site/sitemap.xml").contains("<loc>https://example.org/book/g/a/</loc>"))
    }

    @Test func whatIsExcludedIsNotPublishedEvenThroughALink() throws {
        let book = try ScratchFolder([
            "book.yml": "exclude: [notes]\nfiles: all", "a.md": "[n](notes/n.md)", "notes/n.md": "",
            "notes/n.pdf": "",
            "paper.pdf": "",
        ])
        #expect(try book.build().places == ["a.md:1 link-broken"])
        #expect(book.has("site/paper.pdf") && !book.has("site/notes") && !book.has("site/book.yml"))
    }

    @Test func anUnlistedPageIsPublishedOutsideTheOrder() throws {
        let book = try ScratchFolder([
            "book.yml": "contents: nav.md\nunlisted: publish", "a.md": "# A\n", "b.md": "# B\n",
            "nav.md":
                "- [Short](a.md)\n- [Forum](https://example.org/f)\n- [Bad](javascript:go())\n",
        ])
        #expect(try book.build().places == [])
        let page = try book.read("site/a.html")
        #expect(page.contains("Short</a>") && page.contains(#"href="https://example.org/f">Forum"#))
        #expect(
            !page.contains("b.html") && !page.contains("javascript:") && book.has("site/b.html"))
    }

    @Test func aStarRedirectsEveryPageOfAFolder() throws {
        let book = try ScratchFolder([
            "book.yml": "redirects: {en/*: '*'}", "a #1.md": "# A\n", "g/b.md": "# B\n",
        ])
        #expect(try book.build().places == [])
        #expect(
            try book.read("site/en/g/b.html").contains("../../g/b.html")
                && book.has("site/en/a #1.html"))
    }

    @Test func aSnippetIsLookedForInTheFoldersThatAreNamed() throws {
        let book = try ScratchFolder([
            "book.yml": "snippet-folders: kit", "a.md": "--8<-- \"s.txt\"\n", "kit/s.txt": "Hi",
        ])
        #expect(try book.build().places == [])
        #expect(try book.read("site/a.html").contains("<p>Hi</p>"))
    }

    @Test(arguments: [
        "content: gone", "contents: gone.md", "translations: {de: gone}", "translations: {en: de}",
        "translations: {de: .}", "translations: {de: de, fr: de}",
    ])
    func aPathThatCannotBeUsedStopsTheBuild(settings: String) throws {
        let book = try ScratchFolder(["book.yml": settings, "a.md": "# A\n", "de/a.md": "# A\n"])
        #expect(
            #expect(throws: BookError.self) { try book.build() }?.findings.map(\.span.file) == [
                "book.yml"
            ])
    }

    @Test func theVersionSwitcherKeepsThePage() throws {
        let book = try ScratchFolder([
            "book.yml":
                "addresses: folders\nversions: {2.0: ., 1.0: ../1.0, old: 'https://example.org/old/'}",
            "a.md": "# A\n",
        ])
        try book.build()
        let page = try book.read("site/a/index.html")
        #expect(
            page.contains(#"href="../../1.0/a/index.html">1.0"#)
                && page.contains("https://example.org/old/a/\""))
        #expect(page.contains(#"aria-current="true">2.0"#))
    }
}
