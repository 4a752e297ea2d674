import BookModel
import Testing

struct DirectiveTests {
    static let jekyll: [(String, String)] = [
        (
            "[a]({% post_url 2015-9-26-s %}) [b]({{ site.baseurl }}/{%- link p q.md -%})",
            "p(link(a > /2015-9-26-s) link(b > /p%20q.md))"
        ),
        ("![a]({{ \"/i.png\" | relative_url }}) {{ b }}", "p(image(a > /i.png) {{ b }})"),
        (
            "x\n{% highlight swift linenos mark_lines=\"1 2\" %}\n*a*\n\n```\n{% endhighlight %}\ny",
            "p(x) code:swift linenos {1,2}(*a*\n\n```\n) p(y)"
        ),
        (
            "- a\n\n  {% highlight c %}\n  b\n    c\n  {% endhighlight %}\n- d",
            "list(p(a) code:c(b\n  c\n), p(d))"
        ),
        ("a {% highlight c %}b{% endhighlight %} c", "p(a) code:c(b\n) p(c)"),
        (
            "{% highlight c %}{% raw %}\n{{ a }}\n{% endraw %}{% endhighlight %}",
            "code:c({{ a }}\n)"
        ),
        (
            "{% highlight c %}\n a {% raw %}{{b}}{% endraw %} {%raw%}c{%endraw%}\n{% endhighlight %}",
            "code:c( a {{b}} c\n)"
        ),
        ("{% highlight c %}\n\n{% endhighlight %}", "code:c()"),
        (
            "[a](u){:target=\"_blank\"} *b*{: .c title=\"d e\"}\n{: .notice}\n\nf",
            "p(link(a > u) em(b)) p(f)"
        ),
        ("f(){:ok, a} {:b=c}", "p(f(){:ok, a} {:b=c})"),
        (
            "{% raw %}{% kept %}{% endraw %} a{% comment %}\n\n```\n{% endcomment %}b",
            "p({% kept %} ab)"
        ),
        (
            "`{% x %}` ``a\n{% y %}`` \\{% z %}\n\n```\n{% raw %}\n```\n<!--\n\n{% w %} -->",
            "p(code({% x %}) code(a {% y %}) {% z %}) code:({% raw %}\n)"
        ),
        ("<img src=\"{{ site.baseurl }}/i.png\">", "html(<img src=\"image:/i.png\">\n)"),
    ]

    static let docC: [(String, String)] = [
        ("@Metadata {\n  @DisplayName(\"a } b\")\n}\n@Comment { 5\" }\n\nc", "p(c)"),
        (
            "a\n\n@Metadata {\n  @Page(x: y) {\n\n  }\n}\n@Options(scope: global) { }\n\nb",
            "p(a) p(b)"
        ),
        (
            "@State is a wrapper.\n@Environment(\\.x)\n\n```\n@Metadata {\n}\n```",
            "p(@State is a wrapper.⏎@Environment(.x)) code:(@Metadata {\n}\n)"
        ),
    ]

    static let gravizo: [(String, String)] = [
        (
            "![A](http://g.gravizo.com/g?\n  digraph G {\n\n    a [label=\"f({})\"]\n  }\n)\nb",
            "code:dot(digraph G {\n\n    a [label=\"f({})\"]\n  }\n) p(b)"
        ),
        ("[![A](https://g.gravizo.com/svg?digraph%20%7B%0Aa%7D)](u)", "code:dot(digraph {\na}\n)"),
        (
            "<img alt=\"A\" src='https://g.gravizo.com/svg?\n graph { a }\n'/>",
            "code:dot(graph { a }\n)"
        ),
        (
            "![A](http://g.gravizo.com/g?@startuml)",
            "p(image(A > http://g.gravizo.com/g?@startuml))"
        ),
    ]

    @Test(arguments: jekyll + docC + gravizo)
    func reads(markdown: String, tree: String) {
        let loaded = Loaded(markdown)
        #expect(loaded.tree == tree)
        #expect(loaded.findings == [])
    }

    @Test(arguments: [
        "{% youtube 1 %}", "{{#playground a.rs}}", "{{ page.title }}", "@Step { a }",
        "@Video(source: a)", "{:toc}",
        "{: #a}", "@Video(source: a, alt: \"b (c)\")",
    ])
    func anUnknownDirectiveIsShownAndReported(directive: String) {
        let loaded = Loaded("a\n\n" + directive)
        #expect(loaded.tree == "p(a) p(\(directive))")
        #expect(loaded.findings == ["a.md:3 directive-unknown"])
    }

    @Test func rewrittenBlocksKeepTheirLines() {
        let source =
            "![A](http://g.gravizo.com/g?\ngraph {\na\n} \"T\")\n\n{% highlight c %}\n\nb\n{% endhighlight %}\n[x](u)"
        let loaded = Loaded(source)
        let blocks = loaded.chapter.codeBlocks
        #expect(
            blocks.map { [$0.span.start.line, $0.code.span(at: 0).start.line, $0.span.end.line] }
                == [
                    [1, 2, 4], [6, 8, 9],
                ])
        #expect(blocks.map(\.form) == [.image(alternativeText: "A", title: "T"), .fenced])
        #expect(loaded.references == ["u 10:1"])
    }
}
