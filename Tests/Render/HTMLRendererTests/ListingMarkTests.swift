import BookModel
import Testing

@testable import HTMLRenderer

struct ListingMarkTests {
    private func line(_ number: Int) -> SourceLine {
        SourceLine(SourceSpan(file: "a.md", line: number))
    }

    private func code(in html: String) -> [String] {
        html.matches(of: #/(?s)<pre.*?</pre>/#).map {
            String($0.0.replacing(#/<[^>]*>/#, with: ""))
        }
    }

    private func withList(_ code: String) -> ChapterContent {
        var content = ChapterContent(samples: [.swift(code)])
        let items = ["One", "Two"].map { List.Item(blocks: [.paragraph(.text($0))]) }
        content.chapter.blocks.append(.of(.list(List(items: items, start: 1))))
        return content
    }

    @Test(arguments: [
        ("a()  // <1>", "a()"), ("a()  # (2)!", "a()"), ("a();//<1><2>", "a();"),
        ("a /* <1> */", "a"), ("a <!-- (1)! -->", "a"), ("a // why <1>  ", "a // why  "),
        ("// <1>", ""), ("i-- <1>", "i-- &lt;1&gt;"), ("a // b<1>", "a // b&lt;1&gt;"),
        ("a // <3>", "a // &lt;3&gt;"), ("a # (1)", "a # (1)"),
    ])
    func aCalloutIsNoPartOfTheCode(written: String, shown: String) {
        #expect(code(in: withList(written + "\n").html()) == [shown + "\n"])
    }

    @Test func anEPUBHasCalloutsAndLabelsAsText() {
        var content = withList("class A {}  // <2>\n")
        var role = VerifiedPattern.Role(name: "view-model", types: ["A"])
        role.declarations = [line(1)]
        content.patterns = [VerifiedPattern(name: "p", title: "P", roles: [role], samples: [0])]
        let html = content.html(ContentOptions(medium: .epub))
        #expect(code(in: html) == ["class A {}2View model\n"])
        #expect(code(in: content.html()) == ["class A {}\n"])
        #expect(
            html.matches(of: #/href="\#pb-callout-1-2"|id="pb-callout-1-2"|pb-verified/#).map(
                \.output) == [
                    "href=\"#pb-callout-1-2\"", "id=\"pb-callout-1-2\"", "pb-verified",
                ])
    }

    @Test(arguments: [(1, false), (2, true)])
    func aSmellIsNamedOnlyWhereOneOfItsLinesIsShown(number: Int, isNamed: Bool) {
        let sample = CodeSample.swift("hidden\nshown\n", hiding: [0]) {
            $0.smells = [Located("strong-delegate", at: nowhere)]
        }
        var content = ChapterContent(samples: [sample])
        content.smells = [
            VerifiedSmell(
                name: "strong-delegate", samples: [0], lines: [line(number)], isShown: isNamed)
        ]
        #expect(content.html().contains("Smell: strong delegate") == isNamed)
        #expect(content.smells.names(shownIn: [sample]).isEmpty != isNamed)
    }

    @Test func aStepFoldsUnchangedLinesAndKeepsThoseThatOpenItsBlocks() {
        func program(_ result: String) -> CodeSample {
            let members = (1...9).map { "    let m\($0) = 0\n" }.joined()
            return .swift("struct A {\n\(members)    let x = \(result)\n}\n")
        }
        var content = ChapterContent(samples: [.swift("as written\n")])
        content.steps[0] = StepChange(
            baseName: "a", before: program("1"), beforeTokens: [], after: program("2"),
            afterTokens: [])
        let change = """
            struct A {
            Unchanged lines: 7
                let m8 = 0
                let m9 = 0
                let x = 1
                let x = 2
            }

            """
        #expect(code(in: content.html()) == [change, program("2").code.text])
        #expect(code(in: content.html(ContentOptions(medium: .paper))) == [change])
    }

    @Test func aCardLinksToTheChapterThatIsNamedAfterItsPattern() throws {
        let proxy = PatternDescription(
            name: "proxy", title: "Proxy", category: "", intent: "", roles: [], related: [])
        let mentions = [
            PageMention(title: "Actors", url: "actors.html"),
            PageMention(title: "代理", url: "07-proxy/index.html"),
        ]
        let page = try SiteRenderer().catalogue(
            [CatalogueEntry(pattern: proxy, mentions: mentions)],
            in: PageContext(url: SiteURL.catalogue, title: ""))
        #expect(page.text.contains("<a href=\"../07-proxy/index.html\">Proxy</a></h3>"))
    }
}
