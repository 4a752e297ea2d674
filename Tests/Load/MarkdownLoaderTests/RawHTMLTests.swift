import BookModel
import Testing

struct RawHTMLTests {
    @Test(arguments: [
        (
            "<p id=top><A HREF = 'a&amp;b.md'>x</A></p>",
            "<p id=\"anchor:top\"><A HREF = \"link:a&b.md\">x</A></p>"
        ),
        (
            "<div><a name=\"é\"></a><input name=\"q\"></div>",
            "<div><a name=\"anchor:é\"></a><input name=\"q\"></div>"
        ),
        (
            "<div><!-- <img src=\"a\"> --> say href=\"b\"</div>",
            "<div><!-- <img src=\"a\"> --> say href=\"b\"</div>"
        ),
        (
            "<script src=\"s.js\">f('<b></b><a href=\"x\">')</script>",
            "<script src=\"image:s.js\">f('<b></b><a href=\"x\">')</script>"
        ),
        ("<img alt='a src=\"x\"' src=\"y\">", "<img alt='a src=\"x\"' src=\"image:y\">"),
        (
            "<source srcset=\"a.png 1x,b.png 2x\">",
            "<source srcset=\"image:a.png 1x, image:b.png 2x\">"
        ),
        ("</p><td><img src=\"a\"></td>", "</p><td><img src=\"image:a\"></td>"),
    ])
    func isCutAtURLsAndAnchors(markup: String, parts: String) {
        #expect(Loaded(markup).tree == "html(\(parts)\n)")
    }

    @Test func givesItsWordsToSearch() {
        let blocks = Loaded("<div>a<b>b</b> &amp; é<style>p {}</style><!-- c --></div>").chapter
            .blocks
        #expect(
            blocks.map { if case .html(let html) = $0.kind { html.plainText } else { "" } } == [
                "ab & é"
            ])
    }

    @Test(arguments: [
        ("<script>\nx()</script>\n\na <b id=c>", "p(<script>¶x()</script>) p(a <b id=c>)"),
        (
            "[a](JavaScript:x()) [b](java&#9;script:x) [c](<\u{1} vbscript:x>) <javascript:d>",
            "p(a b c javascript:d)"
        ),
        (
            "[a][r] ![b](data:text/html,x) [c](data:image/svg+xml,x)\n\n[r]: &#106;avascript&colon;x",
            "p(a b c)"
        ),
        (
            "![a](data:image/png;base64,AA) [b](javascript.md)",
            "p(image(a > data:image/png;base64,AA) link(b > javascript.md))"
        ),
    ])
    func canBeEscaped(markdown: String, tree: String) {
        #expect(Loaded(markdown, dialect: .book(rawHTML: .escape)).tree == tree)
    }
}
