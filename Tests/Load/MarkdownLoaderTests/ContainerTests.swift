import BookModel
import Testing

struct ContainerTests {
    static let material: [(String, String)] = [
        ("!!! note\n    a\n\n    b\n\nc", "note:(p(a) p(b)) p(c)"),
        (
            "!!! warning \"Mind `x`\"\n\n    - a\n    - b\nc",
            "warning:Mind code(x)(list(p(a), p(b⏎c)))"
        ),
        ("!!! danger inline end\n  a", "caution:Danger(p(a))"),
        (
            "!!! pied-piper \"P\"\n    a\n\n!!! tip Own words\n    b",
            "note:P(p(a)) tip:Own words(p(b))"
        ),
        ("??? tip \"Why\"\n    a\n???+ note\n    b", "fold:tip:Why(p(a)) open:note:(p(b))"),
        ("!!! note \"Alone\"\nb", "note:Alone() p(b)"),
        ("!!! note\n\n        code", "note:(code:(code\n))"),
        (
            "=== \"A\"\n\n    a\n\n===+ \"B\"\n    b\n\n===! \"C\"\n    c",
            "tabs(A: p(a) | B*: p(b)) tabs(C: p(c))"
        ),
        (
            "=== \"A\"\n    !!! tip\n        ```c\n        a\n\n\n          b\n        ```",
            "tabs(A: tip:(code:c(a\n\n\n  b\n)))"
        ),
        (
            "!!! note\n    a\n    x|y\n    -|-\n    1|2\n\n    b",
            "note:(p(a) table(x,y / 1,2) p(b))"
        ),
        ("!!! Wow, it works\n\n??? what\n\n=== b", "p(!!! Wow, it works) p(??? what) p(=== b)"),
        ("<div markdown>\n**a**\n</div>", "html(<div markdown>\n) p(strong(a)) html(</div>\n)"),
    ]

    static let colons: [(String, String)] = [
        (":::tip[A *b*]{.c}\nd\n:::\ne", "tip:A em(b)(p(d)) p(e)"),
        ("a\n::: info Own words\n- b\n  :::", "p(a) note:Own words(list(p(b)))"),
        ("::::note\n:::danger\na\n:::\nb\n::::", "note:(caution:Danger(p(a)) p(b))"),
        ("::: details More {open}\n::: tip\na\n:::\n:::", "open::More(tip:(p(a)))"),
        (":::note\n```\n:::\n```\n:::", "note:(code:(:::\n))"),
        (":::note\n<p>a</p>\n:::\n> b", "note:(html(<p>a</p>\n)) quote(p(b))"),
        ("- a\n\n  :::tip\n  b\n  :::\n- c", "list(p(a) tip:(p(b)), p(c))"),
        (
            "::: code-group\n```js [a.js]\na\n```\n\n```ts{1}\nb\n```\n:::",
            "tabs(a.js: code:js (a\n) | TypeScript: code:ts{1}(b\n))"
        ),
        ("```js [a.js]\na\n```", "code:js  title=\"a.js\"(a\n)"),
    ]

    static let tags: [(String, String)] = [
        (
            "<Tabs>\n  <TabItem value=\"a\" label=\"A*\">\n\n    b\n\n  </TabItem>\n  <TabItem value=\"c\" default>d</TabItem>\n</Tabs>",
            "tabs(A*: p(b) | c*: p(d))"
        ),
        (
            "<Tabs><TabItem value='a'>b</TabItem><TabItem value='c'>d</TabItem></Tabs> e",
            "tabs(a: p(b) | c: p(d)) p(e)"
        ),
        (
            "<details>\n<summary>A <b>b</b></summary>\n```c\nd\n```\n</details>",
            "fold::A html(<b>)bhtml(</b>)(code:c(d\n))"
        ),
        (
            "<details open>\n\n<summary>\nA\n</summary>\n\n    b\n\n</details>",
            "open::A(code:(b\n))"
        ),
        ("<details><summary>A</summary>b `</details>`</details>", "fold::A(p(b code(</details>)))"),
        (
            "<details class=\"a\">\n\nb\n\n</details>",
            "html(<details class=\"a\">\n) p(b) html(</details>\n)"
        ),
        ("{% hint style=\"warning\" %}\na\n{% endhint %}", "warning:(p(a))"),
        ("{% hint style=\"success\" %}a{% endhint %}", "tip:Success(p(a))"),
        (
            "{% tabs %}\n{% tab title=\"A\" %}\na\n{% endtab %}\n\n{% tab title=\"B\" %}\nb\n{% endtab %}\n{% endtabs %}",
            "tabs(A: p(a) | B: p(b))"
        ),
        (
            "{% code title=\"a.c\" lineNumbers=\"true\" %}\n```c\nb\n```\n{% endcode %}",
            "code:c title=\"a.c\" linenos(b\n)"
        ),
        ("{% raw %}\n{% hint %}\n{% endraw %}", "p({% hint %})"),
        ("{{< details summary=\"A\" >}}\nb\n{{< /details >}}", "fold::A(p(b))"),
        (
            "@TabNavigator {\n    @Tab(\"A\") {\n        ```c\n        }\n        ```\n    }\n    @Tab(\"B\") { b }\n}",
            "tabs(A: code:c(}\n) | B: p(b))"
        ),
        (
            "@Row(numberOfColumns: 2) {\n    @Column {\n        a\n    }\n\n    @Column {\n        @Image(source: \"b\", alt: \"c\") {\n            d\n        }\n    }\n}",
            "p(a) p(image(c > b) d)"
        ),
    ]

