import BookModel
import Foundation
import TestSupport
import Testing

@testable import HTMLRenderer

struct SampleTests {
    @Test func aPlainSampleHasNoElementForEachLine() {
        let html = ChapterContent(
            samples: [.swift("let a = b < c\n")], tokens: [[Token(.keyword, 0..<3)]]
        ).html()
        #expect(
            html.contains(
                "<code class=\"language-swift\"><span class=\"k\">let</span> a = b &lt; c\n</code></pre>"
            ))
    }

    @Test func marksCountOnlyVisibleLines() throws {
        let sample = CodeSample.swift("h\na\nb\nc\nd\n", hiding: [0]) {
            $0.markedLines = [4...Int.max, 0...1]
            $0.insertedLines = [2...2]
            $0.deletedLines = [9...12]
        }
        let listing = try #require(Listing(0, in: ChapterContent(samples: [sample])))
        #expect(listing.lines.map(\.style) == [.hidden, .marked, .inserted, .plain, .marked])
    }

    @Test func hiddenLinesAreHiddenInABrowserAndAbsentFromAnEPUB() {
        let content = ChapterContent(samples: [.swift("secret\nshown\n", hiding: [0])])
        #expect(content.html().contains(" hidden=\"\">secret\n</span>"))
        #expect(!content.html(ContentOptions(medium: .epub)).contains("secret"))
    }

    @Test(arguments: 1...20) func noTokensHoweverWrongChangeTheText(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let code = "é = \"观\"\n/* a\n\n🐝 */ b\n"
        let tokens = (0..<12).map { _ in
            let start = Int.random(in: 0...30, using: &random)
            return Token(.type, start..<start + Int.random(in: 0...9, using: &random))
        }
        let sample = CodeSample.swift(code) { $0.showsLineNumbers = seed.isMultiple(of: 2) }
        let html = ChapterContent(samples: [sample], tokens: [tokens]).html()
        #expect(
            html.replacing(#/<[^>]*>/#, with: "").replacing("&quot;", with: "\"") == code + "\n")
    }

    @Test func typesAndRolesLinkToTheDeclarationThatTheyMean() {
        let declaration = [Token(.typeDeclaration, 5..<6)]
        var content = ChapterContent(
            samples: [
                .swift("enum A {}\n"), .swift("enum A {}\n") { $0.diffBase = 0 }, .swift("A(B)\n"),
            ],
            tokens: [declaration, declaration, [Token(.type, 0..<1), Token(.type, 2..<3)]])
        content.declaredTypes = DeclaredType.all(in: content.samples, tokens: content.tokens)
        content.patterns = [
            VerifiedPattern(
                name: "p", title: "P", roles: [.init(name: "model", types: ["A", "B"])],
                samples: [1, 2])
        ]
        let html = content.html(ContentOptions(medium: .browser, linksToCatalogue: true))
        #expect(
            html.matches(of: #/id="(pb-type[^"]*)/#).map { String($0.1) } == [
                "pb-type-A", "pb-type-A-1",
            ])
        #expect(
            html.contains("<a class=\"t\" href=\"#pb-type-A-1\">A</a>(<span class=\"t\">B</span>)"))
        #expect(html.contains("<a href=\"../pb/patterns.html#p\"><strong>P</strong></a>"))
        #expect(
            html.contains("<dd><a href=\"#pb-type-A-1\"><code>A</code></a>, <code>B</code></dd>"))
    }

    @Test func aChangeIsOutsideThePreAndShowsNoHiddenLine() throws {
        let samples: [CodeSample] = [
            .swift("secret\na\nb\n", hiding: [0]) { $0.name = "before" },
            .swift("a\nc\n") { $0.diffBase = 0 },
        ]
        let html = ChapterContent(samples: samples).html()
        let change = try #require(
            html.firstMatch(of: #/(?s)</pre><details.*?<summary>(.*?)<.*?<code>(.*)</code>/#))
        #expect(change.1 == "What changed from “before”")
        #expect(
            change.2
                == "<span class=\"pb-line\">a\n</span><del class=\"pb-line\">b\n</del><ins class=\"pb-line\">c\n</ins>"
        )
    }

    @Test func aVerifiedPatternFollowsItsSamplesOutput() {
        var content = ChapterContent(samples: [.swift("code\n"), .swift("printed\n")])
        content.samples[1].language = "output"
        content.samples[1].block.followsCodeDirectly = true
        content.patterns = [VerifiedPattern(name: "p", title: "P", roles: [], samples: [0])]
        #expect(
            content.html().matches(of: #/printed|pb-verified/#).map(\.output) == [
                "printed", "pb-verified",
            ])
    }

    @Test func manyChangesFromOneLongSampleDoNotRepeatIt() {
        let long = CodeSample.swift(String(repeating: "let a = 1\n", count: 5_000))
        let html = ChapterContent(
            samples: [long] + Array(repeating: .swift("a\n") { $0.diffBase = 0 }, count: 20)
        )
        .html()
        #expect(html.utf8.count < long.code.text.utf8.count * 2)
    }

    @Test func twoDrawingsShareNoID() {
        let drawing = Drawing(parts: [
            .markup("<svg id=\""), .idPrefix, .markup("g\" href=\""), .anchorLink("é"),
            .markup("\"/>"),
        ])
        var content = ChapterContent(samples: [.swift("swift\n"), .swift("digraph\n")])
        content.samples[1].language = "dot"
        content.drawings = [0: drawing, 1: drawing]
        let html = content.html()
        #expect(
            html.contains("<svg id=\"pb-diagram-0-g\" href=\"#%C3%A9\"/>")
                && html.contains("pb-diagram-1-g"))
        #expect(html.contains(">swift\n") && !html.contains("digraph"))
    }
}
