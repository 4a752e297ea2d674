import BookModel
import SampleReader
import SampleTestSupport
import Testing

struct ElisionTests {
    @Test(arguments: [
        "for i in 0...9 { sum(i, xs[1...], xs[...2], xs[...], xs?[...]) }\nlet r = 1 ... 5",
        "func h(_ xs: Int..., ys: [Int]..., zs: Int?...) {}",
        "switch n {\ncase ...0, -9 ... -1: f()\ncase 1...: g()\n}",
        "static func ... (a: A, b: A) -> R {}",
        "let r = 0..<5\nlet s = ..<5\nlet t = ...n",
    ])
    func rangesAndVariadicsAreNoElisions(_ code: String) {
        #expect(CheckedChapter(swift: code).samples[0].elisions == [])
    }
}
