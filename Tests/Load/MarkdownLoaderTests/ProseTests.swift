import BookModel
import MarkdownLoader
import Testing

/// Markdown as people type it: read as it was meant, or else reported (Tests/Cases/prose).
struct ProseTests {
    static let meant: [(String, String)] = [
        (
            "A Themed<Style> and Box<U>, List<int> or <T extends A>.",
            "p(A Themed<Style> and Box<U>, List<int> or <T extends A>.)"
        ),
        (
            "a <script> tag, `</script>` x<sup>2</sup>y<br>z",
            "p(a <script> tag, code(</script>) xhtml(<sup>)2html(</sup>)yhtml(<br>)z)"
        ),
        ("**甲：**乙**丙：**丁，是**「戊」**的", "p(strong(甲：)乙strong(丙：)丁，是strong(「戊」)的)"),
        ("注意：**重要**。**`a`**的 *b(c)*는", "p(注意：strong(重要)。strong(code(a))的 em(b(c))는)"),
        ("3~5个，10~20行, ~/a:~/b, 好~谢谢~ ~c~", "p(3~5个，10~20行, ~/a:~/b, 好~谢谢~ del(c))"),
        (
            "![a](b/Shot (1)_x_.png \"T\") [*c*](d e.md#f)",
            "p(image(a > b/Shot (1)_x_.png) link(em(c) > d e.md#f))"
        ),
        (
            "![a](b.png =320x200) ![c](d.png){ .e width=\"50%\" } [f](g){ .h }",
            "p(image(a > b.png 320px) image(c > d.png 50%) link(f > g))"
        ),
        (
            "grid[row][column] [0][1] [A-Z][a-z] f[i](a, b.md) 2 ** 8, **kwargs and **args",
            "p(grid[row][column] [0][1] [A-Z][a-z] f[i](a, b.md) 2 ** 8, **kwargs and **args)"
        ),
        (
            ":tada::+1: `:tada:` \\:tada: init(a:b:) a::x:: 1:100: :nothing:",
            "p(🎉👍 code(:tada:) :tada: init(a:b:) a::x:: 1:100: :nothing:)"
        ),
        ("It's \"a\" -- $b$", "p(It's \"a\" -- $b$)"),
        ("vector<std::string>, List<?> or Set<?>", "p(vector<std::string>, List<?> or Set<?>)"),
        ("Add <script src=\"a\"> to it", "p(Add <script src=\"a\"> to it)"),
        (
            "<div><script>a(\"<style>\")</script></div>",
            "html(<div><script>a(\"<style>\")</script></div>\n)"
        ),
        ("__甲：__乙 a_b：_c", "p(strong(甲：)乙 a_b：_c)"),
        ("<Style> is a *type*.\n\n<Item>\n\nb", "p(<Style> is a em(type).) p(<Item>) p(b)"),
        ("```math\na\n```", "p(display(a))"),
    ]

    @Test(arguments: meant)
    func reads(markdown: String, tree: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        "+++\ntitle = \"A\"\ndraft = true\n+++\nb", " ---\ntitle: A\ndraft: true\n---\nb",
        "\n\n  ---\n  title: A\n  draft: true\n  ---\nb",
    ])
    func findsFrontMatter(markdown: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.chapter.title == "A" && loaded.chapter.frontMatter.isDraft)
        #expect(loaded.tree == "p(b)")
    }

    @Test func aComponentMayStandAboveTheTitle() {
        #expect(Loaded("<Banner />\n\n# A").chapter.title == "A")
    }

    @Test func aHeadingInHTMLIsAHeading() {
        let loaded = Loaded(
            "<div>\n<img src=\"a\">\n<h1 align=\"center\">A &amp; <i>b</i></h1>\n</div>\n\n<h2 id=\"c\">\n D\n</h2>"
        )
        #expect(loaded.chapter.title == "A & b")
        #expect(loaded.chapter.titleHeading?.attributes == " align=\"center\"")
        #expect(loaded.tree == "html(<div>\n<img src=\"image:a\">\n\n) html(\n</div>\n) h2#c(D)")
        #expect(loaded.references == ["a 2:10"])
    }

    @Test(arguments: [
        (
            "!!! note\n\n    ## A\n\n<h2>A</h2>\n\n:::tip\n## A\n:::\n\n## A",
            ["a", "a-1", "a-2", "a-3"]
        ),
        ("#\u{A0}A\n\n## A", ["a", "a-1"]),
        ("+++\n# A\n+++\n## A", ["a"]),
        ("## A { .b }\n\n## C {/* d */}", ["a", "c"]),
        ("## A { .b }\n\n## A", ["a", "a-1"]),
        ("## a\u{200C}b\n\n## a\u{200C}b\n\n## ab", ["a\u{200C}b", "a\u{200C}b-1", "ab"]),
        ("## I²C", ["ic"]),
        ("## Parser<S> :tada:\n\n## List<Item>", ["parser-tada", "list"]),
        ("## `Set<T>` and \\<U> ~~V~~[^n]\n\n[^n]: x", ["sett-and-u-v"]),
        ("=== \"T\"\n\n    ## B {#a}\n\n## A", ["a", "a-1"]),
    ])
    func idsAreGitHubsInTheOrderOfThePage(markdown: String, ids: [String]) {
        #expect(Loaded(markdown).chapter.anchors.map(\.id) == ids)
    }

    @Test(arguments: [
        ("$a_1 * b_2 * c$, $`d`$ and $$e$$", "p(math(a_1 * b_2 * c), math(d) and display(e))"),
        ("\\$a$ `$b$` $5 or $6, $0+$1", "p($a$ code($b$) $5 or $6, $0+$1)"),
        ("a\n$$\nb\n- c \\\\\n=\n$$\nd", "p(a) p(display(b\n- c \\\\\n=)) p(d)"),
        ("!!! note \"$a$\"\n    $\\{b\\$$`c`", "note:math(a)(p(math(\\{b\\$)code(c)))"),
    ])
    func readsMath(markdown: String, tree: String) {
        let loaded = Loaded("---\nmath: true\n---\n" + markdown)
        #expect(loaded.tree == tree)
        #expect(loaded.chapter.formulas.count == tree.ranges(of: /math\(|display\(/).count)
        #expect(loaded.chapter.codeBlocks.isEmpty)
    }

    @Test(arguments: [
        ("It's \"*a*\" -- b --- c... `\"d\"` \\\"", "p(It’s “em(a)” – b — c… code(\"d\") \")"),
        (
            "\"a\"\n\"(b)\" --force https://a.org/b--c",
            "p(“a”⏎“(b)” --force link(https://a.org/b--c > https://a.org/b--c))"
        ),
        ("## a -- b's", "h2#a----bs(a – b’s)"),
    ])
    func curlsPunctuation(markdown: String, tree: String) {
        #expect(Loaded("---\nsmart-punctuation: true\n---\n" + markdown).tree == tree)
    }
}
