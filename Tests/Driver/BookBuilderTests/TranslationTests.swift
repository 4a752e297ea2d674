import BookBuilder
import TestSupport
import Testing

struct TranslationTests {
    static let files = [
        "book.yml":
            "base-url: https://example.org/\ntranslations:\n  de: {folder: l/de, title: Muster}\n  ar: l/ar",
        "content/SUMMARY.md": "- [First](a.md)\n- [Second](b.md)\n", "content/p.png": "",
        "content/a.md": "# A\n\n## Intent\n",
        "content/b.md": "# B\n\n[a](a.md#intent) ![](p.png) [de](../l/de/a.md)\n",
        "l/de/a.md": "# Erstes\n\n## Zweck\n\n[b](b.md) ![](p.png)\n", "l/ar/a.md": "# أ\n",
    ]

    func fence(_ code: String, _ info: String = "swift") -> String {
        "```\(info)\n\(code)\n```\n\n"
    }

    @Test func aTranslationHasItsOwnPagesContentsAndSearch() throws {
        let book = try ScratchFolder(Self.files)
        let report = try book.build()
        #expect(report.places == [] && report.chapterCount == 4)
        let page = try book.read("site/de/a.html")
        #expect(
            page.contains("Erstes – Muster") && page.contains("Erstes</a>")
                && !page.contains("First"))
        #expect(
            page.contains(
                #"<link rel="alternate" hreflang="en" href="https://example.org/a.html">"#))
        #expect(
            page.contains(#"href="../ar/a.html""#) && page.contains(">Deutsch<")
                && !page.contains("pb-fallback"))
        #expect(try book.read("site/ar/a.html").contains(#"<html lang="ar" dir="rtl""#))
        #expect(book.has("site/de/pb/search/index.js") && !book.has("site/de/p.png"))
    }

    @Test func theOriginalStandsInForAMissingChapter() throws {
        let book = try ScratchFolder(Self.files)
        try book.build()
        let page = try book.read("site/de/b.html")
        #expect(page.contains("noch nicht übersetzt") && page.contains(#"lang="en" dir="ltr">"#))
        #expect(page.contains(#"href="a.html#zweck""#) && page.contains(#"src="../p.png""#))
        #expect(page.contains(#"rel="canonical" href="https://example.org/b.html""#))
        let (original, sitemap) = (try book.read("site/b.html"), try book.read("site/sitemap.xml"))
        #expect(
            original.contains(#"<a href="de/a.html">de</a>"#)
                && !original.contains(#"alternate" hreflang="de""#))
        #expect(sitemap.contains("/de/a.html") && !sitemap.contains("/de/b.html"))
    }

    @Test func aLinkMayNameATranslationsPublishedURL() throws {
        let book = try ScratchFolder(
            Self.files + ScratchFolder.bareTemplate + ["l/de/a.md": "[1](/ar/b) [2](/de/b.html)"])
        #expect(try book.build().places == [] && !book.has("site/de/sitemap.xml"))
        #expect(try book.links(in: "de/a.html") == ["../ar/b.html", "b.html"])
    }

    @Test func aTranslationTakesTheOriginalsPlace() throws {
        let book = try ScratchFolder([
            "book.yml": "address-keys: permalink\ntranslations: {de: de}",
            "a.md": "---\npermalink: /x/\n---\n# A\n",
            "b.md": "---\ndraft: true\n---\n", "c.md": "# C\n", "de/a.md": "# A\n",
            "de/b.md": "# B\n",
            "de/c.md": "---\ndraft: true\n---\n# Halb\n", "de/more.md": "# Mehr\n",
        ])
        let tally = try #require(book.build().translations.first)
        #expect(
            book.has("site/de/x/index.html") && book.has("site/de/more.html")
                && !book.has("site/de/b.html"))
        #expect(try !book.read("site/de/c.html").contains("Halb"))
        #expect((tally.chapters, tally.translated, tally.withoutOriginal) == (2, 1, ["de/more.md"]))
    }

    @Test func onlyCodeCanBeStale() throws {
        let original =
            fence("// Hi\nf(\"a\")") + fence("a", "output") + fence("g(1)")
            + fence("int a;", "java")
        let book = try ScratchFolder([
            "book.yml": "translations: {de: de, fr: fr}", "a.md": original,
            "de/a.md": fence("f( \"b\" ) /* Hallo */\n...") + fence("b", "output") + fence("g(1)")
                + fence("int a;", "java"),
            "fr/a.md": fence("f(\"a\")") + fence("g(2)"),
        ])
        for _ in 1...2 {
            #expect(
                try book.build().places == [
                    "fr/a.md:1 translation-stale", "fr/a.md:5 translation-stale",
                ])
        }
    }

