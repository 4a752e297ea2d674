import BookModel
import Testing

struct FrontMatterTests {
    private func matter(_ yaml: String) -> FrontMatter {
        Loaded("---\n\(yaml)\n---\n").chapter.frontMatter
    }

    @Test func readsEveryKey() {
        let read = matter(
            """
            title: Box<T>
            author: {name: Ann}
            weight: 2.5
            pattern: mvc
            roles: {view: [A, B], model: M}
            samples: run
            swift-version: 5.9
            timeout: 5
            smells: all
            unlabelled: text
            rules: {link-broken: off}
            layout: post
            """)
        #expect(
            [read.title, read.pattern?.value, read.roles?.value, read.fields["layout"]] == [
                "Box<T>", "mvc", "view:A view:B model:M", "post",
            ])
        #expect(read.authors == ["Ann"] && read.order == 2.5)
        var checks = CheckSettings()
        (checks.depth, checks.swiftVersion, checks.timeout) = (.run, "5", 5)
        (checks.smells, checks.unlabelled, checks.rules) = (.all, .text, [.linkBroken: .off])
        #expect(read.checks == checks)
    }

    @Test(arguments: [
        ("tags: a b", ["a", "b"]), ("tags: [a, b c]", ["a", "b c"]), ("tag: a b", ["a b"]),
        ("tags: \"\"", []),
        ("tags: a, b c", ["a", "b c"]),
    ])
    func tags(yaml: String, tags: [String]) {
        #expect(matter(yaml).tags == tags)
    }

    @Test(arguments: ["keywords: [a b, c]", "keywords: a b, c"]) func keywords(yaml: String) {
        #expect(matter(yaml).keywords == ["a b", "c"])
    }

    @Test(arguments: [
        ("draft: true", true), ("published: false", true), ("draft: no", false),
        ("published: 2020-01-01", false),
    ])
    func drafts(yaml: String, isDraft: Bool) {
        #expect(matter(yaml).isDraft == isDraft)
    }

    @Test(
        arguments: [
            ("2015-9-26", "2015-09-26T00:00:00Z"),
            ("2015-09-26T17:51:00.000Z", "2015-09-26T17:51:00Z"),
            ("2015-09-26 7:51 -0430", "2015-09-26T07:51:00-04:30"),
            ("2016-02-29T01:02:03+02:00", "2016-02-29T01:02:03+02:00"),
            ("Sep 26, 2015 5:00 PM", "2015-09-26T17:00:00Z"), ("2015-02-29", nil),
            ("09/10/2015", nil), ("soon", nil),
        ] as [(String, String?)])
    func dates(written: String, date: String?) {
        #expect(matter("date: " + written).date == date)
    }

    @Test func aPostIsDatedByItsName() {
        #expect(
            Loaded("a", file: "_posts/2015-9-26-state.md").chapter.frontMatter.date
                == "2015-09-26T00:00:00Z")
    }

    @Test(
        arguments: [
            ("---\n---\na", "p(a)", []), ("--- \ntitle: A\n...\na", "p(a)", []),
            ("---\nWords\n---\na", "rule h2#words(Words) p(a)", []),
            ("---\n\n*Some* words\n\n---", "rule p(em(Some) words) rule", []),
            ("---\ntitle: A", "rule p(title: A)", [1]),
            ("---\ndraft: maybe\norder: [1]\nrules: {lnk: off}\n---\na", "p(a)", [2, 3, 4]),
        ] as [(String, String, [Int])])
    func isToldFromMarkdown(markdown: String, tree: String, faults: [Int]) {
        let loaded = Loaded(markdown)
        #expect(loaded.tree == tree)
        #expect(loaded.findings == faults.map { "a.md:\($0) front-matter" })
    }

    @Test func brokenYAMLKeepsTheTitleAndTheDraft() {
        let loaded = Loaded("---\ndraft: true\ntitle: MVC: it's a story\n---\nText")
        #expect(loaded.findings == ["a.md:3 front-matter"])
        #expect(loaded.chapter.title == "MVC: it's a story" && loaded.chapter.frontMatter.isDraft)
        #expect(loaded.tree == "p(Text)")
    }

    @Test(
        arguments: [
            ("<!-- c -->\n# A *b*\nx", "A b", "p(x)"), ("---\ntitle: A\n---\n# A", "A", ""),
            ("---\ntitle: B\n---\n# A", "B", "h1#a(A)"), ("x\n# A", nil, "p(x) h1#a(A)"),
            ("# A [![b](i)](u)", "A", "p(link(image(b > i) > u))"), ("# ![A](i)", "A", ""),
            ("<a id=\"o\"></a>\n\n# A", "A", "p(html(<a id=\"anchor:o\">)html(</a>))"),
            (
                "<p><br></p>\n\n[![b](i)](u)\n# A", "A",
                "html(<p><br></p>\n) p(link(image(b > i) > u))"
            ),
        ] as [(String, String?, String)])
    func title(markdown: String, title: String?, tree: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.chapter.title == title)
        #expect(loaded.tree == tree)
    }
}
