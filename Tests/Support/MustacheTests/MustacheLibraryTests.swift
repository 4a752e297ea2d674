import Mustache
import TestSupport
import Testing

struct MustacheLibraryTests {
    private func render(_ sources: [String: String], _ value: MustacheValue = [:])
        throws(MustacheError) -> String
    {
        String(
            decoding: try MustacheLibrary(sources: sources).render("main", with: value),
            as: UTF8.self)
    }

    @Test(arguments: [
        ("{{name}} {{{name}}}", "&lt;&#39;é&amp;&quot;&gt; <'é&\">"),
        ("{{#empty}}shown{{/empty}}{{^empty}}hidden{{/empty}}", "hidden"),
        ("{{ #rows }}[{{.}}]{{ /rows }}", "[a][b]"),
        (
            "<ul>\r\n  {{#rows}}\r\n  {{> row}}\r\n  {{/rows}}\r\n</ul>",
            "<ul>\r\n  <li>a\n  <li>b\n</ul>"
        ),
        (
            "{{<frame}}\n  {{$body}}\n    one\n      two\n  {{/body}}\n{{/frame}}\n",
            "<main>\n one\n   two\n</main>"
        ),
        (
            "{{<frame}}{{$body}}({{$body}}inner{{/body}}){{/body}}{{/frame}}",
            "<main>\n (inner)</main>"
        ),
    ])
    func renders(template: String, expected: String) throws {
        let sources = [
            "main": template, "row": "<li>{{.}}\n",
            "frame": "<main>\n {{$body}}\n {{/body}}\n</main>",
        ]
        #expect(
            try render(sources, ["name": "<'é&\">", "empty": "", "rows": ["a", "b"]]) == expected)
    }

    @Test(arguments: [
        ("one\né {{title", "2:3 this tag is never closed; add '}}'"),
        ("{{{title}} text", "1:1 this tag is never closed; add '}}}'"),
        ("{{title} and {{more}}", "1:1 a tag holds one name, without spaces, and ends with '}}'"),
        ("\n {{#list}}\n", "2:2 'list' is never closed; add '{{/list}}'"),
        ("{{#a}}\n{{/b}}", "2:1 expected '{{/a}}' for line 1, found '{{/b}}'"),
        ("{{=< >=}}</a>", "1:10 '</a>' closes nothing"),
        ("{{}}", "1:1 this tag has no name"),
        ("{{=<%=}}", "1:1 expected two delimiters with a space between them"),
        (String(repeating: "{{#a}}", count: 5_000), "1:601 tags are nested more than 100 deep"),
    ])
    func locatesSyntaxErrors(template: String, expected: String) throws {
        let library = MustacheLibrary(sources: ["main": "{{> broken}}", "broken": template])
        let fault = try #require(library.faults.first)
        #expect(
            "\(fault.template) \(fault.line):\(fault.column) \(fault.message)" == "broken "
                + expected)
        #expect(throws: fault) { try library.render("main", with: [:]) }
    }

    @Test func listsMissingPartialsAndParents() {
        let library = MustacheLibrary(sources: [
            "main": "{{> main}}\n{{> gone}}\n{{<lost}}{{/lost}}"
        ])
        #expect(library.missingPartials.map(\.line) == [2, 3])

        #expect(throws: MustacheError.self) { try library.render("gone", with: [:]) }
    }

    @Test(arguments: [
        "\n{{> main}}", "\n{{<main}}{{$a}}{{/a}}{{/main}}",
        "\n{{#rows}}{{> main}}{{> main}}{{/rows}}",
    ])
    func stopsEndlessRecursion(template: String) {
        let error = #expect(throws: MustacheError.self) {
            try render(["main": template], ["rows": [true, true]])
        }
        #expect(error?.line == 2 && error?.message == "'main' includes itself without end")
    }

    @Test(arguments: ["", String(repeating: "x", count: 10_000)])
    func stopsExponentialGrowth(leaf: String) {
        var sources = ["main": "{{> 0}}", "60": leaf]
        for level in 0..<60 { sources["\(level)"] = "{{> \(level + 1)}}{{> \(level + 1)}}" }
        let error = #expect(throws: MustacheError.self) { try render(sources) }
        #expect(error?.message == "this tag is repeated far more often than the data calls for")
    }

    @Test func largeDataIsWithinTheBudget() throws {
        let rows = MustacheValue.list(Array(repeating: "x", count: 100_000))
        #expect(
            try render(["main": "{{#rows}}{{.}}{{no}}{{/rows}}"], ["rows": rows]).utf8.count
                == 100_000)
    }

    @Test func anyTextEitherRendersOrNamesItsFault() {
        let parts = [
            "{{", "}}", "{", "#", "/", "$", "<", ">", "=", "a", " ", "\n", "{{$a}}", "{{<a}}",
            "{{/a}}",
        ]
        var generator = SeededGenerator(seed: 1)
        for _ in 0..<2_000 {
            let template = (0..<8).compactMap { _ in parts.randomElement(using: &generator) }
                .joined()
            let library = MustacheLibrary(sources: ["main": template, "a": "{{$a}}{{/a}}"])
            #expect(
                ((try? library.render("main", with: [:])) != nil) == library.faults.isEmpty,
                "\(template)")
        }
    }
}