    @Test(
        arguments: [
            ("python run", "one", "one", nil), ("python run", "eins", "eins", nil),
            ("python", "one", "one", 1),
            ("python run ignore", "one", "one", 1), ("python run", "one", "eins", 5),
            ("python run", "eins", nil, 1),
        ] as [(String, String, String?, Int?)])
    func aTranslationKeepsTheOriginalsChecks(
        info: String, word: String, output: String?, staleLine: Int?
    ) throws {
        let book = try ScratchFolder([
            "book.yml": "translations: {de: de}",
            "a.md": fence("print('one')", "python run") + fence("one", "output"),
            "de/a.md": fence("print('\(word)')", info) + (output.map { fence($0, "output") } ?? ""),
        ])
        let stale = try book.build().places.filter { $0.hasSuffix("translation-stale") }
        #expect(stale == staleLine.map { ["de/a.md:\($0) translation-stale"] } ?? [])
    }

    @Test func sharedCodeIsReportedAtEachOfItsPlaces() throws {
        let claim = fence(
            "class One {\n    static let shared = One()\n    init() {}\n}",
            "swift pattern=singleton")
        let book = try ScratchFolder([
            "book.yml": "translations: {de: de}", "a.md": claim, "de/a.md": "Text.\n\n" + claim,
        ])
        let spans = try book.build().findings.map(\.diagnostic.span)
        try #require(spans.map(\.file) == ["a.md", "de/a.md"])
        #expect(
            spans[1].start.line == spans[0].start.line + 2
                && spans[1].start.column == spans[0].start.column)
    }

    @Test func sharedCodeIsRunOnce() throws {
        let book = try ScratchFolder(["book.yml": "translations: {de: de}"])
        for file in ["a.md", "de/a.md"] {
            try book.write(file, fence("open('\(book.path)/runs', 'a').write('x')", "python run"))
        }
        let checked = try book.checkedBook { $0.tools = .none }
        #expect(try BookSamples(of: checked).test(filter: nil, inSandbox: false).counts.passed == 2)
        #expect(try book.read("runs") == "x")
    }

    @Test func anEditRewritesOnlyThatChapterInEachLanguage() throws {
        let book = try ScratchFolder(Self.files)
        try book.build()
        let before = try IncrementalTests().fileNumbers(in: book, under: "site")
        try book.write("content/b.md", book.read("content/b.md") + "\nMore.\n")
        try book.build()
        let rewritten = try IncrementalTests().fileNumbers(in: book, under: "site").filter {
            before[$0.key] != $0.value
        }
        #expect(
            rewritten.keys.filter { $0.hasSuffix(".html") }.sorted() == [
                "ar/b.html", "b.html", "de/b.html",
            ])
    }

    @Test(arguments: [
        ("ar", #"lang="ar" dir="rtl""#), ("pt_BR", #"lang="pt-BR""#), ("go", #"lang="en""#),
        ("cpp", #"lang="en""#),
    ])
    func aChapterMayHaveALanguageOfItsOwn(value: String, attributes: String) throws {
        let book = try ScratchFolder(["a.md": "---\nlanguage: \(value)\n---\n# A\n"])
        try book.build()
        #expect(try book.read("site/a.html").contains("<html " + attributes))
    }
}
