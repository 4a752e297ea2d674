import BookModel
import Testing

struct ExtensionTests {
    static let tables: [(String, String)] = [
        (
            "Above\n| a | b |\n|:-|-:|\n| `x \\|\\| y` | [z][r] |\n\n[r]: u",
            "p(Above) table(a,b / code(x || y),link(z > u))"
        ),
        ("a | b\n-|-\n*1 | 2*\n# | C#", "table(a,b / *1,2*) h1#-c(| C#)"),
        ("a | b\n-|-\n| # | C# |\n| x\\ |", "table(a,b / #,C# / x\\,)"),
        ("a | b\n-|-\n| `x || y` | z |\n| ` | 1 | 2 |", "table(a,b / code(x || y),z / `,1)"),
        ("- one\n\n  | a |\n  |---|\n  | 1 |\n- two", "list(p(one) table(a / 1), p(two))"),
        ("> | a |\n> |---|\n> | 1 |\nafter", "quote(table(a / 1)) p(after)"),
        ("Above\n      | a |\n|---|", "p(Above) table(a)"),
        ("```\n| a |\n|---|\n```", "code:(| a |\n|---|\n)"),
        ("<div>\n| a |\n|---|\n</div>", "html(<div>\n| a |\n|---|\n</div>\n)"),
    ]

    static let footnotes: [(String, String)] = [
        ("A[^b] B[^A] C[^b]\n\n[^a]: one\n[^b]: two", "p(A^0 B^1 C^0) note(p(two)) note(p(one))"),
        (
            "A[^1]\n[^1]: x\nlazy\n\n    ```c\n    y\n    ```\n\nEnd",
            "p(A^0) p(End) note(p(x⏎lazy) code:c(y\n))"
        ),
        ("A[^1]\n\n[^1]:\n    - x\n\n- y", "p(A^0) list(p(y)) note(list(p(x)))"),
        ("\\[^1] `[^1]` [^2] [^a-z]\n\n[^1]: x", "p([^1] code([^1]) [^2] [^a-z]) note(p(x))"),
        (
            "[^a]: lone\n[^b]: one\n[^b]: again\n\nA[^b]",
            "p(A^0) note(p(one)) note(p(lone)) note(p(again))"
        ),
        ("A[^1]\n\n```\n[^1]: x\n```", "p(A[^1]) code:([^1]: x\n)"),
        ("> A[^1]\n>\n> [^1]: x[^2]\n\n[^2]: y", "quote(p(A^0)) note(p(x^1)) note(p(y))"),
    ]

    static let inlines: [(String, String)] = [
        ("~~a *b*~~ \\~~c~~ ~/x ~5", "p(del(a em(b)) ~~c~~ ~/x ~5)"),
        (
            "https://a.org/__init__.py",
            "p(link(https://a.org/__init__.py > https://a.org/__init__.py))"
        ),
        ("https://a.org/?x=1&amp;y=2", "p(link(https://a.org/?x=1&y=2 > https://a.org/?x=1&y=2))"),
        ("见https://a.org，然后", "p(见link(https://a.org > https://a.org)，然后)"),
        ("[www.a.org](b) `www.a.org`", "p(link(www.a.org > b) code(www.a.org))"),
        ("<doc:State#Intent>", "p(link(Intent > doc:State#Intent))"),
        ("观察\n者，\n**模式**\nand\n한\n국", "p(观察者，strong(模式)⏎and⏎한⏎국)"),
        ("Set<Array<T>> a<BR>b<c> <D>", "p(Set<Array<T>> ahtml(<BR>)b<c> <D>)"),
        (
            "<a href=u>www.a.org</a> a@b.org",
            "p(html(<a href=\"link:u\">)www.a.orghtml(</a>) link(a@b.org > mailto:a@b.org))"
        ),
        ("a <!-- note --> b", "p(a  b)"),
    ]

    static let blocks: [(String, String)] = [
        (
            "- [x] a\n- [ ] *b*\n- \\[x] c\n- [x]d",
            "list(done p(a), todo p(em(b)), p([x] c), p([x]d))"
        ),
        ("> [!WARNING]\n> Careful.", "warning:(p(Careful.))"),
        ("> [!tip]\n>\n> - a", "tip:(list(p(a)))"),
        ("> NOTE: *a* b", "note:(p(em(a) b))"),
        ("> Experiment:\n> Try.", "experiment:(p(Try.))"),
        ("> Notes: a\n\n> \\[!NOTE]", "quote(p(Notes: a)) quote(p([!NOTE]))"),
        (
            "- term `a`: One\n- term B:\n  Two\n\n  More",
            "term(code(a) = p(One))term(B = p(Two) p(More))"
        ),
        ("- term limits\n- other: x", "list(p(term limits), p(other: x))"),
        (
            "Parts:\n  • a\n    • b\n  • c\n\nx • y",
            "p(Parts:) list(p(a) list(p(b)), p(c)) p(x • y)"
        ),
        (
            "##Root view##\n#hashtag\n\n    ##code",
            "h2#root-view(Root view) p(#hashtag) code:(##code\n)"
        ),
        (
            "## A {#why}\n## B { #b .wide }\n## C {x}\n## D \\{#d}",
            "h2#why(A) h2#b(B) h2#c-x(C {x}) h2#d-d(D {#d})"
        ),
        ("-\n\t\n\n    ##code", "list() code:(##code\n)"),
        ("<!--\n```\n-->\n<!-- a --> <b>x</b>", "html(<b>x</b>\n)"),
    ]

    @Test(arguments: tables + footnotes + inlines + blocks)
    func reads(markdown: String, tree: String) {
        #expect(Loaded(markdown).tree == tree)
    }

    @Test(arguments: [
        (
            "## Pros & Cons\n## `init(name:)`\n## Façade\n## 🐝 Chain\n## `??`",
            "pros--cons initname façade -chain section"
        ),
        ("# A\n## A\n## A 1\n## A", "a a-1 a-1-1 a-2"),
        ("## Why\n## B {#why}\n## C {#why}", "why-1 why why-2"),
        ("## Top\n\n<a name=\"top\"></a>", "top-1 top"),
        ("## Kit [![build](b.svg)](u)", "kit-"),
        ("## PB results", "section-pb-results"),
    ])
    func headingIDs(markdown: String, ids: String) {
        #expect(Loaded(markdown).chapter.anchors.map(\.id).joined(separator: " ") == ids)
    }

    @Test func aCellPastTheLastColumnIsReportedIfItHasText() {
        #expect(
            Loaded("| a |\n|-|\n| 1 | |\n| `b|c` |\n| 2 | | lost |").findings == [
                "a.md:5 table-cells"
            ])
    }

    @Test func theMissingSpaceHasAnEdit() {
        let edits = Loaded("> ###Root\n").diagnostics.flatMap { $0.fix?.edits ?? [] }
        #expect(edits == [Fix.Edit(SourceSpan(file: "a.md", line: 1, column: 6), replacement: " ")])
    }
}
