import BookModel
import Testing

private func * (text: String, count: Int) -> String {
    String(repeating: text, count: count)
}

struct LimitTests {
    /// Named, so that a failure does not print the text.
    static let refused: [String: String] = [
        "quotes": ">" * 101 + " a",
        "lists, then blank lines": "- " * 100_000 + "a" + "\n" * 100_000,
        "lists by indentation": (0...100).map { "  " * $0 + "- a\n" }.joined(),
        "emphasis": "*a **a " * 51 + "b" + " a** a*" * 51,
        "image openers": "![[]()\n" * 5_001,
        "links under image openers": "![" * 5_000 + "[]()" * 20_000,
        "size": "Ten bytes\n" * 838_861,
        "missing cells": "|a" * 2_000 + "\n" + "|-" * 2_000 + "\n" + "x\n" * 2_000,
        "missing cells in many tables": ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "x\n" * 200 + "\n")
            * 100,
        "attributes": "<div><p " + "_a " * 3_000 + ">",
    ]

    static let accepted: [String: String] = [
        "quotes": ">" * 100 + " a",
        "lists": "- " * 100 + "a",
        "emphasis": "*a **a " * 50 + "b" + " a** a*" * 50,
        "a long rule": "- " * 500,
        "depth in a fence": "```\n" + ">" * 500 + "\n" + "![" * 6_000 + "\n```",
        "images in two paragraphs": ("![" * 5_000 + "\n\n") * 2,
        "tildes": "~a " * 500 + "b~ " * 500,
    ]

    @Test(arguments: refused.keys.sorted())
    func refuses(name: String) throws {
        let loaded = Loaded(try #require(Self.refused[name]))
        #expect(loaded.wasRefused)
        #expect(loaded.diagnostics.map(\.rule) == [.limit])
    }

    @Test(arguments: accepted.keys.sorted())
    func accepts(name: String) throws {
        #expect(Loaded(try #require(Self.accepted[name])).findings == [])
    }

    @Test(arguments: [(10, false), (11, true)])
    func includesNestTenDeep(depth: Int, isRefused: Bool) {
        let files = (1...depth).map {
            ("\($0).md", $0 < depth ? "{{#include \($0 + 1).md}}" : "end")
        }
        #expect(
            Loaded("{{#include 1.md}}", files: Dictionary(uniqueKeysWithValues: files)).wasRefused
                == isRefused)
    }

    @Test func includesCountTowardsTheSize() {
        let loaded = Loaded("```\n" + "{{#include b}}\n" * 9 + "```", files: ["b": "x" * (1 << 20)])
        #expect(loaded.findings == ["a.md:9 limit"])
    }

    @Test func textThatIsNotUTF8IsLocated() {
        #expect(Loaded(Array("a\n\nFa".utf8) + [0xE7]).findings == ["a.md:3 encoding"])
    }

    @Test func repeatedHeadingsAreNumbered() {
        #expect(Loaded("## Step\n" * 20_000).chapter.anchors.last?.id == "step-19999")
    }
}
