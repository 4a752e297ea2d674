import BookModel
import Testing

@testable import HTMLRenderer

struct ContainerWriterTests {
    private let body = [Block.paragraph(.text("body"))]

    @Test func anAuthorsTitlesAndFormulasStayText() {
        let title = [Inline.text(hostile)]
        let html = ChapterContent([
            .of(.aside(.tip, title: title, body)),
            .of(.fold(Fold(id: "f", title: title, blocks: body))),
            .of(.tabs([Tab(id: "t", label: title, blocks: body)])),
            .paragraph(.of(.math(Formula(tex: hostile, isDisplay: true)))),
        ]).html()
        #expect(html.ranges(of: "&lt;script&gt;").count == 4)
        #expect(!html.contains("<script>"))
    }

    @Test func aFoldInAnEPUBHasNothingToOpen() {
        let content = ChapterContent([.of(.fold(Fold(id: "f", title: [], blocks: body)))])
        #expect(content.html().contains("Details</summary>"))
        #expect(
            content.html(ContentOptions(medium: .epub, idPrefix: "c-"))
                == "<div class=\"pb-details\" id=\"c-f\">\n<p class=\"pb-details-title\">Details</p>\n<p>body</p>\n</div>\n"
        )
    }

}
