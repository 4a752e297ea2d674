import BookModel
import Foundation
import Host
import TestSupport
import Testing

@testable import Diagrams

@Suite(.enabled(if: Graphviz.find() != nil))
struct GraphvizTests {
    private static let good =
        "digraph { a -> b -> c -> a; a [style=filled, fillcolor=\"red:blue\"] }\n"

    private static let faulty: [(dot: String, line: Int?, words: String)] = [
        ("// {\ndigraph {\n  a -> }\n", 3, "unexpected '}'"),
        ("graph {\n  a -> b\n}\n", 2, "'--' in a graph"),
        ("digraph {\n  a -> b\n", 2, "is a '}' missing?"),
        ("digraph {\n  a [label=\"open]\n", 2, "missing endquote"),
        ("digraph { /* a\n", 1, "comment"),
        ("digraph {\n\n a [label=<<b>x</i>>] }\n", nil, "mismatched tag in label of node a"),
        ("digraph { layout=spiral; a }\n", nil, "\"spiral\" not recognized"),
        ("// nothing\n", nil, "no graph"),
        ("digraph { a }\n\ndigraph { b }\n", 3, "more than one graph"),
        ("digraph { a }\n b -> c }\n", 2, "'}' too many"),
        ("digraph { a [fontname=\"\\\"<\"] }\n", nil, "fontname"),
    ]

    @Test func eachFaultIsLocatedAndSpoilsNoOtherGraph() throws {
        let alone = try draw([Self.good])[0].get()
        let results = try draw(Self.faulty.flatMap { [$0.dot, Self.good] })
        for (index, expected) in Self.faulty.enumerated() {
            let fault = #expect(throws: DiagramFault.self, "\(expected.dot)") {
                try results[index * 2].get()
            }
            #expect(
                fault?.line == expected.line && fault?.message.contains(expected.words) == true,
                "\(fault as Any)")
            #expect(results[index * 2 + 1] == .success(alone))
        }
    }

    @Test func aDrawingDoesNotDependOnItsNeighbours() throws {
        let circle = "digraph { layout=circo; a -> b -> c -> a }"
        let styled = "digraph { rankdir=LR; node [shape=box, color=red, fontname=Courier]; a -> b }"
        let graphs = [circle, Self.good, styled, Self.good, "digraph { a -> b -> c -> a }"]
        let results = try draw(graphs)
        #expect(results == (try graphs.flatMap { try draw([$0]) }))
        #expect(results.first != results.last)
    }

    @Test func graphsShareRunsAndASlowOneIsStoppedAlone() throws {
        let folder = try ScratchFolder()
        let dot = try #require(Graphviz.find()).executable
        let script = try folder.writeScript(
            "dot", "echo >> '\(folder.path)/runs'\ngrep -q slow * && sleep 60\nexec '\(dot)' \"$@\""
        )
        let graphviz = Graphviz(executable: script, timeLimit: .seconds(3))
        let requests = ["a", "b", "slow"].map { DiagramRequest(dot: "graph { \($0) }") }

        let quick = graphviz.draw(Array(requests.prefix(2)), workers: Workers(count: 2))
        #expect(try folder.read("runs") == "\n")
        let results = graphviz.draw(requests, workers: Workers(count: 2))
        #expect(Array(results.prefix(2)) == (try quick.map { .success(try $0.get()) }))
        #expect(#expect(throws: DiagramFault.self) { try results[2].get() }?.isOverLimit == true)
    }

    @Test(arguments: [
        #"digraph { a [label="} {\"}"] };"#, "/* { */ digraph { a [label=<<b>}</b>>] } // }\n",
        "digraph { {a} }\n# {",
    ])
    func bracesInTextEndNoGraph(dot: String) throws {
        #expect(try draw([dot])[0].get().svg.contains("<ellipse"))
    }

    @Test(arguments: ["dpi=300", "resolution=300", "graph [dpi=20]"])
    func aResolutionChangesNothing(setting: String) throws {
        let results = try draw(["digraph { \(setting); a -> b }", "digraph { a -> b }"])
        #expect(try results[0].get() == results[1].get())
    }

    @Test(arguments: [
        "kill -9 $$", "echo 'Error: out of memory' >&2; exit 1", "exit 0", "echo '<svg' >0.svg",
    ])
    func aFailureOfTheMachineIsNotBlamedOnTheGraph(command: String) throws {
        let folder = try ScratchFolder()
        let graphviz = Graphviz(executable: try folder.writeScript("dot", command))
        let result = graphviz.draw([DiagramRequest(dot: Self.good)], workers: Workers(count: 1))[0]
        #expect(
            #expect(throws: DiagramFault.self) { try result.get() }?.dependsOnlyOnInput == false)
    }

    @Test func aSyntaxErrorDependsOnlyOnTheGraph() throws {
        let result = try draw(["digraph { a -> }"])[0]
        #expect(#expect(throws: DiagramFault.self) { try result.get() }?.dependsOnlyOnInput == true)
    }

    @Test func readsNoLocalFile() throws {
        let folder = try ScratchFolder([
            "big.svg": "<?xml version=\"1.0\"?>\n<svg width=\"900pt\" height=\"900pt\">\n</svg>\n"
        ])
        let results = try draw(
            ["big", "absent"].map { "graph { a [image=\"\(folder.path)/\($0).svg\"] }" })
        #expect(try results[0].get() == results[1].get())
    }
}
