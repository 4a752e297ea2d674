import BookModel
import Testing

@testable import HTMLRenderer

/// The CommonMark and GFM suites are run with the loader's tests. These cover what a book adds.
struct ContentWriterTests {
    private let link = Block.paragraph(
        .of(.link(Link(destination: "x", content: [.text("label")]))))
    private let image = Block.paragraph(
        .of(.image(Link(destination: "x", content: [.text("a \"b\"")]))))

    @Test(
        arguments: [
            (
                .page(url: "b c/50%.html", anchor: "é", title: "B"),
                "<a href=\"../b%20c/50%25.html#%C3%A9\">label</a>"
            ),
            (.page(url: "part/a.html", anchor: "top", title: "A"), "<a href=\"#top\">label</a>"),
            (.page(url: "part/a.html", anchor: nil, title: "A"), "<a href=\"a.html\">label</a>"),
            (
                .page(url: "part/c:d.html", anchor: nil, title: "C"),
                "<a href=\"c%3Ad.html\">label</a>"
            ),
            (
                .file(url: "part/#1.pdf", suffix: "?a&b#page=2"),
                "<a href=\"%231.pdf?a&amp;b#page=2\">label</a>"
            ),
            (.missing, "label"),
        ] as [(LinkTarget, String)])
    func linksAreRelativeAndEncoded(target: LinkTarget, html: String) {
        #expect(
            ChapterContent([link]).html(targets: [Reference(.link, "x"): target])
                == "<p>\(html)</p>\n")
    }

    @Test func aBareDocLinkShowsItsTargetsTitle() {
        let content = ChapterContent([
            .paragraph(.of(.link(Link(destination: "x", showsTargetTitle: true))))
        ])
        let target = LinkTarget.page(url: "b.html", anchor: nil, title: "Box<T>")
        #expect(
            content.html(targets: [Reference(.link, "x"): target]).contains(">Box&lt;T&gt;</a>"))
    }

    @Test func aDarkTwinIsOfferedOnlyToBrowsers() {
        let targets = [
            Reference(.image, "x"): LinkTarget.image(
                url: "x@2x.png", darkURL: "d,.png", scale: 2, darkScale: 2)
        ]
        let img = "<img src=\"../x@2x.png\" alt=\"a &quot;b&quot;\" style=\"zoom:50%\" />"
        #expect(
            ChapterContent([image]).html(targets: targets).contains(
                "srcset=\"../d%2C.png\" />\(img)</picture>"))
        #expect(
            ChapterContent([image]).html(ContentOptions(medium: .epub), targets: targets)
                == "<p>\(img)</p>\n")
    }

    @Test func anExportChoosesURLs() {
        let options = ContentOptions(medium: .browser) {
            if case .file = $0 { "data:," } else { nil }
        }
        let targets: [Reference: LinkTarget] = [
            Reference(.image, "x"): .file(url: "x.png", suffix: ""),
            Reference(.link, "x"): .page(url: "b.html", anchor: nil, title: "B"),
        ]
        #expect(
            ChapterContent([link, image]).html(options, targets: targets).hasPrefix(
                "<p>label</p>\n<p><img src=\"data:,\""))
    }

    @Test func everyIDAndLinkToOneTakesThePrefix() {
        let raw = RawHTML(parts: [.markup("<i id='"), .anchor("it's"), .markup("'></i>")])
        let inPage = Inline.of(.link(Link(destination: "#why")))
        let content = ChapterContent(
            [
                .heading(2, "Why"),
                .paragraph(.of(.html(raw)), inPage, .of(.footnote(0)), .of(.footnote(0))),
            ],
            footnotes: [[.paragraph(.text("Note"))]])
        let html = content.html(ContentOptions(medium: .browser, idPrefix: "c1-"))
        let ids = html.matches(of: #/ id=["']([^"']*)/#).map { String($0.1) }
        #expect(ids == ["c1-why", "c1-it&#39;s", "c1-pb-noteref-1", "c1-pb-note-1"])
        let links = html.matches(of: #/href="#([^"]*)/#).map { String($0.1) }
        #expect(links == ["c1-why", "c1-pb-note-1", "c1-pb-note-1", "c1-pb-noteref-1"])
    }

    @Test func aFootnoteInALinkIsNotALinkItself() {
        let link = Inline.of(.link(Link(destination: "x", content: [.of(.footnote(0))])))
        #expect(
            ChapterContent([.paragraph(link)], footnotes: [[]]).html().contains(
                "\">1</sup></a></p>"))
    }

    @Test func aLooseTaskKeepsItsBoxInItsParagraph() {
        let list = List(
            items: [List.Item(blocks: [.paragraph(.text("Go"))], isChecked: true)], isTight: false)
        let html = ChapterContent([.of(.list(list))]).html(ContentOptions(medium: .commonMark))
        #expect(
            html
                == "<ul>\n<li>\n<p><input checked=\"\" disabled=\"\" type=\"checkbox\"> Go</p>\n</li>\n</ul>\n"
        )
    }

    @Test func controlCharactersThatXMLForbidsAreReplaced() {
        #expect(ChapterContent([.paragraph(.text("a\u{1B}\tb"))]).html() == "<p>a\u{FFFD}\tb</p>\n")
    }

    @Test func indicesThatLeadNowhereAreLeftOut() {
        #expect(
            ChapterContent([.of(.code(3)), .paragraph(.of(.footnote(-1)))]).html() == "<p></p>\n")
    }

    @Test func aTitleThatIsStillInTheTextIsNotWrittenTwice() {
        let heading = Heading(level: 1, content: [.of(.code("Own"))], id: "own")
        let page = PageContext(url: "a.html", title: "Given")
        var content = ChapterContent([])
        content.chapter.titleHeading = heading
        let alone = ContentWriter.chapter(
            content, in: page, options: ContentOptions(medium: .browser))
        #expect(alone.title == "<code>Own</code>" && alone.titleID == "own")
        content.chapter.blocks = [.of(.heading(heading))]
        let repeated = ContentWriter.chapter(
            content, in: page, options: ContentOptions(medium: .browser))
        #expect(repeated.title == "Given" && repeated.titleID == nil)
    }
}
