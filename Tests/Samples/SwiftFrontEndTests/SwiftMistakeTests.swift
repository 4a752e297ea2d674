import BookModel
import SampleReader
import SampleTestSupport
import Testing

/// The findings for single mistakes are in Tests/Cases/syntax/swift.
struct SwiftMistakeTests {
    @Test(arguments: ["let = 2", "f(1", "print(“a”)", "$ swift build", "class A { print(1) }"])
    func aSampleWithAMistakeIsNotClean(_ code: String) {
        #expect(CheckedChapter(swift: code).report.isClean == [false])
    }

    @Test(arguments: [1, 3])
    func nestingInsideInterpolationsIsLimited(strings: Int) {
        let arrays = String(repeating: "[", count: 40) + "1" + String(repeating: "]", count: 40)
        let code = (0..<strings).reduce(arrays) { inner, _ in "\"a\\(\(inner))\"" }
        #expect(CheckedChapter(swift: "let a = " + code).summary == ["2 limit"])
    }

    @Test func aFindingOnAGuessSaysSo() {
        let markdown = CheckedChapter.fence("func f() {\n    let a = g(1))\n}", "")
        #expect(CheckedChapter(markdown).findings.map(\.isGuess) == [true])
        #expect(CheckedChapter(markdown, unlabelled: .swift).findings.map(\.isGuess) == [false])
        #expect(CheckedChapter(markdown, unlabelled: .text).findings == [])
    }
}
