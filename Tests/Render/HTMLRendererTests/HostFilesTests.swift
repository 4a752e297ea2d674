import BookModel
import Foundation
import HTMLRenderer
import Testing

struct HostFilesTests {
    private let book = BookInfo(title: "Q&A", baseURL: "https://example.org/b/")
    private let pages = [
        ListedPage(title: "East", url: "east.html", date: "2020-01-02T01:00:00+09:00"),
        ListedPage(title: "[T]", url: "a (b).html", description: "One\ntwo"),
        ListedPage(
            title: "West <b>", url: "west.html", date: "2020-01-01T20:00:00Z", authors: ["Me"]),
    ]

    @Test func theSitemapHasEveryPage() {
        let locations = HostFiles.sitemap(book: book, pages: pages).text.matches(
            of: #/<loc>https://example.org/b/(.*)</loc>/#)
        #expect(locations.map { String($0.1) } == ["east.html", "a%20%28b%29.html", "west.html"])
    }

    @Test func theFeedHasTheDatedPagesNewestFirstAcrossTimeZones() {
        let feed = HostFiles.feed(book: book, pages: pages).text
        #expect(
            feed.matches(of: #/<title>(.*)</title>/#).map { String($0.1) } == [
                "Q&amp;A", "West &lt;b&gt;", "East",
            ])
        #expect(
            feed.contains(
                "<updated>2020-01-01T20:00:00Z</updated>\n<author><name>Q&amp;A</name></author>"))
    }

    @Test func theModelGuideHasALineForEachPage() {
        let guide = HostFiles.llmsIndex(book: BookInfo(title: "B"), pages: [pages[1]]).text
        #expect(guide == "# B\n\n## Chapters\n\n- [\\[T\\]](a%20%28b%29.html): One two\n")
    }
}
