import BookModel
import Testing

struct AttributeCommentTests {
    private static let comment = "<!-- patternbook: run -->"
    private static let fence = "```c\nx\n```"

    @Test(
        arguments: [
            "\(comment)\n\(fence)", "Text\n\(comment)\n\n<!-- other -->\n\(fence)",
            "<!--Patternbook:run--->\r\n\(fence)",
            "{/* patternbook: run */}\n\(fence)",
            "> <!--\n> patternbook:\n> run\n> -->\n> ```c\n> x\n> ```",
            "- a\n  \(comment)\n  ```c\n  x\n  ```", ":::tip\n\(comment)\n\(fence)\n:::",
            "=== \"A\"\n    \(comment)\n    ```c\n    x\n    ```",
            "<div>\n\(comment)\n\n\(fence)\n\n</div>",
            "<Tabs>\n  <TabItem value=\"a\">\n    {/* patternbook: run */}\n    ```c\n    x\n    ```\n  </TabItem>\n</Tabs>",
            "\(comment)\n{{#include b.md}}", "{{#include c.md}}",
            "\(comment)\n{% highlight c %}\nx\n{% endhighlight %}",
        ], ["a.md", "a.mdx"])
    func aCommentReachesTheFenceBelowAndIsNotPublished(markdown: String, file: String) {
        let files = ["b.md": Self.fence, "c.md": Self.comment + "\n" + Self.fence]
        let loaded = Loaded(markdown, files: files, file: file)
        #expect(loaded.chapter.codeBlocks.map { $0.comments.map(\.text) } == [["run"]])
        #expect(loaded.findings == [] && !loaded.tree.lowercased().contains("patternbook"))
    }

    @Test(arguments: [
        "> <!-- patternbook: run\n>   name=é -->\n> ```c\n> ```",
        "{/* patternbook: run name=é */}\n```c\n```",
    ])
    func wordsKeepTheirPlaces(markdown: String) throws {
        let comment = try #require(Loaded(markdown).chapter.codeBlocks.first?.comments.first)
        #expect(comment.text == "run name=é")
        #expect(
            [0..<3, 4..<11].map { comment.span(of: $0).text(in: markdown) } == ["run", "name=é"])
    }

    @Test func aSectionEndsAtAHeadingOfItsLevelOrWithItsContainer() {
        let markdown = [
            "<!-- patternbook: a -->\n# Title", "<!-- patternbook: b -->\n## B", "### Deeper",
            ":::tip\n<!-- patternbook: c -->\n## C", ":::", "<!-- patternbook: d -->\n<h2>D</h2>\n",
            "## E",
        ].map { "\($0)\n\(Self.fence)\n" }.joined()
        let found = Loaded(markdown).chapter.codeBlocks.map {
            $0.sectionComments.map(\.text).joined()
        }
        #expect(found == ["a", "ba", "ba", "cba", "ba", "da", "a"])
    }

    @Test(arguments: [
        "\(comment)\nText\n\(fence)", comment, "Text \(comment)\n\(fence)",
        "> \(comment)\n\n\(fence)",
        "\(comment)\n- ```c\n  x\n  ```", "\(comment)\n## A\nText\n## B\n\(fence)",
        "Text {/* patternbook: run */}",
    ])
    func aCommentThatReachesNoSampleIsReported(markdown: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.findings == ["a.md:1 fence-attribute"])
        #expect(
            loaded.chapter.codeBlocks.allSatisfy {
                $0.comments.isEmpty && $0.sectionComments.isEmpty
            })
    }

    @Test func aCommentInCodeIsText() {
        let loaded = Loaded("`\(Self.comment)`\n\n````md\n\(Self.comment)\n````\n\(Self.fence)")
        #expect(loaded.findings == [] && loaded.chapter.codeBlocks.map(\.comments.count) == [0, 0])
    }

    @Test func aCommentMakesATab() {
        let markdown =
            "<!-- patternbook: tab -->\n\(Self.fence)\n<!-- patternbook: run tab=\"B\" -->\n\(Self.fence)"
        #expect(Loaded(markdown).tree == "tabs(C: code:c(x\n) | B: code:c(x\n))")
    }
}
