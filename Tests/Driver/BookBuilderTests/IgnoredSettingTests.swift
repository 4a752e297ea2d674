import BookBuilder
import TestSupport
import Testing

struct IgnoredSettingTests {
    private static func chapter(_ matter: String) -> String { "---\n\(matter)\n---\nx\n" }

    @Test(arguments: [
        "cover: https://example.org/c.png", "cover: a.md", "edit-url: https://example.org/{file}",
        "rules: {settings: off}", "sections: [Intent]",
    ])
    func inBookSettings(line: String) throws {
        let report = try ScratchFolder(["book.yml": line, "a.md": "x"]).build()
        #expect(report.places == ["book.yml:1 setting-ignored"] && report.count(of: .error) == 0)
    }

    @Test(arguments: [
        "raw-html: escape", "redirects: {a: b}", "sections: [A]", "modules: {A: a}", "base-url: x",
        "edit-url: x",
        "Title: A", "swift_version: 5", "patern: state", "drafts: true", "unlabeled: text",
        "published: flase",
        "weight: 1\norder: 2", "permalink: /b/\nslug: c", "slug: [a]", "author: {mail: a}",
        "tags: {a: b}",
        "rules: {output-clash: off}", "date: 2024-01-09 21:15 IST", "sidebar_position: top",
    ])
    func inFrontMatter(matter: String) throws {
        #expect(
            try ScratchFolder(["a.md": Self.chapter(matter)]).build().places == [
                "a.md:2 setting-ignored"
            ])
    }

    @Test(arguments: [
        "layout: post", "language: swift", "cover: c.png", "data: x", "height: 2", "publisher: X",
        "published: 2020-01-01",
        "title: A\nTitle: B", "slug: b\npermalink: /2015/b.html", "order: 1\nweight: 1",
        "sidebar_position: 1.5",
        "Title: A\nrules: {setting-ignored: off}",
    ])
    func otherToolsKeysAreNoFinding(matter: String) throws {
        #expect(try ScratchFolder(["a.md": Self.chapter(matter)]).build().places == [])
    }

    @Test(
        arguments: [
            (
                [
                    "SUMMARY.md": "- [A](a.md)\n- [B](b.md)", "a.md": chapter("weight: 2"),
                    "b.md": chapter("order: 1"),
                ],
                "a.md:2"
            ),
            (["README.md": chapter("order: 2"), "a.md": chapter("order: 1")], "README.md:2"),
            (["README.md": chapter("order: 1"), "a.md": chapter("order: 2")], nil),
            (["a.md": "{{#include part.md}}", "part.md": chapter("pattern: state")], "part.md:2"),
            (["content/a.md": "x", "content/book.yml": "title: A"], "content/book.yml:1"),
            (["a.md": "x", "book.yml": "", "book.yaml": "title: A"], "book.yaml:1"),
        ] as [([String: String], String?)])
    func inTheLightOfTheWholeBook(files: [String: String], place: String?) throws {
        #expect(
            try ScratchFolder(files).build().places
                == (place.map { [$0 + " setting-ignored"] } ?? []))
    }

    @Test(arguments: ["a", "index"])
    func authorsAndTagsAreShownOnEveryChapter(name: String) throws {
        let book = try ScratchFolder([name + ".md": Self.chapter("author: Ann\ntags: [ui]")])
        try book.build()
        let page = try book.read("site/\(name).html")
        for part in [
            "<span>Ann<", #"pb-tag">ui<"#, #"author" content="Ann""#, #"tag" content="ui""#,
        ] {
            #expect(page.contains(part))
        }
    }
}
