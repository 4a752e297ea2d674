import BookBuilder
import TestSupport
import Testing

struct MarkdownCopyTests {
    /// This is its own copy, since it is written in the copies' style.
    private static let plain = ##"""
        # A *b*

        Text with `` a`b ``, **bold**, \*stars\*, snake_case, a <b>tag</b> and a note.[^1]

        1\. No list.\
        \# No heading.

        > [!WARNING]
        > One.
        >
        > - [x] two
        >   - three

        3. Loose

           ````text
           ```
           ````

        4. > quoted

        | a | b |
        | :-- | --- |
        | `x\|y` | [c](https://example.org/a%28b%29 "T") |

        [^1]: The note.

        """##

    private static let linked = [
        "README.md": "# Home\n\nSee [the step](part/a.md#step).\n",
        "part/a.md": """
        ---
        owner: secret
        ---
        # A

        <!-- secret -->

        ## First step {#step}

        [Home](../README.md), [up](#step), [draft](b.md), [key](.key), ![map](<a map.svg>)

        ```swift run title="Main"
        # let secret = 1
        {{#include code.swift}}
        ```

        <div><!--

        secret

        <p>--></p></div>

        """,
        "part/b.md": "---\ndraft: true\n---\n# secret\n", "part/.key": "secret",
        "part/code.swift": "print(2)\n", "part/a map.svg": "<svg/>",
    ]

    @Test func markdownKeepsItsMeaning() throws {
        let book = try ScratchFolder(["a.md": Self.plain])
        try book.build()
        #expect(try book.read("site/a.md") == Self.plain)
    }

    @Test func aCopyHasWhatThePageShowsAndNothingElse() throws {
        let book = try ScratchFolder(Self.linked)
        try book.build()
        let copy = try book.read("site/part/a.md")
        #expect(copy.contains("## <a id=\"step\"></a>First step\n"))
        #expect(copy.contains("[Home](../index.md), [up](#step), draft, key, ![map](a%20map.svg)"))
        #expect(copy.contains("Main\n\n```swift\nprint(2)\n```\n"))
        #expect(try !book.read("site/llms-full.txt").contains("secret"))
        #expect(try book.read("site/part/a.html").contains("href=\"../part/a.md\""))
    }

    @Test(arguments: ["", "https://example.org/book/"])
    func linksInTheFullTextStartAtTheRoot(base: String) throws {
        let book = try ScratchFolder(Self.linked)
        // The second build takes the places of the links from the cache.
        for _ in 1...2 {
            try book.build { $0.baseURL = base.isEmpty ? nil : base }
            let links = try book.read("site/llms-full.txt").matches(of: /\]\((.*?)\)/).map {
                String($0.1)
            }
            let paths = ["part/a.md#step", "index.md", "part/a.md#step", "part/a%20map.svg"]
            #expect(links == paths.map { base + $0 })
        }
    }

    @Test func aStaticFileWinsAndASettingRemovesTheCopies() throws {
        let book = try ScratchFolder([
            "book.yml": "title: T\n", "content/a.md": "# A\n", "content/b.md": "# B\n",
            "static/a.md": "mine",
        ])
        #expect(try book.build().places == [])
        #expect(try book.read("site/a.md") == "mine" && book.read("site/b.md") == "# B\n")
        try book.write("book.yml", "markdown-copies: false\n")
        try book.build()
        #expect(
            try book.snapshot(of: "site").keys.filter { $0.hasSuffix(".md") || $0.contains("full") }
                == ["a.md"])
    }
}
