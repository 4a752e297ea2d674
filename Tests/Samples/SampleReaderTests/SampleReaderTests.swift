import BookModel
import SampleReader
import SampleTestSupport
import Testing

struct SampleReaderTests {
    private func read(_ info: String, _ code: String = "a()\nb()\nc()\nd()\ne()") -> CheckedChapter
    {
        CheckedChapter(CheckedChapter.fence(code, info))
    }

    @Test(arguments: [
        "swift", "Swift", " SWIFT ", "swift,ignore", "swift, ignore", "{.swift}",
        "{ .swift .numberLines }", "{swift}",
        "language-swift", "swift:Login.swift", "swift{1,3}", "swift=",
        "swift hl_lines=\"1 2\" linenums=\"1\"",
    ])
    func labelsOfOtherToolsMeanSwift(_ info: String) {
        #expect(read(info).samples.map(\.language) == ["swift"])
        #expect(read(info).findings == [])
    }

    @Test func readsEveryAttribute() {
        let info =
            "swift title=\"A, b.swift\" linenos {1, 3-5} ins={2} del=3 group=g pattern=mvc roles='view:A model:B' smell=a smell=b diagram name=n run compile"
        let attributes = read(info).samples[0].attributes
        #expect([attributes.title, attributes.group, attributes.name] == ["A, b.swift", "g", "n"])
        #expect(
            [attributes.markedLines, attributes.insertedLines, attributes.deletedLines] == [
                [1...1, 3...5], [2...2], [3...3],
            ])
        #expect(
            ([attributes.pattern, attributes.roles] + attributes.smells).map { $0?.value } == [
                "mvc", "view:A model:B", "a", "b",
            ])
        #expect(attributes.showsLineNumbers && attributes.drawsDiagram && attributes.depth == .run)
    }

    @Test(arguments: [
        "linenums=\"742\"", "linenums=\"742 2\"", "showLineNumbers=742", "startFrom=742",
    ])
    func readsTheNumberOfTheFirstLine(_ word: String) {
        let attributes = read("swift " + word).samples[0].attributes
        #expect(attributes.showsLineNumbers && attributes.firstLineNumber == 742)
    }

    @Test func connectsDiffsAndReportsARepeatedName() {
        let infos = ["swift name=old", "swift diff=old", "swift name=old", "swift diff=odl"]
        let chapter = CheckedChapter(infos.map { CheckedChapter.fence("a()", $0) }.joined())
        #expect(chapter.samples.map(\.attributes.diffBase) == [nil, 0, nil, nil])
        #expect(chapter.summary == ["7 fence-attribute", "10 fence-attribute"])
        #expect(chapter.findings.last?.fix?.message == "did you mean 'old'?")
    }

    static let hidden: [(String, String, String, Set<Int>)] = [
        (
            "swift", "# struct A {\n#if X\n  # let a = 1\n#endif\n#\n# }",
            "struct A {\n#if X\n  let a = 1\n#endif\n\n}", [0, 2, 4, 5]
        ),
        ("swift", "a()\n// snippet.hide\nb()\n//snippet.show \nc()", "a()\nb()\nc()", [1]),
        ("swift", "let a = \"\"\"\n# Title\n// snippet.hide\n\"\"\"\n/*\n# note\n*/", "", []),
        ("swift", "##\"a\"##\n##/b/##", "", []),
        ("python", "# a comment", "", []),
        (
            "output", "a \u{1B}[1;32mb\u{1B}[0m \u{1B}]8;;x\u{1B}\\c\u{1B}]8;;\u{7}\u{1B}(B",
            "a b c", []
        ),
        ("markdown", "// snippet.hide", "", []),
    ]

    /// An empty `kept` stands for code that stays as it is.
    @Test(arguments: hidden)
    func hidesLines(_ label: String, code: String, kept: String, lines: Set<Int>) {
        let sample = read(label, code).samples[0]
        #expect(sample.code.text == (kept.isEmpty ? code : kept) + "\n")
        #expect(sample.hiddenLines == lines)
    }

    @Test func anIncludedFilesMarkersEndWithThatFile() {
        var blocks = CheckedChapter.blocks(in: CheckedChapter.fence("// snippet.hide"))
        blocks[0].code.append(
            "// snippet.hide\na()\n// snippet.show\nb()\n", file: "A.swift",
            at: SourcePosition(line: 1))
        blocks[0].code.append("// snippet.show\n", file: "a.md", at: SourcePosition(line: 4))
        blocks[0].code.append(
            "c()\n// snippet.hide\nd()\n", file: "B.swift", at: SourcePosition(line: 1))
        blocks[0].code.append("e()\n", file: "a.md", at: SourcePosition(line: 6))
        #expect(
            SampleReader.read(blocks, checks: CheckSettings(), frontEnds: .swiftOnly).samples[0]
                .hiddenLines == [
                    0, 1, 3,
                ])
    }

    @Test func aMistakeInAHiddenLineKeepsItsPlace() {
        let chapter = read("swift", "// snippet.hide\na()\n// snippet.show\n# b())")
        #expect(chapter.findings.map(\.span.start) == [SourcePosition(line: 5, column: 6)])
    }

    @Test(arguments: [
        ("let a = 1", "swift"), ("import UIKit", "swift"),
        ("@IBOutlet weak var label: UILabel!", "swift"),
        ("func f(\n    from start: Int,\n    data task: Task\n) {}", "swift"),
        ("view.pin(to: other)", "swift"),
        ("extension A: B {\n    ...\n}", "swift"), ("guard ok else { return }", "swift"),
        ("@interface A : NSObject\n- (void)go;\n@end", "objc"),
        ("NSView *v = [[NSView alloc] init];", "objc"),
        ("Observer one got: Optional(2)\n  m ->   <- r", "text"), ("┌───┐\n│ A │\n└───┘", "text"),
        ("let a = 1;\nlet b = 2;", "text"), ("fn main() {\n    let a = 1;\n}", "text"),
        ("func main() {\n    a := 1\n}", "text"), ("class A:\n    def f(self): pass", "text"),
        ("class A : B() {\n    val a = 1\n}", "text"), ("let f = (a) => a", "text"),
        ("swift build", "text"),
        ("pod 'Alamofire', '~> 5.0'", "text"), ("{\n  \"a\": 1\n}", "text"), ("import os", "text"),
        ("}", "text"),
        ("a.swift:1:9: error: cannot find 'x' in scope\nlet y = x\n        ^", "text"),
        ("let me tell you about it", "text"), ("", "text"),
    ])
    func guessesTheLanguage(_ code: String, language: String) {
        #expect(read("", code).samples.map(\.language) == [language])
    }

    @Test func anIndentedBlockIsNeverGuessed() {
        var blocks = CheckedChapter.blocks(in: CheckedChapter.fence("let a = (", ""))
        blocks[0].form = .indented
        var checks = CheckSettings()
        checks.unlabelled = .swift
        #expect(
            SampleReader.read(blocks, checks: checks, frontEnds: .swiftOnly).samples.map(\.language)
                == ["text"])
    }
}
