import BookModel
import Testing

struct PositionTests {
    @Test(arguments: [
        ("One\\\ntwo\nthree [x](u)", ["u 3:7"]),
        ("[a](\nu\n'two\nlines') `b\nc` [d](v)", ["u 1:1", "v 5:4"]),
        ("[r]: u\n  'title'\nSee &amp; \\* [r]", ["u 3:14"]),
        ("> - é [![a](i)](u)\n> lazy <http://v>", ["u 1:8", "i 1:9", "http://v 2:8"]),
        ("---\ntitle: A\n---\n| a | b |\n|-|-|\n| \\| | [x](u) |", ["u 6:8"]),
        ("A[^1]\n\n[^1]: see [x](u)\n    and www.v.org", ["u 3:11", "http://www.v.org 4:9"]),
        ("\u{FEFF}##A [x](u)\r\n\r\n• [y](v)", ["u 1:5", "v 3:5"]),
        ("> <p>\n> <a href=\"u\">x</a>\n>  <img\n> src=v>", ["u 2:11", "v 4:7"]),
        ("<!-- a\nb --><a href=u>", ["u 2:14"]),
        ("![a [b](u)](i)", ["i 1:1"]),
    ])
    func references(markdown: String, places: [String]) {
        #expect(Loaded(markdown).references == places)
    }

    @Test func blocksSpanTheirSource() {
        let source =
            "Title\n---\n\n- a\n\n  b\n\n\n> ```\n> x\n> ```\n\n<div>\n</div>\n\n    c\n\n***"
        let texts = Loaded(source).chapter.blocks.map { $0.span.text(in: source) }
        #expect(
            texts == ["Title\n---", "- a\n\n  b", "> ```\n> x\n> ```", "<div>\n</div>", "c", "***"])
    }

    @Test func codeKeepsItsPlaceInsideContainers() throws {
        let block = try #require(
            Loaded("1. > ~~~~ swift run\n   > let a\n   >   b\n   > ~~~~").chapter.codeBlocks.first)
        #expect(block.code.text == "let a\n  b\n")
        #expect(block.code.span(at: 8).start == SourcePosition(line: 3, column: 8))
        #expect(block.info.span(at: 6).start == SourcePosition(line: 1, column: 17))
        #expect(block.opening == "~~~~")
    }

    @Test(arguments: [
        "[r]: u", "[^1]: x", "{% comment %}x{% endcomment %}", "{% raw %}\n{% endraw %}",
        "@Comment { x }",
    ])
    func whatIsNotShownStillPartsBlocks(between: String) {
        let blocks = Loaded("> ```\n> ```\n>\n> ```\n> ```\n\n```\n```\n\(between)\n\n```\n```")
            .chapter.codeBlocks
        #expect(blocks.map(\.followsCodeDirectly) == [false, true, false, false])
    }

    @Test func onlyBlankLinesMakeBlocksNeighbours() {
        let blocks = Loaded("```\n```\n\n```\n```\n<!-- -->\n```\n```\nx\n```\n```").chapter
            .codeBlocks
        #expect(blocks.map(\.followsCodeDirectly) == [false, true, false, false])
    }

    @Test(
        arguments: [
            ("```\na\n```", []), ("```\n```\n", []), ("    ```\n    a", []),
            ("- ```\n  a\n  ```", []),
            ("x\n\n```\na\n", [3]), ("```", [1]), ("> ```\n> a\nb", [1]),
            ("- ```\n  a\n```\nb\n```", [1]),
            ("````\na\n```\n", [1]), ("a\n\n<!-- b\n\nc", [3]), ("{% highlight c %}\na", [1]),
        ] as [(String, [Int])])
    func unclosed(markdown: String, lines: [Int]) {
        #expect(Loaded(markdown).findings == lines.map { "a.md:\($0) fence-unclosed" })
    }
}
