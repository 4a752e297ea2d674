import BookModel
import Foundation
import Testing

@testable import HTMLRenderer

struct SiteRendererTests {
    private let published = BookInfo(
        title: "Book", baseURL: "https://example.org/my book/", hasFeed: true)

    @Test func anAuthorsTextIsNeverMarkup() throws {
        let book = BookInfo(
            title: hostile, description: hostile, authors: [hostile], language: hostile,
            baseURL: hostile,
            cover: hostile)
        let entry = ContentsEntry(kind: .chapter, title: hostile, url: hostile, number: hostile)
        let mentions = [PageMention(title: hostile, url: hostile, anchor: hostile)]
        let pattern = PatternDescription(
            name: hostile, title: hostile, category: hostile, intent: hostile, roles: [hostile],
            related: [hostile])
        let smell = SmellDescription(name: hostile, sign: hostile, remedy: hostile)
        var content = ChapterContent(samples: [.swift(hostile) { $0.title = hostile }])
        content.samples[0].language = hostile
        content.chapter.blocks += [
            .heading(2, hostile), .heading(3, hostile), .paragraph(.text(hostile)),
        ]
        content.chapter.frontMatter.authors = [hostile]
        content.patterns = [
            VerifiedPattern(
                name: hostile, title: hostile, roles: [.init(name: hostile, types: [hostile])],
                samples: [0])
        ]
        let page = PageContext(
            url: hostile, title: hostile, number: hostile, part: hostile, previous: entry,
            next: entry,
            neighbourhood: [entry, ContentsEntry(kind: .part, title: hostile)], editURL: hostile)
        let renderer = SiteRenderer(book: book)
        let files = try [
            renderer.chapter(content, in: page), renderer.cover(contents: [entry], in: page),
            renderer.notFound(),
            renderer.catalogue([CatalogueEntry(pattern: pattern, mentions: mentions)], in: page),
            renderer.subjectIndex([IndexEntry(name: hostile, mentions: mentions)], in: page),
            renderer.key(
                KeyChapter.content(hasDiagrams: true, smells: [smell], words: .english), in: page),
            renderer.typeIndex([IndexEntry(name: hostile, mentions: mentions)], in: page),
            renderer.redirect(
                from: "a.html", moves: [PageMove(fragment: hostile, target: nil, url: hostile)]),
        ]
        #expect(files.allSatisfy { !$0.text.contains("<script>x") && !$0.text.contains("\"'") })
    }

    @Test func everyFileThatAPageAsksForIsThere() throws {
        let renderer = SiteRenderer(book: BookInfo(title: "B", pagesHoldAllContents: false))
        let page = try renderer.chapter(
            ChapterContent([]), in: PageContext(url: "a/b/c.html", title: "C")
        ).text
        let wanted = page.matches(of: #/="([^"]*\.(?:css|js|svg))"/#).map { String($0.1) }
        let written = (renderer.theme.publishedAssets + [renderer.contentsScript([])]).map {
            "../../" + $0.url
        }
        #expect(wanted.count > 3 && Set(wanted).subtracting(written).isEmpty)
    }

    @Test func aPublishedPageDescribesItself() throws {
        let badge = Block.paragraph(
            .of(.image(Link(destination: "b.svg", content: [.text("badge")]))))
        let content = ChapterContent([
            badge, .paragraph(.text(String(repeating: "word ", count: 50))),
        ])
        let page = try SiteRenderer(book: published).chapter(
            content, in: PageContext(url: "a/é.html", title: "A")
        )
        .text
        #expect(
            page.contains(
                "<link rel=\"canonical\" href=\"https://example.org/my%20book/a/%C3%A9.html\">"))
        #expect(page.contains(#/<meta name="description" content="(word ){31}word…">/#))
        #expect(page.contains("href=\"../feed.xml\""))
    }

    @Test func theOutlineHasTheTwoHighestLevels() throws {
        let renderer = SiteRenderer(overrides: [
            "chapter.mustache":
                "{{#page.outline}}{{#isSubsection}}-{{/isSubsection}}{{href}} {{/page.outline}}"
        ])
        let content = ChapterContent([
            .heading(3, "A"), .heading(5, "B"), .heading(6, "C"), .heading(3, "D"),
        ])
        #expect(
            try renderer.chapter(content, in: PageContext(url: "a.html", title: "A")).text
                == "#a -#b #d ")
    }

    @Test(arguments: ["Book", "Preface"]) func theHomePageIsACoverWithOneTitle(title: String) throws
    {
        let page = try SiteRenderer().chapter(
            ChapterContent([]), in: PageContext(url: "index.html", title: title)
        )
        .text
        #expect(
            page.contains("pb-cover")
                && page.matches(of: #/<h1>(.*)</h1>/#).map { String($0.1) } == [title])
    }

    @Test(arguments: [("Why one is enough.", true), ("A lamp burns all night, and more.", false)])
    func aDescriptionStandsUnderTheTitleUnlessItIsTheOpening(description: String, isShown: Bool)
        throws
    {
        var content = ChapterContent([
            .paragraph(.text("A lamp burns all night, and is put out at dawn."))
        ])
        content.chapter.frontMatter.description = description
        let page = try SiteRenderer().chapter(content, in: PageContext(url: "a.html", title: "A"))
            .text
        #expect(page.contains("pb-standfirst") == isShown)
    }

    @Test func theNotFoundPageWorksAtAnyDepth() throws {
        let links = try SiteRenderer(book: published).notFound().text.matches(
            of: #/(?:href|src)="([^#"][^"]*)/#)
        #expect(links.count > 3 && links.allSatisfy { $0.1.hasPrefix("/my%20book/") })
    }

    @Test func aRedirectNeedsNoScript() throws {
        let target = LinkTarget.page(url: "a.html", anchor: "intent", title: "A")
        let page = try SiteRenderer().redirect(
            from: "old/page.html", moves: [PageMove(target: target, url: "a.md#intent")])
        #expect(
            page.url == "old/page.html" && page.text.contains("content=\"0; url=../a.html#intent\"")
        )
    }

    @Test func theCatalogueIsByCategoryAndLinksOnlyToWhatItHas() throws {
        let template =
            "{{#page.categories}}{{title}}:{{#patterns}}{{name}}{{#related}}{{href}}{{/related}} {{/patterns}}{{/page.categories}}"
        let entries = [("own", "app"), ("state", "behavioural"), ("builder", "creational")].map {
            name, category in
            let pattern = PatternDescription(
                name: name, title: name, category: category, intent: "", roles: [],
                related: name == "own" ? ["state", "gone"] : [])
            return CatalogueEntry(pattern: pattern, mentions: [])
        }
        let page = try SiteRenderer(overrides: ["catalogue.mustache": template])
            .catalogue(entries, in: PageContext(url: SiteURL.catalogue, title: ""))
        #expect(page.text == "Creational:builder Behavioural:state App:own#state ")
    }

    @Test func theSharedContentsAreOneStringLiteral() {
        let script = ContentsList.script(of: [ContentsEntry(kind: .label, title: "It's\na \\")])
        #expect(
            script == #"window.pbContents = '<ol><li><span>It\'s a \\</span></li></ol>';"# + "\n")
    }
}
