import BookModel
import Testing
import YAML

struct AliasTests {
    func parsed(_ text: String) throws(Diagnostic) -> YAMLNode {
        try YAMLNode(parsing: MappedText(text, file: "a.yml"), rule: .settings)
    }

    @Test func anAliasIsItsAnchorsValueAndAMergeGivesWay() throws {
        let root = try parsed("a: &x {b: 1, c: 2}\nd: *x\ne:\n  <<: *x\n  c: 3\n")
        #expect(root["d"]?["c"]?.scalar == "2")
        #expect(
            root["e"]?.mapping?.map { "\($0.key.value)\($0.node.scalar ?? "")" } == ["c3", "b1"])
    }

    @Test(arguments: [(width: 9, levels: 30), (width: 1, levels: 200)])
    func expansionIsLimited(width: Int, levels: Int) {
        let lines = (1...levels).map {
            "a\($0): &a\($0) [\(String(repeating: "*a\($0 - 1),", count: width))]\n"
        }
        let fault = #expect(throws: Diagnostic.self) { try parsed("a0: &a0 x\n" + lines.joined()) }
        #expect(fault?.rule == .limit)
    }
}
