import Commands
import TestSupport
import Testing

/// Single settings of other generators, and the list of those that are left behind.
struct ImportedSettingTests {
    private static let page = "---\ntitle: A page\ndate: 2020-03-04\n---\nText.\n"

    /// Imports and builds the site. Gives its folder, and what `import` said.
    private func move(_ files: [String: String]) throws -> (ScratchFolder, String) {
        let folder = try ScratchFolder(files)
        let imported = folder.run("import")
        try #require(imported.status == .success, "\(imported.errors)")
        let built = folder.run("build --strict")
        #expect(built.status == .success, "\(built.errors)")
        return (folder, imported.errors)
    }

    @Test(arguments: [
        (
            "book.toml",
            "[book]\ntitle = 'A'\nodd = 1\n[output.html.fold]\nenable = true\n[preprocessor.katex]\nmacros = 'm'",
            ["book.odd", "output.html.fold", "preprocessor.katex.macros"]
        ),
        (
            "mkdocs.yml",
            "docs_dir: src\ntheme: {name: a, features: [b]}\nplugins: [search: {lang: de}]\nmarkdown_extensions: [toc: {toc_depth: 2, permalink: true}]",
            ["theme.features", "plugins.search.lang", "markdown_extensions.toc.toc_depth"]
        ),
        (
            "hugo.toml",
            "contentDir = 'src'\n[params]\ndescription = 'a'\nlogo = 'b'\n[markup.highlight]\nstyle = 'c'",
            ["params.logo", "markup.highlight"]
        ),
        (
            "_config.yml",
            "source: src\ncollections: {a: {output: true, sort_by: b}}\nkramdown: {input: GFM, hard_wrap: true}",
            ["collections.a.sort_by", "kramdown.hard_wrap"]
        ),
        (
            "book.json", "{\"root\": \"src\", \"structure\": {\"glossary\": \"g.md\"}}",
            ["structure.glossary"]
        ),
    ])
    func nestedKeysAreListed(file: String, text: String, listed: [String]) throws {
        let folder = try ScratchFolder([
            file: text, "src/SUMMARY.md": "- [A](a.md)", "src/a.md": "a",
        ])
        let line = try #require(folder.run("import").errors.firstMatch(of: /no counterpart: (.*)/))
        let names = line.1.split(separator: ", ").map(String.init)
        #expect(Set(names) == Set(listed))
    }

    @Test func hugosPermalinksAreKeptOneByOne() throws {
        let (folder, said) = try move([
            "hugo.toml": """
            [permalinks.page]
            posts = '/:2006/:Jan/:0102/:slug/'
            notes = '/:sections[1:]/:slug/'
            days = '/:weekday/:slug/'
            [permalinks.section]
            posts = '/blog/:filename/'
            """,
            "content/posts/_index.md": Self.page, "content/posts/a.md": Self.page,
            "content/notes/b.md": Self.page,
        ])
        for url in ["2020/mar/0304/a-page", "blog/posts", "notes/b"] {
            #expect(folder.has("site/\(url)/index.html"), "\(url)")
        }
        #expect(said.contains("notes (/:sections[1:]/:slug/)") && said.contains("days (/:weekday"))
    }

    @Test(arguments: ["shelves", "_shelves"])
    func jekyllsCollectionsMayHaveAFolder(name: String) throws {
        let (folder, _) = try move([
            "_config.yml":
                "collections_dir: \(name)\ncollections: {g: {output: true}}\nexclude: ['*.txt']\ninclude: [kept.txt]",
            "\(name)/_posts/2020-03-04-a.md": Self.page,
            "\(name)/sea/_posts/2020-03-04-b.md": Self.page,
            "\(name)/_g/c.md": Self.page, "_posts/2020-03-04-old.md": Self.page,
            "kept.txt": "", "other.txt": "",
        ])
        for url in ["2020/03/04/a.html", "sea/2020/03/04/b.html", "g/c.html", "kept.txt"] {
            #expect(folder.has("site/" + url), "\(url)")
        }
        #expect(
            try !folder.snapshot(of: "site").keys.contains { $0.contains(/old\.html|other\.txt/) })
    }

    @Test func mdBookKeepsItsDomainAndItsHiddenLines() throws {
        let (folder, _) = try move([
            "book.toml":
                "[output.html]\ncname = 'a.example.org'\n[output.html.code.hidelines]\nlua = '~'",
            "src/SUMMARY.md": "- [A](a.md)", "src/a.md": "```lua\n~first()\nsecond()\n```",
        ])
        #expect(try folder.read("site/CNAME") == "a.example.org\n" && folder.has("site/.nojekyll"))
        let page = try folder.read("site/a.html")
        #expect(page.contains("pb-hidden") && !page.contains("~"))
    }

    private static let languages =
        "languages: [{locale: en, default: true}, {locale: fr, nav_translations: {Sea: Mer}}]"

    @Test func mkDocsTranslatesItsNavigation() throws {
        let (folder, _) = try move([
            "mkdocs.yml":
                "nav: [index.md, Sea: [a.mdown]]\nplugins: [i18n: {docs_structure: folder, \(Self.languages)}]",
            "docs/en/index.md": Self.page, "docs/en/a.mdown": Self.page,
            "docs/fr/index.md": Self.page,
        ])
        #expect(try folder.read("site/fr/a/index.html").contains("Mer"))
        #expect(try !folder.read("site/a/index.html").contains("Mer"))
    }

    @Test func mkDocsSaysWhichPagesAreNotPublished() throws {
        let (folder, said) = try move([
            "mkdocs.yml": "plugins: [i18n: {\(Self.languages)}]", "docs/a.en.md": Self.page,
            "docs/a.fr.md": Self.page, "docs/b.md": "---\ndraft: true\n---\n",
        ])
        #expect(folder.has("site/a/index.html") && !folder.has("site/a.fr"))
        #expect(said.contains("'translations': fr") && said.contains("drafts here: b.md"))
    }
}
