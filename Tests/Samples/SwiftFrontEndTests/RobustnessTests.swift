import BookModel
import Foundation
import SampleReader
import SampleTestSupport
import TestSupport
import Testing

struct RobustnessTests {
    private static let noise = [
        "{", "}", "(", ")", "[", "]", "\"", "\"\"\"\n", "“", "”", "\\", "\\(", "...", "…", ",",
        "\n", "\n# ", "#", "/",
        "/*", "//",
        "<#", "#>", "é", "👩‍👧", "\u{0}", "\u{A0}", "'", "`", "case ", "else", "@",
        "\n```\n```swift\n", "\n```\n```\n",
    ]

    /// The code of the Swift cases and of the tests of fixes.
    private func samplesToMutate() throws -> [String] {
        let cases = try ["abbreviations", "mistakes"].flatMap {
            try CaseFile.samples(in: "syntax/swift/\($0).md").map(\.code)
        }
        try #require(!cases.isEmpty)
        return cases + FixTests.repairs.map(\.0)
    }

    @Test(arguments: 0..<4 as Range<UInt64>)
    func mutatedSamplesGiveSaneResults(seed: UInt64) throws {
        let samples = try samplesToMutate()
        var random = SeededGenerator(seed: seed)
        for _ in 0..<150 {
            var scalars = Array(
                try #require(samples.randomElement(using: &random)).unicodeScalars)
            for _ in 0..<Int.random(in: 1...4, using: &random) {
                let start = Int.random(in: 0...scalars.count, using: &random)
                let end = min(scalars.count, start + Int.random(in: 0...2, using: &random))
                scalars.replaceSubrange(
                    start..<end,
                    with: try #require(Self.noise.randomElement(using: &random)).unicodeScalars)
            }
            let chapter = CheckedChapter(
                CheckedChapter.fence(String(String.UnicodeScalarView(scalars))), readsTypes: true)
            #expect(
                chapter.findings.allSatisfy { isInside($0, of: chapter) }, "\(chapter.markdown)")
            #expect(
                zip(chapter.samples, chapter.report.tokens).allSatisfy(areSane),
                "\(chapter.markdown)")
            #expect(!chapter.fixed.unicodeScalars.contains("\u{FFFD}"), "\(chapter.markdown)")
        }
    }

    private func isInside(_ finding: Diagnostic, of chapter: CheckedChapter) -> Bool {
        chapter.samples.contains {
            $0.span.start <= finding.span.start && finding.span.end <= $0.span.end
        }
    }

    private func areSane(_ sample: CodeSample, _ tokens: [Token]) -> Bool {
        let bytes = Array(sample.code.text.utf8) + [0]
        let bounds = tokens.flatMap { [$0.range.lowerBound, $0.range.upperBound] }
        return bounds == bounds.sorted()
            && bounds.allSatisfy { $0 < bytes.count && !UTF8.isContinuation(bytes[$0]) }
    }

    @Test(.enabled(if: SharedFolder.isAvailable))
    func theSwiftBookHasFiveTyposAndThreeSamplesWrongOnPurpose() throws {
        let folder = SharedFolder.url("books/swift-book")
        var places: [String] = []
        for path in try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted()
        where path.hasSuffix(".md") {
            let file = folder.appending(path: path)
            let findings = CheckedChapter(try String(contentsOf: file, encoding: .utf8)).findings
            places += findings.map {
                "\(file.deletingPathExtension().lastPathComponent):\($0.span.start.line)"
            }
        }
        #expect(
            places == [
                "AccessControl:179", "AccessControl:192", "Generics:1984",
                "GenericParametersAndArguments:112",
                "LexicalStructure:839", "LexicalStructure:1028", "Patterns:175", "Statements:885",
            ])
    }
}
