import BookBuilder
import TestSupport
import Testing

struct UnusualURLTests {
    @Test(arguments: [
        ("addresses: [folders, lowercase]", "🚀.md", "", "🚀/index.html"),
        ("addresses: [folders, lowercase]", "🚀/A b!.md", "", "🚀/a-b/index.html"),
        ("addresses: [files, dashes]", "🚀.md", "", "🚀.html"),
        ("addresses: [folders, dashes]", "🚀..🚀/a.md", "", "🚀..🚀/a/index.html"),
        ("addresses: [folders, lowercase]\naddress-keys: slug", "a.md", "slug: 🚀", "🚀/index.html"),
        ("permalinks: {a.md: '/p/:slug.html'}", "a.md", "slug: 🚀", "p/🚀.html"),
    ])
    func aNameOfOnlySymbolsKeepsThem(settings: String, file: String, matter: String, url: String)
        throws
    {
        let book = try ScratchFolder([
            "book.yml": settings, "README.md": "# Home\n", file: "---\n\(matter)\n---\nx",
        ])
        #expect(try book.build().places == [] && book.has("site/" + url))
    }

    @Test func theSitemapLeavesOutTheBooksOwn404Page() throws {
        let book = try ScratchFolder([
            "book.yml": "base-url: https://example.org/", "a.md": "# A\n", "404.md": "# No\n",
        ])
        try book.build()
        let sitemap = try book.read("site/sitemap.xml")
        #expect(sitemap.contains("a.html") && !sitemap.contains("404"))
    }
}
