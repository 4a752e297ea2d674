import TestSupport
import Testing

@testable import BookExporter

@Suite struct TidierTests {
    private func tidied(_ html: String) -> String {
        let whole = Element("x", nodes: Tidier(idPrefix: "c1-").blocks(of: html)).markup
        return String(decoding: whole.dropFirst("<x>".count).dropLast("</x>".count), as: UTF8.self)
    }

    @Test(arguments: [
        (
            "<P CLASS=a>one<br>two &nbsp;&copy; & <b>é",
            "<p class=\"a\">one<br/>two \u{A0}© &amp; <b>é</b></p>"
        ),
        ("<p title=&star;>&check; &amp;check;</p>", "<p title=\"☆\">✓ &amp;check;</p>"),
        ("<pre><b>a</b> <i>b</i>\n\n  c</pre>", "<pre><b>a</b> <i>b</i>\n\n  c</pre>"),
        ("a</div></body></html>b<!-- c -->", "a<p>b</p>"),
        ("<p>Array<Element> of</p>", "<p>Array of</p>"),
        ("<script>x()</script><style>p{}</style><meta http-equiv=refresh content=0>a", "a"),
        ("<b onclick=x() data-a=1 lang=1 role=main>a</b>", "<b>a</b>"),
        (
            "<center><font color=red>a",
            "<div style=\"text-align:center\"><span style=\"color:red\">a</span></div>"
        ),
        (
            "<img src=a width=50% height=9>",
            "<img alt=\"\" height=\"9\" src=\"a\" style=\"width:50%\"/>"
        ),
        (
            "<i style='top:url(a);color:rgb(0,0,0);x;position:fixed'>a",
            "<i style=\"color:rgb(0,0,0)\">a</i>"
        ),
        ("<h2><div>a</div></h2><li>b", "<h2><span>a</span></h2><div>b</div>"),
        ("<span>a<pre>b</pre>", "<div>a<pre>b</pre></div>"),
        ("<ul>a<li>b</ul>", "<ul><li style=\"list-style: none\">a</li><li>b</li></ul>"),
        ("<table><tr><td>a<td>b</table>", "<table><tr><td>a</td><td>b</td></tr></table>"),
        ("<table><tr>a<td>b</table>", "<div><div>a<div>b</div></div></div>"),
        ("<dl><div><dt>a</dt><dd>b</dd></div></dl>", "<dl><div><dt>a</dt><dd>b</dd></div></dl>"),
        (
            "<details open><summary>a</summary>b",
            "<details open=\"open\"><summary>a</summary>b</details>"
        ),
        (
            "<ruby>a<rt>b</rt></ruby><ruby><rt>c</ruby>",
            "<ruby>a<rt>b</rt></ruby><span><span>c</span></span>"
        ),
        ("<details>a</details>", "<div>a</div>"),
        ("<a name=n><b><a href=x>a</a></b></a>", "<a id=\"n\"><b><span>a</span></b></a>"),
        ("<iframe src=//a.test/v></iframe>", "<a href=\"//a.test/v\">https://a.test/v</a>"),
    ])
    func authorsHTMLBecomesValid(html: String, expected: String) {
        #expect(tidied(html) == expected)
    }

    @Test func aDrawingKeepsItsCapitalsAndLosesItsScripts() {
        let svg = tidied(
            "<svg viewBox='0 0 1 1' onload=x()><script>x()</script><a href=#a><rect fill=url(#g) /></a></svg>"
        )
        #expect(svg.hasPrefix("<svg viewBox=\"0 0 1 1\" xmlns="))
        #expect(svg.hasSuffix("><a xlink:href=\"#a\"><rect fill=\"url(#c1-g)\"></rect></a></svg>"))
    }

    @Test func aDrawingKeepsItsTintsAndTheLabelsThatFollowAnEdge() {
        let edge = #"<path id="c1-d1" color="navy"/>"#
        let label = ##"<text><textPath href="#c1-d1" startOffset="50%">along</textPath></text>"##
        let svg = tidied("<svg>\(edge)\(label)</svg>")
        #expect(svg.contains(#"<path color="navy""#))
        #expect(
            svg.contains(##"<textPath startOffset="50%" xlink:href="#c1-d1">along</textPath>"##))
    }

    @Test func deepNestingKeepsItsText() {
        #expect(tidied(String(repeating: "<div>", count: 5000) + "deep").contains("deep"))
    }

    @Test func noSoupOfTagsLosesAWord() {
        var generator = SeededGenerator(seed: 6)
        let names = HTMLVocabulary.blocks.union(HTMLVocabulary.inline).sorted() + ["unknown"]
        for _ in 0..<200 {
            let html = (0..<12).map { index in
                "<\(Int.random(in: 0..<4, using: &generator) == 0 ? "/" : "")\(names.randomElement(using: &generator) ?? "")>\(index);"
            }
            let text = Tidier(idPrefix: "").blocks(of: html.joined()).map(\.text).joined()
            #expect(text == (0..<12).map { "\($0);" }.joined(), "\(html.joined())")
        }
    }
}
