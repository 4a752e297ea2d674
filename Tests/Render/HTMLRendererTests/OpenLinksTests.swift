import BookModel
import Testing

@testable import HTMLRenderer

struct OpenLinksTests {
    @Test(arguments: [
        (["<a name=x>", "b"], "<p><a name=x>.</a></p>\n<p>b.</p>\n"),
        (["<A href=x>", "<a id=y />"], "<p><A href=x>.</a></p>\n<p><a id=y />.</a></p>\n"),
        (["<a href=x>", "</a>"], "<p><a href=x>.</p>\n<p></a>.</p>\n"),
        (["<abbr>", "<a></a>"], "<p><abbr>.</p>\n<p><a></a>.</p>\n"),
    ])
    func aLinkThatIsNeverClosedEndsWithItsParagraph(markups: [String], html: String) {
        let paragraphs = markups.map {
            Block.paragraph(.of(.html(RawHTML(parts: [.markup($0)]))), .text("."))
        }
        #expect(ChapterContent(paragraphs).html() == html)
    }
}
