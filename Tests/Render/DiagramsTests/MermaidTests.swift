import BookModel
import Testing

@testable import Diagrams

@Suite(.enabled(if: (try? Mermaid.draw([MermaidRequest(source: "pie")])) != nil))
struct MermaidTests {
    private func results(_ sources: [String]) throws -> [Result<Drawing, DiagramFault>] {
        try Mermaid.draw(sources.map { MermaidRequest(source: $0) })
    }

    @Test func keepsWhatADiagramSays() throws {
        let cases = [
            ("sequenceDiagram\n A->>B: load()", #"aria-label="A → B (load())""#),
            ("sequenceDiagram\n A->>B: x", #"marker-end="url(#PREFIX-d1)""#),
            ("classDiagram\n Shape <|-- Square", #"aria-label="Square → Shape""#),
            ("stateDiagram-v2\n accTitle: Lamp\n [*] --> On", #"aria-label="Lamp""#),
            ("flowchart LR\n A[List<Item>]", ">List&lt;Item&gt;<"),
            (
                "flowchart LR\n A\n click A \"https://example.test/\"",
                #"<a href="https://example.test/">"#
            ),
            ("flowchart LR\n A\n style A fill:#036", ##"<text fill="#ffffff""##),
            (
                "flowchart LR\n A-->B\n linkStyle 0 stroke:navy",
                #"color="navy" class="pb-tint-stroke""#
            ),
            ("%%{init: {'theme': 'dark'}}%%\nflowchart LR\n A", ##"<text fill="#26231e""##),
            ("mindmap\n root((Patterns))\n  Builder", ">Builder<"),
            ("pie\n \"Dogs\": 3", #"fill="white"/>"#),
        ]
        for (result, (source, markup)) in zip(try results(cases.map(\.0)), cases) {
            #expect(try result.get().svg.contains(markup), "\(source)")
        }
    }

    @Test func codeIsNotReadAsMarkdownOrHTML() throws {
        let members = [
            ("+Map~A, List~B~~ m", "+Map<A, List<B>> m"),
            ("+f(List~A~ a) Set~Map~A,B~~", "+f(List<A> a) : Set<Map<A,B>>"),
            ("+List<Item> items", "+List<Item> items"), ("~pkg() List~A~", "~pkg() : List<A>"),
            ("+~R()", "+~R()"),
            ("+__iter__()", "+__iter__()"), ("+f(_a, b_)", "+f(_a, b_)"),
            ("+f(*a,*b)*", "+f(*a,*b)"),
            (#"+\_\_len\_\_()"#, "+__len__()"), ("+&#95;a&#95;", "+_a_"), ("+#95;a#95;", "+_a_"),
        ]
        let cases =
            members.map { ("classDiagram\nclass R {\n\($0)\n}", $1) }
            + members.map { ("classDiagram\nR : \($0)", $1) }
            + [
                ("classDiagram\nclass R~K, List~V~~", "R<K, List<V>>"),
                ("classDiagram\nA --> B : __next__", "__next__"),
                ("flowchart LR\nA[Map<K, List<int>>]", "Map<K, List<int>>"),
                ("mindmap\n a\n  __iter__", "__iter__"),
                ("classDiagram\nclass R {\n+a { get }\n+__len__()\n}", "+__len__()"),
                ("erDiagram\nA {\nint __id__\n}", "__id__"),
            ]
        for (result, (source, text)) in zip(try results(cases.map(\.0)), cases) {
            let escaped = text.replacing("<", with: "&lt;").replacing(">", with: "&gt;")
            #expect(try result.get().svg.contains(">\(escaped)<"), "\(source)")
        }
    }

    @Test func nothingIsCutOffOrHidden() throws {
        let drawn = try results([
            "sequenceDiagram\n loop a\n opt b\n A->>B: x\n end\n end",
            "stateDiagram-v2\n A --> B: go\n B --> A: back",
        ]).map { try $0.get().svg }
        let box = try #require(drawn[0].firstMatch(of: /viewBox="\S+ (\S+) \S+ (\S+)"/))
        let rules = drawn[0].matches(of: /<line[^>]*>/).compactMap { line -> Double? in
            let ends = line.0.matches(of: /y[12]="([^"]+)"/).compactMap { Double($0.1) }
            return ends.first == ends.last ? ends.first : nil
        }
        #expect(try #require(rules.max()) < (Double(box.1) ?? 0) + (Double(box.2) ?? 0))
        // Only edges that turn square corners can run along a node's border.
        #expect(drawn[1].firstMatch(of: /\bd="[^"]*Q/) == nil)
    }

    @Test func nothingButShapesAndTextGetsThrough() throws {
        let sources = [
            "flowchart LR\n A[\"<img src=x onerror=a()><script>a()</script>\"]",
            "%%{init: {'securityLevel': 'loose'}}%%\nflowchart LR\n A\n click A \"javascript:a()\"",
            "%%{init: {'themeCSS': 'body{display:none}', 'htmlLabels': true}}%%\nflowchart LR\n A",
            "flowchart LR\n A@{ img: \"https://example.test/a.png\" }",
        ]
        for result in try results(sources) {
            let svg = try result.get().svg
            #expect(
                svg.firstMatch(of: /<(script|style|ima?g|foreign)|href=|url\([^#]/) == nil, "\(svg)"
            )
        }
    }

    @Test func aFaultHasItsLineAndSpoilsNoOtherDiagram() throws {
        let good = "flowchart LR\n A --> B\n"
        let drawn = try results([
            good, "%% é\nsequenceDiagram\n A->>B: 视图\n A-=>B oops\n", "nonsense\n", good,
        ])
        for (index, line) in [(1, 4), (2, 1)] {
            let fault = #expect(throws: DiagramFault.self) { try drawn[index].get() }
            #expect(fault?.line == line && fault?.dependsOnlyOnInput == true)
        }
        #expect(try drawn[0].get() == drawn[3].get())
    }
}
