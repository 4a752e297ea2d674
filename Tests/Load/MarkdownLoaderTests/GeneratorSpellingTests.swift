import BookModel
import Testing

/// Tests/Cases/generators has the findings inside these spellings.
struct GeneratorSpellingTests {
    @Test(arguments: [
        ("/// warning | Mind *it*\na\n///", "warning:Mind em(it)(p(a))"),
        ("/// admonition | T\n    type: tip\n    attrs: {id: a}\n\nb\n///", "tip:T(p(b))"),
        ("/// details | T\n    open: True\n\nb\n///", "open::T(p(b))"),
        (
            "//// note\n/// tab | A\na\n///\n\n/// tab | B\nb\n///\n////",
            "note:(tabs(A: p(a) | B: p(b)))"
        ),
        ("- /// note\n  a\n  ///\n- b", "list(note:(p(a)), p(b))"),
        ("/// html | div.wide\na\n///", "p(a)"),
        (
            "/// Note\n/// note the order\n/// returns\n///",
            "p(/// Note⏎/// note the order⏎/// returns⏎///)"
        ),
        ("```admonish\n*a*\n```\nb", "note:(p(em(a))) p(b)"),
        ("~~~admonish tip title=\"T\"\n```c\na\n```\n~~~", "tip:T(code:c(a\n))"),
        ("````admonish warning \"T\"\n```\na\n```\n````", "warning:T(code:(a\n))"),
        ("```admonish tip title=\"T\", collapsible=true\na\n```", "fold:tip:T(p(a))"),
        ("````md\n```admonish\n```\n````", "code:md(```admonish\n```\n)"),
        (
            "A\n:   a\n    b\n\n    c\n\n*B*\n\n: d\n: e\n\nf",
            "term(A = p(a⏎b) p(c))term(em(B) = p(d) p(e)) p(f)"
        ),
        ("> A\n> : a", "quote(term(A = p(a)))"),
        ("## A\n: a\n\n:b", "h2#a(A) p(: a) p(:b)"),
        (
            "Il y a\nune phrase assez longue pour ne pas être un terme\n: la voici",
            "p(Il y a⏎une phrase assez longue pour ne pas être un terme⏎: la voici)"
        ),
        (
            "UI, GUI `UI`\n\n*[UI]: \"User\" <i>",
            "p(html(<abbr title=\"&quot;User&quot; &lt;i&gt;\">)UIhtml(</abbr>), GUI code(UI))"
        ),
        ("*[a]: b*", "p(em([a]: b))"),
        ("## A \\{#b\\}", "h2#a-b(A {#b})"),
    ])
    func readsMarkdown(markdown: String, tree: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        ("<Aside type=\"tip\" title=\"T\">a</Aside>", "tip:T(p(a))"),
        ("<Aside>\n  a\n</Aside>", "note:(p(a))"),
        ("<Steps>\n1. a\n2. b\n</Steps>", "list(p(a), p(b))"),
        ("<FileTree>\n- a/\n  - b\n</FileTree>", "list(p(a/) list(p(b)))"),
        ("<CardGrid>\n  <Card title=\"T\">\n    a\n  </Card>\n</CardGrid>", "p(strong(T)) p(a)"),
        (
            "<LinkCard\n  title=\"*T*\"\n  href=\"/a\"\n  description=\"d\"\n/>\n<LinkCard title=\"U\" href=\"/b\" />",
            "p(link(*T* > /a) – d) p(link(U > /b))"
        ),
        ("<LinkButton href=\"/a\">*b*</LinkButton>", "p(link(em(b) > /a))"),
        ("## A \\{#b\\}\n\n## C \\{#d}", "h2#b(A) h2#d(C)"),
    ])
    func readsMDXComponents(markdown: String, tree: String) {
        let loaded = Loaded(markdown, file: "a.mdx")
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test func aPrefixHidesLinesAndKeepsTheirPlaces() throws {
        let block = try #require(
            Loaded("```python,hidelines=!!!\n  !!!a\nb !!!\n```").chapter.codeBlocks.first)
        #expect(block.info.text == "python" && block.code.text == "  a\nb !!!\n")
        #expect(block.hiddenLines == [0])
        #expect(block.code.span(at: 2).start == SourcePosition(line: 2, column: 6))
    }

    @Test(arguments: [
        ("<<< ./r.c#use", "a\nc\n"), ("```\n{{#include p.txt editable}}\n```", "one\ntwo\n"),
        ("```\n{{#include p.txt:2 editable}}\n```", "two\n"),
        ("```\n{{#include p.txt too}}\n```", "three\n"),
    ])
    func includesWhatIsNamed(markdown: String, code: String) {
        let files = [
            "r.c": "// #region use\na\n// #endregion\nb\n// #region use\nc\n// #endregion\n",
            "p.txt": "one\ntwo\n", "p.txt too": "three\n",
        ]
        let loaded = Loaded(markdown, files: files)
        #expect(loaded.chapter.codeBlocks.map(\.code.text) == [code])
        #expect(loaded.findings == [])
    }
}
