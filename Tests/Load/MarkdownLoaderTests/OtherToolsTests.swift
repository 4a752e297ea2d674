import BookModel
import Testing

/// The includes, tags and shortcodes of Material for MkDocs, Docusaurus, VitePress, GitBook, DocC
/// and Hugo.
struct OtherToolsTests {
    static let files = [
        "code/a.c":
            "one\n// --8<-- [start:s]\n  two\n// --8<-- [end:s]\n// #region r\nthree\n// #endregion\n",
        "docs/_b.mdx": "---\ntitle: B\n---\n**b**\n", "docs/b.md": "1\n\n2\n",
        "docs/n.txt": "x\ny\nz\n",
        "Snippets/S.swift": "let a = 1\n// snippet.b\nlet b = 2\n// snippet.end\n",
    ]

    static let directives: [(String, String)] = [
        ("```c\n--8<-- \"code/a.c:s\"\n```", "code:c(two\n)"),
        (
            "```c\n  --8<-- \"code/a.c:1:3\"\n;--8<-- \"x\"\n```",
            "code:c(  one\n    two\n--8<-- \"x\"\n)"
        ),
        ("```\n--8<--\nn.txt:1:1\n; n.txt\nn.txt:3:3\n--8<--\n```", "code:(x\nz\n)"),
        ("```\n--8<--\ncut here\n--8<--\n```", "code:(--8<--\ncut here\n--8<--\n)"),
        ("```\n\n--8<-- \"n.txt:1:1\"\n```", "code:(\nx\n)"),
        ("!!! tip\n    --8<-- \"b.md\"", "tip:(p(1) p(2))"),
        ("--8<--\nn.txt:1:1\nn.txt:2:2\n--8<--\n\n;--8<-- \"x\"", "p(x⏎y) p(--8<-- \"x\")"),
        ("<<< @/code/a.c#r{1}", "code:c {1}  title=\"a.c\"(three\n)"),
        ("::: code-group\n<<< ./n.txt{js} [N]\n:::", "tabs(N: code:js (x\ny\nz\n))"),
        ("<!--@include: ./b.md{3,}-->\n\n<<< back", "p(2) p(<<< back)"),
        (
            "<script setup>\nconst a = 1\n\n</script>\nb <Badge type=\"tip\" text=\"new\" />",
            "p(b code(new))"
        ),
        (
            "{% include \"./b.md\" %}\n\n{% embed url=\"https://a.org/b_c\" %}",
            "p(1) p(2) p(link(https://a.org/b_c > https://a.org/b_c))"
        ),
        ("@Snippet(path: \"Kit/Snippets/S\", slice: \"b\")", "code:swift(let b = 2\n)"),
        ("{{ #include n.txt:0:2 }}", "p(x⏎y)"),
        (
            "[a]({{< ref \"b c.md#d\" >}}) [e]({{% relref \"#f\" %}})",
            "p(link(a > ref:b%20c.md#d) link(e > #f))"
        ),
        (
            "{{< highlight go \"linenos=table,hl_lines=1\" >}}\n*a*\n{{< / highlight >}}",
            "code:go linenos hl_lines=\"1\"(*a*\n)"
        ),
        (
            "{{< figure src=\"a b.png\" caption=\"*c*\" alt=\"d\" width=\"50%\" >}}",
            "p(image(d > a b.png 50%) em(c))"
        ),
        ("{{</* ref \"a\" */>}}", "p({{< ref \"a\" >}})"),
        ("import B from './_b.mdx'\n\n<B />\n\na {/* b\n\nc */} d", "p(strong(b)) p(a d)"),
        ("a\n\nimport b from 'c'", "p(a) p(import b from 'c')"),
        (
            "```mdx-code-block\n<Tabs>\n<TabItem value=\"a\">\n```\nb\n```mdx-code-block\n</TabItem>\n</Tabs>\n```",
            "tabs(a: p(b))"
        ),
    ]

    @Test(arguments: directives)
    func reads(markdown: String, tree: String) {
        let loaded = Loaded(markdown, files: Self.files, file: "docs/a.md")
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        (
            "import {\n  A,\n} from 'a';\nimport './a.css'\n\nexport const b = {\n\n  c: 1,\n};\n\nimport duties apply",
            "p(import duties apply)"
        ),
        (
            "<div className=\"a\" style={{b: 1}}>\n    **c**{' '}d\n\n    ```c\n    e\n    ```\n</div>",
            "html(<div class=\"a\">\n) p(strong(c) d) code:c(e\n) html(</div>\n)"
        ),
        (
            "<img src={require('./a.png').default} width={3} />",
            "html(<img src=\"image:./a.png\" width=\"3\">\n)"
        ),
        (
            "<iframe src=\"https://a.org\" />",
            "html(<iframe src=\"link:https://a.org\"></iframe>\n)"
        ),
        ("## A {/* #b */}", "h2#b(A)"),
    ])
    func readsMDX(markdown: String, tree: String) {
        let loaded = Loaded(markdown, file: "a.mdx")
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        ("<Chart data={[1, 2]} />", "p(<Chart data={[1, 2]} />)"),
        ("<Panel title=\"T\">\n    *a*\n</Panel>", "p(strong(T)) p(em(a))"),
        ("<Mark color={red}>*a*</Mark> b", "p(em(a) b)"), ("{props.a}", "p({props.a})"),
        ("{{<youtube a>}}", "p({{<youtube a>}})"),
    ])
    func whatIsNotKnownIsReportedAndKeepsItsWords(markdown: String, tree: String) {
        let loaded = Loaded(markdown, file: "a.mdx")
        #expect(loaded.tree == tree)
        #expect(loaded.findings == ["a.mdx:1 directive-unknown"])
    }

    @Test(arguments: [
        "--8<-- \"gone.md\"", "<<< @/code/a.c#gone", "--8<-- \"../../../../../a\"",
        "--8<-- \"https://example.org/a.md\"",
    ])
    func anIncludeThatFailsIsReportedAtItsLine(directive: String) {
        #expect(Loaded("a\n\n" + directive, files: Self.files).findings == ["a.md:3 include"])
    }
}
