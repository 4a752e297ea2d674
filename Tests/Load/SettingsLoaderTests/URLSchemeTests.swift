import BookModel
import SettingsLoader
import Testing
import YAML

struct URLSchemeTests {
    func scheme(_ yaml: String) -> URLScheme {
        let (settings, findings) = SettingsReader.read(Array(yaml.utf8), file: "book.yml")
        #expect(findings == [])
        return URLScheme(settings.urls)
    }

    func matter(_ yaml: String, of file: String) throws -> FrontMatter {
        let root = try YAMLNode(parsing: MappedText(yaml, file: file), rule: .frontMatter)
        return FrontMatterReader.read(root.mapping ?? [], file: file).matter
    }

    static let posts = "permalinks:\n  _posts: /:categories/:year/:month/:day/:title.html\n"
    static let hugo = "addresses: [folders, lowercase]\naddress-keys: [url, slug]\n"

    @Test(arguments: [
        ("", "a/_index.md", "permalink: /b/\nslug: c", "a/_index.html"),
        ("addresses: folders", "a/b.md", "permalink: /c/", "a/b/index.html"),
        ("addresses: folders", "a/_index.md", "", "a/index.html"),
        ("addresses: folders", "404.md", "", "404.html"),
        (posts, "a.md", "permalink: /me", "me.html"),
        (posts, "a.md", "permalink: /../../me/", "me/index.html"),
        (
            posts, "_posts/2015-9-6-My Post_2!.md", "categories: Swift iOS",
            "swift/ios/2015/09/06/My-Post_2!.html"
        ),
        (
            posts, "blog/_posts/in/2015-09-27-a.md", "category: Big Cat\nslug: B c",
            "blog/big cat/2015/09/27/B-c.html"
        ),
        (posts, "_posts/2015-09-27-a.md", "date: 2015-09-27 23:30 -0800", "2015/09/27/a.html"),
        (
            posts + "time-zone: UTC", "_posts/2015-09-27-a.md", "date: 2015-09-27 23:30 -0800",
            "2015/09/28/a.html"
        ),
        (posts + "time-zone: America/Lima", "_posts/2015-09-27-a.md", "", "2015/09/27/a.html"),
        ("permalinks: {_g: /g/:path/, '*.md': /:name, b.md: /}", "_g/x/b.md", "", "index.html"),
        ("permalinks: {_g: /g/:path/}", "_g/x/b.md", "", "g/x/b/index.html"),
        (hugo, "Guide/My Page (2) - ü.md", "", "guide/my-page-2---ü/index.html"),
        (hugo, "guide/b/index.md", "slug: Other Name", "guide/other-name/index.html"),
        (hugo, "guide/_index.md", "slug: no", "guide/index.html"),
        (hugo, "a.md", "url: /Far", "Far/index.html"),
        (hugo + "permalinks: {/p: /:heading/}", "p/a.md", "title: 'C++ & You'", "c-you/index.html"),
    ])
    func aChaptersURL(settings: String, file: String, frontMatter: String, url: String) throws {
        #expect(scheme(settings).url(of: file, matter: try matter(frontMatter, of: file)) == url)
    }

    @Test func formerURLsEndAsTheirToolsEndThem() throws {
        let scheme = scheme("addresses: folders\naddress-keys: [aliases, redirect_from]")
        let matter = try matter("aliases: [/old, near, /g/a/]\nredirect_from: /older", of: "g/a.md")
        #expect(
            scheme.formerURLs(of: "g/a/index.html", matter: matter).map(\.value)
                == ["old/index.html", "g/near/index.html", "older.html"])
    }

    @Test(arguments: [
        (["drafts"], "a/drafts/b.md", true), (["/drafts"], "a/drafts/b.md", false),
        (["b.md/"], "b.md", false),
        (["a/*.md"], "a/b/c.md", false), (["a/**/*.md"], "a/b/c.md", true),
        (["_*", "!_posts"], "_posts/a.md", false),
        (["_*", "!_posts"], "_posts/_a.md", true), (["a", "!a/b.md"], "a/b.md", true),
        (["a/**", "!a/b.md"], "a/b.md", false),
        ([PathPattern.matching(only: "[a]*.md")], "[a]*.md", true),
    ])
    func exclusionsAreAsInGit(patterns: [String], path: String, isExcluded: Bool) {
        #expect(PathPatterns(patterns).excludes(path) == isExcluded)
    }

    @Test(arguments: [
        ("permalinks: {a: /:yaer/}", "did you mean 'year'"), ("addresses: folder", "folders"),
        ("addresses: [files, folders]", "files or folders"), ("time-zone: Mars", "zone"),
        ("translations: {german: de}", "language tag"),
        ("translations: {de: {title: A}}", "folder"),
        ("versions: {1: 'javascript:go()'}", "web address"), ("content: /docs", "slash"),
    ])
    func aFaultIsNamed(yaml: String, words: String) {
        let findings = SettingsReader.read(Array(yaml.utf8), file: "book.yml").findings
        #expect(findings.count == 1 && findings[0].message.contains(words), "\(findings)")
    }
}
