import Foundation
import TestSupport
import Testing

@testable import BookExporter

struct SVGImageTests {
    private func rewritten(_ text: String, in encoding: String.Encoding = .utf8) throws -> String {
        let file = try #require(text.data(using: encoding))
        let image = try #require(Resource(image: Array(file)))
        return String(decoding: try #require(SVGImage.rewriting(image.bytes)), as: UTF8.self)
    }

    @Test(arguments: ["ISO-8859-1", "UTF-16", "UTF-8"])
    func anyEncodingBecomesUTF8(name: String) throws {
        let encoding = ["ISO-8859-1": String.Encoding.isoLatin1, "UTF-16": .utf16][name] ?? .utf8
        let svg = try rewritten(
            #"<?xml version="1.0" encoding="\#(name)"?><svg><text>Façade</text></svg>"#,
            in: encoding)
        #expect(svg.contains("<text>Façade</text>"))
    }

    @Test func entitiesAreFilledIn() throws {
        let svg = try rewritten(
            """
            <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
            <!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st "fill:red"><!ENTITY who "Ada">]>
            <svg xmlns="&ns;"><text style="&st;;opacity:1">By &who;</text></svg>
            """)
        #expect(
            svg.contains(#"<text style="fill:red;opacity:1">By Ada</text>"#)
                && !svg.contains("DOCTYPE"))
    }

    @Test(arguments: [
        #"<!DOCTYPE svg [<!ENTITY a SYSTEM "FOLDER/text">]>"#,
        #"<!DOCTYPE svg SYSTEM "FOLDER/dtd">"#,
        #"<!DOCTYPE svg [<!ENTITY % more SYSTEM "FOLDER/dtd">%more;]>"#,
    ])
    func noEntityReadsAFile(doctype: String) throws {
        let folder = try ScratchFolder(["text": "private", "dtd": #"<!ENTITY a "private">"#])
        let file = doctype.replacing("FOLDER", with: folder.path) + "<svg><text>&a;</text></svg>"
        #expect(SVGImage.rewriting(Array(file.utf8))?.firstRange(of: "private".utf8) == nil)
    }

    @Test(arguments: [
        (
            #"<g data-cell-id="1" id="1 a" fill="url(#1 a)"/>"#,
            #"<g fill="url(#_31__20_a)" id="_31__20_a"></g>"#
        ),
        (
            ##"<use href="#a"/><image href="b.png"/><script>a()</script>"##,
            ##"<use xlink:href="#a"></use></svg>"##
        ),
        (
            #"<a href="https://example.test"><text><a>b</a></text></a>"#,
            "<g><text><tspan>b</tspan></text></g>"
        ),
        ("<style><![CDATA[@import 'a.css';a>b{c:'<'}]]></style>", ">a&gt;b{c:"),
        (#"<rect font-size="9" fill="" width="1"/>"#, #"<rect height="0" width="1">"#),
        (#"<path paint-order="stroke" style="a:b"/>"#, #"<path style="paint-order:stroke;a:b">"#),
        (
            #"<foreignObject><font xmlns="http://www.w3.org/1999/xhtml" color="red">b</font></foreignObject>"#,
            #"<span style="color:red">b</span>"#
        ),
    ])
    func becomesSVG11(written: String, expected: String) throws {
        #expect(try rewritten("<svg>\(written)</svg>").contains(expected))
    }

    @Test(arguments: ["<svg><g></svg>", "<html><svg/></html>", "Text about <svg>", ""])
    func whatABrowserCannotShowIsNoImage(text: String) {
        #expect(Resource(image: Array(text.utf8)) == nil)
    }
}
