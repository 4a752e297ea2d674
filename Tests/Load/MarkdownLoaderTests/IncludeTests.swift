import BookModel
import MarkdownLoader
import Testing

struct IncludeTests {
    static let files = [
        "n.txt": "1\n2\n3\n4",
        "code/a.swift":
            "struct A {\r\n    // ANCHOR: all\r\n    func f() {\r\n        /* ANCHOR: in */\r\n        g()\r\n        /* ANCHOR_END: in */\r\n    }\r\n    // ANCHOR_END: all\r\n}\r\n",
        "s.swift":
            "a\n// snippet.one\nb\n// snippet.hide\nc\n\n// snippet.two\nd\n// snippet.end\ne\n",
        "fence.md": "```\nx\n```\n",
        "parts/p.md": "---\ntitle: P\n---\n## P\n\n[x](u)\n\n```c\n{{#include ../n.txt:2}}\n```\n",
        "loop.md": "{{#include a.md}}",
        "empty.txt": "",
    ]

    @Test(arguments: [
        ("n.txt", "1\n2\n3\n4\n"), ("n.txt:2", "2\n"), ("n.txt::2", "1\n2\n"),
        ("n.txt:3:", "3\n4\n"),
        ("n.txt:2:3", "2\n3\n"), ("n.txt:3:99", "3\n4\n"),
        ("code/a.swift:all", "func f() {\n    g()\n}\n"),
        ("code/a.swift:in", "g()\n"), ("s.swift:one", "b\n// snippet.hide\nc\n"),
        ("s.swift:two", "d\n"),
        ("fence.md", "```\nx\n```\n"), ("empty.txt", "\n"),
    ])
    func takes(argument: String, code: String) {
        let loaded = Loaded("- ```\n  {{#include \(argument)}}\n  ```", files: Self.files)
        #expect(loaded.tree == "list(code:(\(code)))")
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        "gone.md", "n.txt:nope", "n.txt:9", "n.txt:3:2", "n.txt:0", "a.md", "../x", "",
    ])
    func reportsAtTheDirective(argument: String) {
        let loaded = Loaded(
            "{{#include \(argument)}}\n\n```\n{{#include \(argument)}}\n```", files: Self.files)
        #expect(loaded.findings == ["a.md:1 include", "a.md:4 include"])
    }

    @Test func aCycleIsReportedWhereItCloses() {
        #expect(Loaded("{{#include loop.md}}", files: Self.files).findings == ["loop.md:1 include"])
    }

    @Test func proseStaysInItsItemAndKeepsItsOwnPlaces() {
        let loaded = Loaded("> 1. {{#include parts/p.md}}\n> 2. [y](v)", files: Self.files)
        #expect(loaded.tree == "quote(list(h2#p(P) p(link(x > u)) code:c(2\n), p(link(y > v))))")
        #expect(loaded.references == ["u 6:1", "v 2:6"])
        #expect(loaded.chapter.references.map(\.span.file) == ["parts/p.md", "a.md"])
        #expect(
            loaded.chapter.inclusions.map { "\($0.file) \($0.lines) \($0.directive.file)" } == [
                "parts/p.md 1...10 a.md", "n.txt 2...2 parts/p.md",
            ])
    }

    @Test func codeTakesTheDirectivesIndentAndKeepsItsOwnPlaces() throws {
        let loaded = Loaded("```\ndo {\n  {{#include code/a.swift:all}}\n}\n```", files: Self.files)
        let code = try #require(loaded.chapter.codeBlocks.first).code
        #expect(code.text == "do {\n  func f() {\n      g()\n  }\n}\n")
        #expect(code.span(at: 24) == SourceSpan(file: "code/a.swift", line: 5, column: 9))
        #expect(code.span(at: 32) == SourceSpan(file: "a.md", line: 4))
    }

    @Test func rustdocHidesTheRest() {
        let blocks = Loaded("```\n0\n{{#rustdoc_include n.txt:2:3}}\n5\n```", files: Self.files)
            .chapter.codeBlocks
        #expect(blocks.map(\.code.text) == ["0\n1\n2\n3\n4\n5\n"])
        #expect(blocks.map(\.hiddenLines) == [[1, 4]])
    }

    @Test func rustdocShowsEveryStretchOfAnAnchorAndAnIncludeTakesTheFirst() {
        let files = [
            "m.rs": "// ANCHOR: x\na\n// ANCHOR_END: x\nb\n// ANCHOR: x\nc\n// ANCHOR_END: x\nd\n"
        ]
        let source = "```\n{{#rustdoc_include m.rs:x}}\n```\n```\n{{#include m.rs:x}}\n```"
        let blocks = Loaded(source, files: files).chapter.codeBlocks
        #expect(blocks.map(\.code.text) == ["a\nb\nc\nd\n", "a\n"])
        #expect(blocks.map(\.hiddenLines) == [[1, 3], []])
    }

    @Test func aFileThatIsNotUTF8IsReadOnce() {
        var reads = 0
        let source = Array("{{#include b}} {{#include b}}".utf8)
        let loaded = MarkdownFormat(dialect: .book(rawHTML: .keep)).load("a.md") { path in
            if path == "a.md" { return .success(source) }
            reads += 1
            return .success([0x61, 0xE7])
        }
        #expect(reads == 1)
        #expect(loaded.findings.first?.rule == .encoding)
    }

    @Test func anEscapedOrQuotedIncludeIsText() {
        let loaded = Loaded(
            "\\{{#include x}} `{{#include x}}`\n\n```\n\\{{#include x}} {{#if y}}\n```")
        #expect(
            loaded.tree
                == "p({{#include x}} code({{#include x}})) code:({{#include x}} {{#if y}}\n)")
        #expect(loaded.findings == [])
    }

    @Test func anAnchorThatNeverEndsTakesTheRestWithAWarning() {
        let files = ["t.swift": "// ANCHOR: open\na\n// ANCHOR_END: opne\nb\n"]
        let loaded = Loaded("```\n{{#include t.swift:open}}\n```", files: files)
        #expect(loaded.chapter.codeBlocks.map(\.code.text) == ["a\nb\n"])
        #expect(loaded.findings == ["a.md:2 include"] && loaded.diagnostics.allSatisfy(\.isGuess))
        #expect(
            loaded.diagnostics.first?.fix?.message.contains("'ANCHOR_END: opne' on line 3") == true)
    }

    @Test(arguments: [
        "let ANCHOR: Int = 40", "var ANCHOR: Int\nvar ANCHOR_END: Int", "ANCHOR: 40,",
        "ANCHOR: int",
        "case .ANCHOR: return", #"print("// ANCHOR_END: x")"#, "'ANCHOR_END: x',",
        "f() // ANCHOR: y",
        "/// The ANCHOR: a weight", #"print("// snippet.y")"#, "f() // snippet.count",
    ])
    func codeThatLooksLikeAMarkerStays(code: String) {
        let files = [
            "t": "// ANCHOR: x\n\(code)\nz\n// ANCHOR_END: x\n", "s": "// snippet.x\n\(code)\nz\n",
        ]
        let loaded = Loaded("```\n{{#include t:x}}\n```\n```\n{{#include s:x}}\n```", files: files)
        #expect(loaded.chapter.codeBlocks.map(\.code.text) == [code + "\nz\n", code + "\nz\n"])
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        "# @", "-- @", "<!--@-->", "{/* @ */}", "; @", "' @", "REM @", "(* @ *)", "[//]: # (@)",
        "@",
    ])
    func aMarkerMayBeInAnyComment(comment: String) {
        let lines = ["ANCHOR: x", "ANCHOR: y", "ANCHOR_END: y", "ANCHOR_END: x"].map {
            comment.replacing("@", with: $0)
        }
        let loaded = Loaded(
            "```\n{{#include t:x}}\n```", files: ["t": lines.joined(separator: "\na\n")])
        #expect(loaded.chapter.codeBlocks.map(\.code.text) == ["a\na\na\n"])
        #expect(loaded.findings == [])
    }

    @Test func chaptersThatShareACacheParseAFileOnce() {
        let loader = MarkdownFormat(dialect: .book(rawHTML: .keep), cache: IncludeCache())
        let texts = ["first", "second"].map { text in
            loader.load("a.md") { path in
                .success(Array((path == "a.md" ? "```\n{{#include t}}\n```" : text).utf8))
            }
            .chapter?.codeBlocks.first?.code.text
        }
        #expect(texts == ["first\n", "first\n"])
    }
}
