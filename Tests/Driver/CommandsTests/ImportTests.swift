import Commands
import TestSupport
import Testing

struct ImportTests {
    struct Site: CustomTestStringConvertible {
        var configuration: String
        var files: [String: String]
        var published: [String]
        var absent: [String] = []
        var leftBehind: String

        var testDescription: String { configuration }
    }

    static let page = "---\ntitle: A page\n---\n## Pros & Cons\n"
    static let sites = [
        Site(
            configuration: "mkdocs.yml",
            files: [
                "mkdocs.yml": """
                INHERIT: base.yml
                site_name: &name 'Tides: a guide'
                site_description: *name
                site_url: !ENV [URL, 'https://example.org/']
                nav:
                  - '1. Sea [deep]': [sea/index.md, Waves: sea/Big Waves.md]
                  - gone.md
                plugins: [macros, redirects: {redirect_maps: {old.md: sea/index.md}}]
                """, "base.yml": "docs_dir: text\nexclude_docs: |\n  drafts/\n",
                "text/sea/index.md": page,
                "text/sea/README.md": page, "text/sea/Big Waves.md": page, "text/aside.md": page,
                "text/drafts/a.md": page, "text/a.pdf": "",
            ],
            published: ["sea/Big Waves/index.html", "aside/index.html", "old/index.html", "a.pdf"],
            absent: ["drafts"], leftBehind: "plugins: macros"),
        Site(
            configuration: "book.toml",
            files: [
                "book.toml":
                    "[preprocessor.toc]\n[output.html.redirect]\n\"/a/old.html\" = \"../b.html\"\n",
                "src/SUMMARY.md": "- [B](b.md)\n", "src/b.md": page,
            ], published: ["b.html", "a/old.html", "index.html", "print.html"],
            leftBehind: "preprocessors: toc"),
        Site(
            configuration: "_config.yml",
            files: [
                "_config.yml":
                    "title: A\ntitle: B\nlang: English\npermalink: pretty\ncollections: {g: {output: true}}",
                "_posts/in/2015-09-27-a.md": page, "_posts/2999-01-01-b.md": page, "_g/c.md": page,
                "_p/d.md": page,
                "index.md": "[a]({% post_url in/2015-09-27-a %})", "README.md": "",
                "tags.html": page,
            ], published: ["2015/09/27/a/index.html", "g/c/index.html"],
            absent: ["2999", "_p", "tags.html"],
            leftBehind: "'language', because"),
        Site(
            configuration: "book.json",
            files: [
                "book.json":
                    "{\n\t\"plugins\": [\"ga\"],\n\t\"structure\": {\"readme\": \"intro.md\"}\n}",
                "LANGS.md": "* [English](en/)\n* [Deutsch](de/)\n", "en/intro.md": page,
                "en/a.md": page,
                "en/SUMMARY.md": "* [A](a.md)\n", "de/a.md": page,
            ], published: ["index.html", "en/index.html", "en/a.html", "de/a.html"],
            absent: ["intro.html"],
            leftBehind: "plugins: ga"),
        Site(
            configuration: "config.toml",
            files: [
                "config.toml":
                    "baseurl = '/'\ntheme = 'slate'\n[permalinks]\nposts = '/:year/:slug'\n",
                "content/posts/a.md":
                    "+++\ntitle = 'Big Waves'\ndate = 2015-09-27\naliases = ['/old']\n+++\n",
                "content/Sea/index.md": page, "content/Sea/part.md": page,
            ],
            published: [
                "2015/big-waves/index.html", "old/index.html", "sea/index.html", "posts/index.html",
            ],
            absent: ["sea/part"], leftBehind: "the theme: slate"),
    ]

