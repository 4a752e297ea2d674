import BookModel
import SampleTestSupport
import Testing
import TypeResolver

@testable import Diagrams

struct DrawingCheckTests {
    private static let harbour = """
        protocol Lookout { func tideTurned() }
        class Person { var name = "" }
        class Pilot: Person, Lookout, Identifiable { func tideTurned() {}; func steer() { tideTurned() } }
        struct Gate { func raise() {}; func lower() {}; struct Hinge {} }
        enum Tide { case high, low }
        struct Harbour {
            private var _lookouts: [any Lookout]
            let gate: Gate
            func turn(to tide: Tide) { for lookout in _lookouts { lookout.tideTurned() }; gate.raise() }
            mutating func hire() { _lookouts.append(Pilot()) }
        }
        struct Office {
            // ...
        }
        """

    private func graph(ofSwift code: String) -> TypeGraph {
        let checked = CheckedChapter(CheckedChapter.fence(code), readsTypes: true)
        return TypeGraph(resolving: Facts(joining: checked.report.facts.map(\.facts)))
    }

    private func findings(_ drawing: String) -> [Diagnostic] {
        let text = MappedText(drawing + "\n", file: "a.md", at: SourcePosition(line: 1))
        return DrawingCheck(group: "g", graph: graph(ofSwift: Self.harbour))
            .findings(in: text, fence: SourceSpan(file: "a.md", line: 99))
    }

    @Test(arguments: [
        "Lookout <|.. Pilot", "Pilot --|> Person : is", "Pilot ..|> Identifiable",
        "Lookout ()-- Pilot",
        #"Harbour "1" o-- "*" Lookout : tells"#, "Gate --* Harbour", "Harbour o-- Pilot",
        "Harbour..>Tide",
        "Harbour --> Pilot", "Gate -- Harbour", "class Hinge", "class Gate:::grey",
        #"class Gate["The gate"]"#,
        "class Pilot~T~ {\n<<final>>\n+String name\n+Pilot()\n+steer() Void\n...\n}\nclass Gate",
        "class Tide { high }\nclass Gate", "Harbour : -lookouts: List~Lookout~",
        "Harbour : +turn(to: Tide)$",
        "namespace Sea {\nclass Tide\n}", #"note for Gate "Ghost --> Gate""#, "%% Ghost --> Gate",
        "direction LR",
        "accTitle: Ships", "style Gate fill:#f9f", "classDef grey fill:#eee",
        "<<interface>> Lookout",
        #"Harbour : -\_lookouts"#, "Harbour : -#95;lookouts",
        "class Gate {\n+rais&#101;()\n+lower#40;#41;\n}",
        "Gate : +raise&lt;T&gt;()", "Gate : +raise<List<T>>()",
        "Harbour : Map~A, List~B~~ lookouts",
    ])
    func aTrueClassDiagramPasses(lines: String) {
        #expect(findings("classDiagram\n" + lines).map(\.message) == [])
    }

    @Test(arguments: [
        "Harbour->>Gate: raise()", "Harbour->>+Lookout: tideTurned()",
        "Harbour-)Pilot: 1. await tideTurned()",
        "Pilot->>Pilot: tideTurned()", "Harbour->>Pilot: Pilot()",
        "Harbour->>Gate: opens it (slowly)",
        "Gate-->>Harbour: done()", "Skipper->>Gate: push()", "actor Pilot\nPilot->>Gate: lower()",
        "Gate->>Harbour: ok",
        "Note over Harbour,Gate: lower()", "Harbour->>Gate: r#97;ise()",
        "Harbour->>Gate: raise#lt;T#gt;()",
    ])
    func aTrueSequencePasses(lines: String) {
        #expect(findings("sequenceDiagram\n" + lines).map(\.message) == [])
    }

    @Test(arguments: [
        ("classDiagram\nclass Gate\nPliot --> Gate", "a type 'Pliot'"),
        ("classDiagram\nclass Gate {\n+open() Bool\n}", "a member 'open'"),
        ("classDiagram\n\nGate : +#95;#95;len#95;#95;()", "a member '__len__'"),
        ("classDiagram\n\nGate : +int width", "a member 'width'"),
        ("classDiagram\n\nLookout <|.. Harbour", "'Harbour' is a kind of 'Lookout'"),
        ("classDiagram\n\nPilot <|-- Person", "the other way round"),
        ("classDiagram\n\nHarbour *-- Tide", "no such property"),
        ("classDiagram\n\nGate ..> Tide", "'Gate' uses 'Tide'"),
        ("classDiagram\n\nGate -- Tide", "neither uses"),
        ("%%{init: {}}%%\nsequenceDiagram\nHarbour->>Gate: lower()", "calls 'lower' on 'Gate'"),
        (
            "sequenceDiagram\nparticipant G as gate: Gate\nHarbour->>G: lower",
            "calls 'lower' on 'Gate'"
        ),
        ("sequenceDiagram\n\nHarbour->>Gate: raise(); Harbour->>Gate: rise()", "a member 'rise'"),
        ("sequenceDiagram\n\nPilot->>Gate: init()", "creates 'Gate'"),
    ])
    func aDifferenceIsReportedOnceAtItsLine(drawing: String, words: String) {
        let found = findings(drawing)
        #expect(found.map(\.rule) == [.diagramMismatch] && found.first?.span.start.line == 3)
        #expect(found.first?.message.contains(words) == true, "\(found.map(\.message))")
    }

    @Test func whatIsLeftOutIsNeitherPassedNorFailed() {
        let found = findings("---\ntitle: A\n---\nclassDiagram\nOffice : +open()\nOffice --> Gate")
        #expect(found.map(\.rule) == [.patternUnverified, .patternUnverified])
    }

    @Test func anotherKindOfDiagramSaysThatItIsUnchecked() {
        #expect(findings("flowchart LR\nA --> B").map(\.rule) == [.sampleUnchecked])
    }
}
