import BookModel
import SampleReader
import SampleTestSupport
import Testing

struct ContinuationTests {
    /// Prose stands between the samples.
    private func chapter(_ samples: [String], readsTypes: Bool = false) -> CheckedChapter {
        let fences = samples.map { CheckedChapter.fence($0) }
        return CheckedChapter(fences.joined(separator: "Then:\n"), readsTypes: readsTypes)
    }

    static let head = "class Pool {\n    var size = 0"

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
}
