import Foundation
import Testing

@testable import Diagrams

@Suite(.enabled(if: Graphviz.find() != nil))
struct DrawingTests {
    private func picture(_ body: String) throws -> String {
        try svg(of: DiagramRequest(dot: "digraph { \(body) }"))
    }

    @Test(arguments: [
        #"a [URL="javascript:EVIL()"]"#,
        #"a [URL=" JaVa&#9;Script:EVIL()"]"#,
        #"a [URL="data:text/html,EVIL"]"#,
        #"a [URL="//EVIL.example"]"#,
        #"a [URL="x\" onclick=\"EVIL()"]"#,
        #"stylesheet="https://EVIL.example/a.css"; a"#,
        #"a [fontname="x\" onload=\"EVIL()"]"#,
        #"a [fontname="x\" style=\"fill:url(//EVIL.example)"]"#,
        #"a [fontname="x\" fill=\"url(//EVIL.example#a)"]"#,
        #"a [fontname="x\"/><script>EVIL()</script><image href=\"EVIL\"/><text a=\""]"#,
        #"a [fontname="x\"/><foreignObject><g>EVIL</g></foreignObject><set to=\"EVIL\"/><text a=\""]"#,
        #"a [id="EVIL", class="pb-EVIL x\"EVIL", target="EVIL"]"#,
        #"a [label=<<table href="javascript:EVIL()"><tr><td>b</td></tr></table>>]"#,
    ])
    func nothingIsSmuggledIn(body: String) throws {
        let svg = try picture(body)
        #expect(!svg.contains("EVIL") && svg.contains(#"role="img""#))
        #expect(SVGElement(toolOutput: Array(svg.utf8))?.labels.last?.count == 1)
    }

    @Test(arguments: [
        (
            #"a [label="<script>&unknown; & \"q\""]"#,
            ">&lt;script&gt;&amp;unknown; &amp; &quot;q&quot;</text>"
        ),
        ("a [label=\"x\u{1}y\"]", ">x y</text>"),
        (
            #"a [URL="https://example.org/é?a=1&b=2"]"#,
            #"href="https://example.org/%C3%A9?a=1&amp;b=2""#
        ),
        (##"a [URL="#intent"]"##, #"href="ANCHOR:intent""#),
        (##"a [label=<<table href="#x"><tr><td>Cell</td></tr></table>>]"##, "<title>Cell</title>"),
        (##"a -> b [URL="#intent"]"##, "<title>#intent</title>"),
        ("a [tooltip=Hint]", "<g><title>Hint</title>"),
        (#"a [class="mine"]"#, #"class="node mine""#),
        ("a", #"font-family="Helvetica"#),
        ("node [fontname=Courier]; a", #"font-family="Courier"#),
        (#"a [style=filled, fillcolor="red:blue"]"#, #"<linearGradient id="PREFIX-d1""#),
        (#"a [style=filled, fillcolor="red:blue"]"#, #"fill="url(#PREFIX-d1)""#),
        (
            "a -> b [label=along, labelaligned=true]",
            ##"href="#PREFIX-d1" startOffset="50%">along<"##
        ),
    ])
    func keeps(body: String, markup: String) throws {
        #expect(try picture(body).contains(markup))
    }

    @Test(arguments: [
        ("a -> b", ["currentColor", "currentColor"]),
        ("a [style=filled, color=yellow]; b", ["black", "currentColor"]),
        ("a [style=filled, fillcolor=black, fontcolor=white]", ["white"]),
        ("a [style=filled, fillcolor=white]", ["currentColor"]),
        (##"a [style=filled, fillcolor="#0000ff20"]"##, ["currentColor"]),
        ("a [style=filled, xlabel=beside]", ["black", "currentColor"]),
        (
            #"a [label=<<table><tr><td bgcolor="pink">x</td><td>y</td></tr></table>>]"#,
            ["black", "currentColor"]
        ),
        ("subgraph cluster { style=filled; a }; a -> b", ["black", "black"]),
        ("subgraph cluster { label=c; a }", ["currentColor", "currentColor"]),
    ])
    func textFollowsThePageUnlessItIsOnAFill(body: String, colours: [String]) throws {
        #expect(try picture(body).matches(of: /<text fill="(\w+)"/).map { String($0.1) } == colours)
    }

    @Test func aDrawingWithLinksIsNotAnImage() throws {
        #expect(try !picture(##"a [URL="#intent"]"##).contains("role="))
    }

    @Test func linesFollowThePage() throws {
        let plain = try picture("a -> b; c [shape=point]")
        #expect(!plain.contains("black") && !plain.contains("white"))
        #expect(
            try picture("a -> b [color=navy]").contains(
                #"color="navy" class="pb-tint-fill pb-tint-stroke""#))
        #expect(try picture("bgcolor=black; a").contains("<rect"))
    }

    @Test(arguments: [
        (
            "digraph { m [label=\"The\\nModel\"]; m -> v [label=tells]; m -> s; lone }",
            "The Model → v (tells), s. lone"
        ),
        ("graph { label=Ring; a -- b }", "Ring. a ↔ b"),
        (
            "digraph { \"x->y\" -> \"A::b\":p:n; \"A::b\" [shape=record, label=\"<p> B\"] }",
            "x-&gt;y → B"
        ),
        ("digraph {}", "Diagram"),
    ])
    func describesAGraphInWords(dot: String, words: String) throws {
        #expect(
            try svg(of: DiagramRequest(dot: dot, description: " Alt text")).contains(
                "aria-label=\"\(words)\""))
    }

    @Test func aClassDiagramKeepsItsDescriptionAndTheThemesClasses() throws {
        let dot = #"digraph { a [class="pb-role"] }"#
        let svg = try svg(of: DiagramRequest(dot: dot, description: "Box<T>", isClassDiagram: true))
        #expect(
            svg.contains(#"aria-label="Box&lt;T&gt;""#) && svg.contains(#"class="node pb-role""#))
    }
}