    static let own: [(String, String)] = [
        (
            "```swift tab\na\n```\n\n```cpp tab=\"C 2\" run\nb\n```",
            "tabs(Swift: code:swift (a\n) | C 2: code:cpp  run(b\n))"
        ),
        (
            "```c tab\na\n```\n```output\nb\n```\n```c tab\nc\n```",
            "tabs(C: code:c (a\n) code:output(b\n)) tabs(C: code:c (c\n))"
        ),
        ("```c title=\"a tab b\" table\na\n```", "code:c title=\"a tab b\" table(a\n)"),
        ("> [!WARNING] Mind *it*\n> Hold on.", "warning:Mind em(it)(p(Hold on.))"),
        ("> [!NOTE] All of it", "note:(p(All of it))"),
        ("> [!NOTE] One that\n> runs on", "note:(p(One that⏎runs on))"),
        ("> [!faq]- Why\n> So.", "fold:important:Why(p(So.))"),
    ]

    static let all = material + colons + tags + own

    @Test(arguments: all)
    func reads(markdown: String, tree: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test func readsTheSameInsideOneAnother() {
        let wrappers = [
            ("!!! note\n    ", "    ", "", "note:(…)"), ("::::::tip\n", "", "\n::::::", "tip:(…)"),
            ("=== \"T\"\n\t", "\t", "", "tabs(T: …)"), ("@Small {\n  ", "  ", "\n}", "…"),
        ]
        for (text, tree) in Self.all + CombinationTests.texts where !text.contains("@Row") {
            for (opening, indent, closing, outer) in wrappers {
                let written = opening + text.replacing("\n", with: "\n" + indent) + closing
                #expect(
                    Loaded(written).tree == outer.replacing("…", with: tree),
                    "\(written.debugDescription)")
            }
        }
    }

    @Test func tabsMayTakeTheirLabelsFromAList() {
        let source =
            "<Tabs\n  values={[\n    {label: 'A > B', value: 'a'},\n  ]}>\n<TabItem value=\"a\">\nb\n</TabItem>\n</Tabs>"
        #expect(Loaded(source).tree == "tabs(A > B: p(b))")
    }

    @Test func aLabelThatIsAnExpressionGivesWayToTheValue() {
        #expect(Loaded("<TabItem value=\"a\" label={<b>A</b>}>b</TabItem>").tree == "tabs(a: p(b))")
    }

    @Test func codeKeepsItsTabsAndItsPlace() {
        let source =
            "!!! note\n\n    === \"A\"\n\n        ```make\n        a:\n        \tb\n        ```\n\n[x](u)"
        let loaded = Loaded(source)
        let code = loaded.chapter.codeBlocks[0].code
        #expect(code.text == "a:\n\tb\n")
        #expect(code.span(at: 4).start == SourcePosition(line: 7, column: 10))
        #expect(loaded.references == ["u 10:1"])
    }

    @Test(arguments: [":::tip", "<Tabs>", "<details>", "{% hint %}", "@Row {", "{{< tabs >}}"])
    func oneThatIsNeverClosedIsReportedAndLosesNothing(opening: String) {
        let loaded = Loaded("a\n\n\(opening)\nb\n\nc")
        #expect(loaded.findings == ["a.md:3 fence-unclosed"])
        #expect(loaded.tree.contains("p(b) p(c)"))
    }

    @Test(arguments: [":::steps T\nb\n:::", "@Steps(title: \"T\") {\n  b\n}"])
    func anUnknownOneKeepsItsChildren(markdown: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.tree == "p(strong(T)) p(b)")
        #expect(loaded.findings == ["a.md:1 directive-unknown"])
    }

    @Test func aCloserWithoutAnOpeningIsReported() {
        #expect(
            Loaded("a\n\n:::\n\n{% endtab %}").findings.sorted() == [
                "a.md:3 directive-unknown", "a.md:5 directive-unknown",
            ])
    }

    @Test(arguments: [":::tip\n", "<Tabs>", "@Row {\n"])
    func nestingIsLimited(opening: String) {
        #expect(
            Loaded(String(repeating: opening, count: 5_000)).findings.map { $0.hasSuffix(" limit") }
                == [true])
    }

    @Test func theMarkersOfDeepContainersAreLimited() {
        let source =
            String(repeating: ":::tip\n", count: 90) + String(repeating: "\n", count: 200_000)
        #expect(Loaded(source).diagnostics.map(\.rule) == [.limit])
    }
}
