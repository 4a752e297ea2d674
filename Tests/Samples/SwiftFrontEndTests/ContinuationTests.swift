import BookModel
import SampleReader
import SampleTestSupport
import Testing

struct ContinuationTests {
    /// Prose stands between the samples. One that starts with `=` has attributes on its first line.
    private func chapter(_ samples: [String], readsTypes: Bool = false) -> CheckedChapter {
        let fences = samples.map {
            $0.hasPrefix("=") ? "```swift \($0.dropFirst())\n```\n" : CheckedChapter.fence($0)
        }
        return CheckedChapter(fences.joined(separator: "Then:\n"), readsTypes: readsTypes)
    }

    static let head = "class Pool {\n    var size = 0"
    static let cases: [([String], [String])] = [
        ([head, "    func grow() { size += 1 }", "    func drain() {}\n}"], []),
        ([head, "pool.grow()", "    func drain() {}\n}"], []),
        (["class Pool {", "    func grow() {", "        size += 1\n    }", "}"], []),
        (["switch a {", "case 1: f()", "default: g()\n}"], []),
        (["if a {\n    f()", "} else {\n    g()", "}"], []),
        (["let xs = [\n    1,", "    2,\n]"], []),
        (["run(then: {\n    f()", "})"], []),
        (["class Pool {", "} else {\n    g()\n}"], []),
        (
            [
                "=group=a\nclass A {\n    var a = 1", "=group=b\nfunc b() {\n    f()",
                "=group=a\n    var c = 2\n}",
                "=group=b\n    g()\n}",
            ], []
        ),
        ([head, "=ignore\n}}}", "=fails\n}", "}"], []),
        ([head, "    func drain(: Int) {}\n}"], ["7 sample-syntax"]),
        ([head, "    func drain(a: Int {}\n}"], ["7 sample-syntax"]),
        ([head, "    func grow( { size += 1 }", "}"], ["7 sample-syntax"]),
        ([head, "    func grow(: Int) {}", "}"], ["7 sample-syntax"]),
        ([head, "    size += 1\n}"], ["7 sample-syntax"]),
        (["class Pool {\n    var = 0", "    func drain() {}\n}"], ["3 sample-syntax"]),
        (
            ["class Pool {\n    var = 0", "    func drain(: Int) {}\n}"],
            ["3 sample-syntax", "7 sample-syntax"]
        ),
        ([head, "    func drain() {}\n}\n}"], ["9 sample-syntax"]),
        ([head, "func f() {\n    g()", "    h()\n}"], ["2 sample-unclosed"]),
        (["let a = (1", "let b = g(1))"], ["2 sample-syntax", "6 sample-syntax"]),
        ([head, "f()\nreturn false\n}"], ["2 sample-unclosed", "9 sample-syntax"]),
    ]

    @Test(arguments: cases)
    func partsAreCheckedAsOne(_ samples: [String], summary: [String]) {
        #expect(chapter(samples).summary == summary)
    }

    @Test func theTypesOfAllPartsAreOneGraph() {
        let report = chapter(
            [Self.head, "    func grow() {}", "pool.grow()", "}", "struct B {}"], readsTypes: true
        )
        .report
        #expect(report.facts.map(\.samples) == [[0, 1, 3], [2], [4]])
        #expect(report.isClean == [false, false, true, false, true])
    }

    @Test func knownTokensSaveTheParseButNotTheJoin() {
        let chapter = chapter([Self.head, "    var a = 1", "}", "f()"])
        let known = [Token(.comment, 0..<1)]
        let report = SyntaxCheck(chapter.samples, programs: chapter.programs, frontEnds: .swiftOnly)
            .run(wantsFacts: false) { _ in known }
        #expect(report.tokens.map { $0 == known } == [false, false, false, true])
        #expect(report.findings == [])
    }

    @Test func anUnlabelledEndIsTakenForSwiftAfterItsBeginning() {
        let markdown =
            CheckedChapter.fence(Self.head, "") + "Then:\n" + CheckedChapter.fence("}", "")
        #expect(CheckedChapter(markdown).summary == [])
    }
}
