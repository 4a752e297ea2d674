import Commands
import TestSupport
import Testing

/// Each site is imported first and gets its pages afterwards, so only rules can keep them back.
struct KeptBackTests {
    static func page(_ matter: String = "") -> String { "---\ntitle: T\n\(matter)\n---\nWords\n" }

    func site(_ configuration: [String: String], later: [String: String], under folder: String = "")
        throws -> [String]
    {
        let book = try ScratchFolder(configuration)
        try #require(book.run("import").status == .success)
        for (name, text) in later { try book.write(folder + name, text) }
        let built = book.run("build --strict")
        #expect(built.status == .success, "\(built.errors)")
        let files = try book.snapshot(of: "site").filter { $0.value != nil }.keys
        let copies = files.filter { $0.hasSuffix(".html") }.map { $0.dropLast(4) + "md" }
        return
            files
            .filter {
                !$0.hasPrefix("pb/") && !copies.contains($0[...])
                    && !["llms.txt", "llms-full.txt", "index.html", ".patternbook-manifest.json"]
                        .contains($0)
            }
            .map { $0.replacing("/index.html", with: "/") }.sorted()
    }

    @Test func hugo() throws {
        let page = Self.page
        let settings = """
            ignoreFiles = ['content/private/.*', '\\.bak$']
            languages = {en = {}, de = {contentDir = 'de', disabled = true}}
            [[cascade]]
            draft = true
            target = {path = '/{soon,later}/**'}
            """
        let published = try site(
            ["hugo.toml": settings, "content/_index.md": page(""), "de/a.md": page("")],
            later: [
                "a.md": page("publishDate: 2001-01-01\ndate: 2999-01-01"), "a.md~": "", "a.bak": "",
                "a.txt": "",
                "private/k.txt": "", "private/p.md": page(""), "soon/_index.md": page(""),
                "soon/a.md": page(""),
                "soon/b.md": page("draft: false"), "Later/c/index.md": page(""),
                "Later/c/f.txt": "",
                "wip/_index.md": page("cascade: {draft: true}"), "wip/x/a.md": page(""),
                "wip/f.txt": "",
                "kit/_index.md": page("cascade: [{target: {kind: page}, build: {render: never}}]"),
                "kit/a.md": page("draft: false"), "kit/b.md": page("build: {render: always}"),
                "dev/_index.md": page("cascade: {target: {environment: development}, draft: true}"),
                "sec/_index.md": page("Draft: true"), "sec/f.txt": "", "sec/a.md": page(""),
                "bare/index.md": page("headless: true"), "bare/f.txt": "", "bare/p.md": page(""),
                "leaf/index.md": page(""), "leaf/part.md": page(""), "leaf/f.txt": "",
                "f1.md": page("pubdate: 2999-01-01"), "f2.md": page("lastmod: 2999-01-01"),
                "f3.md": "+++\ndate = 2999-01-01T00:00:00Z\n+++\n",
                "old.md": page("unpublishdate: 2001-01-01"),
                "next/index.en.md": page("draft: true"), "next/f.txt": "",
                "j.md": "{\"draft\":true} Words\n",
            ], under: "content/")
        #expect(
            published == [
                "a.txt", "a/", "dev/", "kit/", "kit/b/", "leaf/", "leaf/f.txt", "sec/a/", "soon/",
                "soon/b/",
            ])
    }

    @Test func jekyll() throws {
        let page = Self.page
        let settings = """
            exclude: [secret, 'notes/*.txt']
            include: [.well-known]
            collections: {guides: {output: true}}
            defaults:
              - {scope: {path: _posts/wip/ok}, values: {published: true}}
              - {scope: {path: _posts/wip}, values: {published: false}}
              - {scope: {path: inner}, values: {published: false}}
              - {scope: {path: '', type: guides}, values: {published: false}}
            """
        let published = try site(
            ["_config.yml": settings, "index.md": page("")],
            later: [
                "secrets.txt": "", "notes/d/a.txt": "", "notes/a.csv": "", ".well-known/a": "",
                "a.md~": "", "#a": "",
                "vendor/bundle/a.rb": "", "Gemfile": "", "inner/f.txt": "",
                "page.md": page("date: 2999-01-01"),
                "_posts/2020-01-01-a.md": page(""), "_posts/2999-01-01-f.md": page(""),
                "_posts/idea.md": page(""),
                "_posts/wip/2020-01-01-b.md": page("draft: false"),
                "_posts/wip/ok/2020-01-01-c.md": page(""),
                "_drafts/d.md": page(""), "_drafts/d.png": "", "sea/_drafts/e.md": page(""),
                "_guides/a.md": page(""),
                "_guides/b.md": page("published: true"),
            ])
        #expect(
            published == [
                ".well-known/a", "2020/01/01/a.html", "2020/01/01/c.html", "guides/b.html",
                "notes/a.csv", "page.html",
            ])
    }

    @Test func gitBookAtTheRootPublishesOnlyWhatItsPagesUse() throws {
        let files = [".gitbook.yaml": "root: ./", "README.md": "![p](p.png)", "p.png": ""]
        #expect(try site(files, later: ["deploy.sh": ""]) == ["p.png"])
    }

    @Test func datesKeepNothingBackUnlessTheBookAsks() throws {
        let book = try ScratchFolder(["a.md": "[b](b.md)", "b.md": Self.page("date: 2999-01-01")])
        #expect(book.run("check --strict").status == .success)
        try book.write("book.yml", "keep-back: {future: '*'}")
        #expect(book.run("check").errors.contains("'b.md' is dated in the future"))
        #expect(book.run("check --strict --drafts").status == .success)
    }

    @Test func aCascadeKeepsBackTheTranslationsToo() throws {
        let book = try ScratchFolder([
            "book.yml": "translations: {de: de}\nfiles: all", "content/a.md": "# A\n",
            "content/w/_index.md": Self.page("cascade: {draft: true}"), "content/w/b.md": "# B\n",
            "de/w/b.md": "# B\n",
            "de/w/new.md": "# Neu\n", "de/w/f.txt": "",
        ])
        book.run("build")
        #expect(book.has("site/de/a.html") && !book.has("site/w") && !book.has("site/de/w"))
    }

    @Test func aDraftThatIsNeitherTrueNorFalseIsKeptBackAndReported() throws {
        let book = try ScratchFolder(["a.md": "# A\n", "b.md": Self.page("draft: ture")])
        #expect(book.run("build").errors.contains("b.md:3:8: error: 'draft' must be true or false"))
        #expect(!book.has("site/b.html"))
    }

    @Test func anExpressionThatCannotBeReadStopsTheImport() throws {
        let book = try ScratchFolder([
            "hugo.toml": "ignoreFiles = ['(']", "content/a.md": Self.page(),
        ])
        #expect(book.run("import").errors.contains("hugo.toml:1") && !book.has("book.yml"))
    }
}
