import BookModel
import SampleReader
import SampleTestSupport
import SwiftFrontEnd
import Testing

struct ProgramTests {
    /// Swift under another name, which is checked only when it is asked for.
    private struct Dialect: FrontEnd {
        var language = Language(name: "dialect", title: "Dialect", aliases: ["dl"])
        var obstacle: Obstacle?

        func quotedRanges(in code: [UInt8]) -> [Range<Int>] { [] }
        func elisions(in code: String) -> [Elision] { [] }
        func read(_ passage: [Int], of samples: [CodeSample], wantsFacts: Bool) -> Reading {
            SwiftFrontEnd().read(passage, of: samples, wantsFacts: wantsFacts)
        }
    }

    /// Each fence takes four lines. Its code follows a `|`, or is sound.
    private func chapter(
        _ fences: [String], obstacle: Obstacle? = nil,
        matter change: (inout FrontMatter) -> Void = { _ in }
    ) -> CheckedChapter {
        let markdown = fences.map { fence in
            let parts = fence.split(separator: "|").map(String.init)
            return CheckedChapter.fence(parts.count > 1 ? parts[1] : "f()", parts[0]) + "And:\n"
        }
        var matter = FrontMatter()
        change(&matter)
        let frontEnds = FrontEnds(
            [SwiftFrontEnd(), Dialect(obstacle: obstacle)], guess: SwiftGuess())
        return CheckedChapter(markdown.joined(), matter: matter, frontEnds: frontEnds)
    }

    private func located(_ value: String) -> Located<String> {
        Located(value, at: SourceSpan(file: "a.md", line: 99))
    }

    @Test(arguments: [
        (["swift compile|class A {", "swift", "swift|}"], ["compile [0, 2]", "syntax [1]"]),
        (["swift group=g run", "swift group=g|class A {", "swift|}"], ["run [0, 1, 2]"]),
        (["swift group=g compile ignore", "swift group=g fails"], ["compile [1] fails"]),
        (["swift group=g run ignore", "swift group=g"], ["run [1]"]),
        (
            ["swift group=g run", "swift group=g fails syntax|)"],
            ["run [0]", "syntax [0, 1] fails"]
        ),
        (["swift compile fails|class A {", "swift|}"], ["compile [0, 1] fails"]),
        (["swift group=g", "dl group=g", "dialect group=g"], ["syntax [0]", "syntax [1, 2]"]),
    ])
    func samplesBecomePrograms(fences: [String], expected: [String]) {
        let programs = chapter(fences).programs.programs
        #expect(
            programs.map { "\($0.depth) \($0.samples)" + ($0.failing == nil ? "" : " fails") }
                == expected)
    }

    @Test(arguments: [
        (["dialect run"], ["1 sample-unchecked"]),
        (
            ["dialect|f(", "dialect pattern=a|f(", "dialect syntax|f(:)a"],
            ["6 sample-syntax", "10 sample-syntax"]
        ),
        (["swift group=g pattern=a roles=a:B", "swift group=g roles=c:D"], ["5 fence-attribute"]),
        (["swift group=g pattern=a", "swift group=g roles=c:D"], []),
    ])
    func whatIsAskedIsDoneOrReported(fences: [String], summary: [String]) {
        #expect(chapter(fences).summary == summary)
    }

    @Test func aChaptersClaimIsMadeInEachCheckedLanguage() {
        let fences = ["swift", "dialect", "haskell", "swift fails|)", "swift smell=a"]
        let unasked = chapter(fences) { $0.pattern = located("a") }
        #expect(unasked.programs.wholes.map(\.samples) == [[0]] && unasked.summary == [])
        let asked = chapter(fences) {
            ($0.pattern, $0.checks.languages) = (located("a"), [located("all")])
        }
        #expect(asked.programs.wholes.map(\.samples) == [[0], [1]])
        #expect(asked.programs.wholes.allSatisfy { $0.claims.count == 1 })
    }

    @Test func aChapterIsToldWhatItAsksOfUncheckedLanguages() {
        let claiming = chapter(["haskell", "dl"]) { $0.pattern = located("a") }
        #expect(claiming.summary == ["5 sample-unchecked"])
        #expect(
            claiming.findings.first?.fix?.message.contains("checked-languages: [dialect]") == true)
        #expect(chapter(["dl"]) { $0.checks.depth = .run }.summary == ["1 sample-unchecked"])
        #expect(chapter(["swift"]) { $0.roles = located("a:B") }.summary == ["99 setting-ignored"])
    }

    @Test func aFrontEndThatCannotWorkSaysSoOnceAndGivesItsRemedy() {
        let obstacle = Obstacle(reason: "its grammar is gone", remedy: "fetch it")
        #expect(chapter(["dl|)", "dl"], obstacle: obstacle).summary == [])
        let asked = chapter(["dl|)", "dl"], obstacle: obstacle) {
            $0.checks.languages = [located("dl")]
        }
        #expect(
            asked.summary == ["1 sample-unchecked"]
                && asked.findings.first?.fix?.message == "fetch it")
        #expect(asked.programs.passages.isEmpty)
    }
}
