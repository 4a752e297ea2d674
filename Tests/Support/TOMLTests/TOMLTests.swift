import BookModel
import TOML
import Testing
import YAML

struct TOMLTests {
    private func parse(_ text: String) throws(Diagnostic) -> YAMLNode {
        try YAMLNode(parsingTOML: MappedText(text, file: "a.toml"), rule: .settings)
    }

    @Test func givesEveryScalarAsTextInTheOrderWritten() throws {
        let root = try parse(
            "z = 'é'\nn = 0x10\nok = true\non = 2024-03-09T10:00:00+01:00\ntags = ['a', 1.5]\n[b]\nc.d = 1\n"
        )
        #expect(root.mapping?.map(\.key.value) == ["z", "n", "ok", "on", "tags", "b"])
        #expect(
            root.mapping?.compactMap(\.node.scalar) == [
                "é", "16", "true", "2024-03-09T10:00:00+01:00",
            ])
        #expect(root["tags"]?.sequence?.map(\.scalar) == ["a", "1.5"])
        #expect(root["b"]?["c"]?["d"]?.scalar == "1")
    }

    @Test func countsColumnsInBytes() throws {
        #expect(
            try parse("a = 1\n\"é\" = 2\n")["é"]?.span.start == SourcePosition(line: 2, column: 8))
    }

    @Test func anEmptyTextIsAnEmptyTable() throws {
        #expect(try parse("").mapping == [])
    }

    static let faults: [(line: String, rule: Rule)] = [
        ("b = two", .settings), ("a = 2", .settings), ("[", .settings),
        ("b = \(String(repeating: "[", count: 5_000))", .settings),
        ("\(String(repeating: "b.", count: 50_000))c = 1", .limit),
        ("\(String(repeating: "b.", count: 200))c = 1", .limit),
    ]

    @Test(arguments: faults)
    func aFaultIsAtItsLine(line: String, rule: Rule) {
        let fault = #expect(throws: Diagnostic.self) { try parse("a = 1\n\(line)\n") }
        #expect(fault?.rule == rule)
        #expect(fault?.span.start.line == 2)
    }
}
