import BookModel
import Foundation
import SampleReader
import SampleTestSupport
import Testing

/// A long sample gets a quick answer: honest code passes, and what would keep the parser busy is
/// refused.
struct LongSampleTests {
    struct Sample: CustomTestStringConvertible {
        var start = ""
        var repeated: String
        var count: Int
        var end = ""

        var code: String { start + String(repeating: repeated, count: count) + end }
        var testDescription: String { (start + repeated).debugDescription }
    }

    static let honest = [
        Sample(start: "if a {} ", repeated: "else if a {} ", count: 15_000),
        Sample(repeated: "if a<b {}\n", count: 300),
        Sample(start: "switch a {\n", repeated: "case .a: return a < b\n", count: 300, end: "}"),
        Sample(start: "let a = [[[[[[", repeated: "1, ", count: 5_000, end: "]]]]]]"),
        Sample(repeated: "f([", count: 40, end: String(repeating: "])", count: 40)),
        Sample(start: "let a = [", repeated: "1, -2, ", count: 28_000, end: "]"),
        Sample(
            start: "let a = [\n", repeated: "Key.a: Pair<A, B>(.b, \"c\"),\n", count: 2_000,
            end: "]"),
        Sample(repeated: "\"a\": 1,\n", count: 2_000),
        Sample(start: "enum E { case a", repeated: ", b", count: 5_000, end: " }"),
        Sample(
            start: "switch a {\n", repeated: "case .a, .b:\n    f()\n    g { x in x }\n",
            count: 1_000, end: "}"),
        Sample(start: "let a = b", repeated: "\n    .c(1).d { $0 }", count: 1_000),
        Sample(
            start: "class A {\n", repeated: "#if a\n@objc\nvar b: C?\n#else\n...\n#endif\n",
            count: 1_000, end: "}"),
    ]

    @Test(arguments: honest)
    func passes(_ sample: Sample) async {
        #expect(await summary(of: sample) == [])
    }

    static let refused = [
        (Sample(repeated: "let a = 1\n", count: 30_000), "1 limit"),
        (Sample(repeated: "a<", count: 1_000), "2 limit"),
        (Sample(repeated: "#if a\n", count: 300), "2 limit"),
        (Sample(repeated: "(", count: 300), "2 limit"),
        (Sample(repeated: "\"\\(", count: 300), "2 limit"),
        (Sample(repeated: "\"” \\(", count: 100), "2 sample-syntax"),
        (Sample(repeated: "[", count: 30, end: String(repeating: "]", count: 30)), "2 limit"),
        (Sample(start: "[([([([([([([([(", repeated: "a, ", count: 2_000), "2 limit"),
        (Sample(repeated: "[a<b, ", count: 30), "2 limit"),
        (Sample(repeated: "“", count: 6_001), "2 limit"),
        (Sample(repeated: "#", count: 30_000), "2 limit"),
        (Sample(repeated: "}\n", count: 5_000), "2 sample-syntax"),
        (Sample(repeated: "a?", count: 2_000), "2 limit"),
        (Sample(start: "let a = 1\n", repeated: "f(a for)\n", count: 2_000), "3 limit"),
        (Sample(start: "class A {\n", repeated: "f(a)\n", count: 2_000, end: "}"), "3 limit"),
        (Sample(start: "f(", repeated: "a<b?,", count: 2_000, end: ")"), "2 limit"),
        (Sample(repeated: "Some words of prose, and more.\n", count: 2_000), "2 sample-syntax"),
    ]

    @Test(arguments: refused)
    func getsOneFinding(_ sample: Sample, finding: String) async {
        #expect(await summary(of: sample) == [finding])
    }

    @Test func oneMistakeInALongSampleIsStillNamed() async {
        let sample = Sample(start: "let = 1\n", repeated: "let a = f(1)\n", count: 2_000)
        #expect(await summary(of: sample) == ["2 sample-syntax"])
    }

    @Test func aRefusedSampleCanBeIgnored() async {
        #expect(
            await summary(of: Sample(repeated: "f(a for)\n", count: 2_000), info: "swift ignore")
                == [])
    }

    /// The parser needs the large stack that the product gives its stages.
    private func summary(of sample: Sample, info: String = "swift") async -> [String] {
        await withCheckedContinuation { continuation in
            let thread = Thread {
                continuation.resume(
                    returning: CheckedChapter(CheckedChapter.fence(sample.code, info)).summary)
            }
            thread.stackSize = 256 << 20
            thread.start()
        }
    }
}