    @Test(arguments: sites)
    func aSiteKeepsItsURLs(_ site: Site) throws {
        let folder = try ScratchFolder(site.files)
        #expect(folder.run("build -o before").errors.contains("patternbook import"))
        try? folder.remove("before")
        let imported = folder.run("import")
        #expect(
            imported.status == .success && imported.errors.contains(site.leftBehind),
            "\(imported.errors)")
        let built = folder.run("build --strict")
        #expect(
            built.status == .success && !built.errors.contains("patternbook import"),
            "\(built.errors)")
        #expect(site.published.filter { !folder.has("site/" + $0) } == [])
        #expect(site.absent.filter { folder.has("site/" + $0) } == [])
        for (name, text) in site.files { #expect(try folder.read(name) == text) }
    }

    @Test(arguments: [
        (["book.yml": "", "mkdocs.yml": ""], "book.yml here already"),
        (["config.toml": "a = 1"], "no configuration"),
        (["mkdocs.yml": "", "_config.yml": ""], "--from mkdocs"),
        (["mkdocs.yml": "a: [b"], "mkdocs.yml:1"),
        (["mkdocs.yml": "nav: 3"], "'nav' must be a list"),
        (["mkdocs.yml": "docs_dir: gone"], "no such folder"),
        (["book.toml": "[book]\nsrc = 'docs'"], "docs/SUMMARY.md"),
        (["hugo.toml": "title = "], "not valid TOML"),
    ])
    func aRefusalNamesItsCauseAndWritesNothing(files: [String: String], words: String) throws {
        let folder = try ScratchFolder(files.merging(["docs/a.md": "# A\n"]) { $1 })
        let before = try folder.snapshot(of: ".")
        let result = folder.run("import")
        #expect(result.status == .couldNotRun && result.errors.contains(words), "\(result.errors)")
        #expect(try folder.snapshot(of: ".") == before)
    }

    @Test func onlyHugosFormatsAreReadInItsFolderOfSettings() throws {
        let folder = try ScratchFolder([
            "config/_default/hugo.toml": "title = 'Tides'",
            "config/_default/README.md": "Our settings.\n",
            "content/a.md": Self.page,
        ])
        let result = folder.run("import")
        try #require(result.status == .success, "\(result.errors)")
        #expect(try folder.read("book.yml").contains("title: Tides"))
    }

    @Test func theNextStepsFitTheSamples() throws {
        let folder = try ScratchFolder([
            "mkdocs.yml": "nav: [state.md]", "_config.yml": "",
            "docs/state.md": "```java\nclass A {}\n```\n",
            "docs/SUMMARY.md": "# A page\n",
        ])
        let said = folder.run("import --from mkdocs").errors
        #expect(said.contains("checked-languages: [java]") && said.contains("claims: titles"))
        #expect(folder.has("docs/CONTENTS.md") && !folder.has(".patternbook"))
    }

    /// Whatever is done to a configuration, the import is refused or its settings can be read.
    @Test(arguments: sites)
    func aDamagedConfigurationNeverGivesADamagedBook(_ site: Site) throws {
        var random = SeededGenerator(seed: 19)
        let fragments = [
            "\n", "  ", "- ", ": ", "[", "]", "{", "}", "'", "\"", "*", "&", "#", "../", "é", "=",
            "!",
        ]
        for _ in 0..<25 {
            var text = Array(try #require(site.files[site.configuration]))
            for _ in 0..<2 {
                let place = Int.random(in: text.indices, using: &random)
                let end = min(text.count - 1, place + Int.random(in: 0...3, using: &random))
                text.replaceSubrange(place..<end, with: fragments.randomElement(using: &random)!)
            }
            let folder = try ScratchFolder(
                site.files.merging([site.configuration: String(text)]) { $1 })
            let isImported = folder.run("import").status == .success
            #expect(folder.has("book.yml") == isImported)
            if isImported {
                #expect(!folder.run("check").errors.contains("[settings]"), "\(String(text))")
            }
        }
    }

    @Test func checkEndsWithEachTranslationAndOneCanBeExported() throws {
        let folder = try ScratchFolder([
            "book.yml": "translations: {de: de}", "a.md": "# A\n", "b.md": "# B\n",
            "de/a.md": "# Erstes\n",
        ])
        #expect(folder.run("check").errors.hasSuffix("de: 1 of 2 chapters translated (50%).\n"))
        #expect(folder.run("export html --language de").status == .success)
        #expect(try folder.read("book.de.html").contains("Erstes"))
        #expect(folder.run("export html --language fr").errors.contains("en and de"))
    }
}
