import BookModel
import Testing
import YAML

struct YAMLTests {
    func parse(_ text: String) throws(Diagnostic) -> YAMLNode {
        try YAMLNode(
            parsing: MappedText(text, file: "a.yml", at: SourcePosition(line: 2)),
            rule: .frontMatter)
    }

    @Test func readsNestedValuesWithTheirPlaces() throws {
        let root = try parse("façade: [1, two]\nempty:\nquoted: \"null\"\n")
        #expect(root["façade"]?.sequence?.map(\.scalar) == ["1", "two"])
        #expect(root["façade"]?.sequence?[1].span.start == SourcePosition(line: 2, column: 14))
        #expect(root["empty"]?.value == .null)
        #expect(root["quoted"]?.scalar == "null")
    }

    @Test(arguments: ["", "# a comment\n"])
    func nothingIsNull(text: String) throws {
        #expect(try parse(text).value == .null)
    }

    @Test(arguments: [
        ("a: 1\ntitle: MVC: a story\n", 3, "quotes"),
        ("a: 1\na: 2\n", 3, "twice"),
        ("a:\u{A0}1\nb: 2\n", 2, "no-break"),
        ("a: &x 1\nb: *y\n", 3, "alias"), ("a:\u{A0}'b: c'\n", 2, "no-break"),
        ("a:\n\tb: 1\n", 3, "tab"),
        ("a: \"open\nb: 1\n", 2, "not valid"),
        ("a: 1\n---\nb: 1\n", 4, "second"),
        ("a: " + String(repeating: "[", count: 5000), 2, "nested"),
    ])
    func aFaultIsLocatedAndNamed(text: String, line: Int, word: String) throws {
        let fault = try #require(throws: Diagnostic.self) { try parse(text) }
        #expect(fault.span.start.line == line)
        #expect(fault.message.contains(word))
    }
}
