import BookModel
import SampleReader
import SampleTestSupport
import SwiftFrontEnd
import TestSupport
import Testing
import TreeSitterFrontEnd

/// Tests/Cases/names has the names that are and are not reported.
struct NameTests {
    static let frontEnds = FrontEnds(
        [SwiftFrontEnd()] + LanguageLibrary.installed.frontEnds, guess: SwiftGuess())

    func check(_ markdown: String) -> (chapter: CheckedChapter, names: [Diagnostic]) {
        var matter = FrontMatter()
        matter.checks.languages = [Located("all", at: SourceSpan(file: "a.md"))]
        let chapter = CheckedChapter(markdown, matter: matter, frontEnds: Self.frontEnds)
        let check = NameCheck(
            chapter.samples, programs: chapter.programs, syntax: chapter.report,
            frontEnds: Self.frontEnds)
        return (chapter, check.run().sorted { $0.span.start < $1.span.start })
    }

    /// The samples of Tests/Cases/names/wrong.md, without their marks, by language.
    private func wrongSamples() throws -> [String: [String]] {
        let samples = try CaseFile.samples(in: "names/wrong.md")
        return Dictionary(grouping: samples, by: \.language).mapValues { $0.map(\.code) }
    }

    private func markdown(_ language: String, _ samples: [String]) -> String {
        samples.map { CheckedChapter.fence($0, language) }.joined(separator: "Then:\n")
    }

    @Test func everyLanguageHasACase() throws {
        #expect(try Set(wrongSamples().keys) == Set(Self.frontEnds.all.map(\.language.name)))
    }

    @Test func aFindingPointsAtTheDeclarationAndChangesNothing() throws {
        let code =
            "struct Gate {\n    let height = 1\n    func raise() {}\n}\nGate().rase()\nGate().rase()"
        let names = check(markdown("swift", [code])).names
        #expect(names.map(\.message) == ["'Gate' has no member 'rase'"])
        let finding = try #require(names.first)
        #expect(
            finding.notes.map(\.message) == ["this declares 'Gate', which has 'height' and 'raise'"]
        )
        #expect(finding.notes.first?.span?.start.line == 2)
        #expect(finding.fix == Fix("did you mean 'raise'?"))
    }

    /// The declarations of a sample that does not parse are read too, so its code may be anything.
    @Test(arguments: frontEnds.all.map(\.language.name))
    func damagedCodeGivesFindingsOnlyAtWholeNames(language: String) throws {
        var random = SeededGenerator(seed: 1)
        let sound = try #require(try wrongSamples()[language])
        for _ in 1...15 {
            var damaged = Array(sound.joined(separator: "\n"))
            for _ in 1...3 {
                let place = damaged.indices.randomElement(using: &random)!
                damaged[place] = "(){}[]<>.,:=\n\"$@é".randomElement(using: &random)!
            }
            let (chapter, names) = check(markdown(language, [String(damaged)] + sound))
            let lines = chapter.markdown.split(separator: "\n", omittingEmptySubsequences: false)
            for finding in names {
                let (start, end) = (finding.span.start, finding.span.end)
                let name = Array(lines[start.line - 1].utf8)[start.column - 1..<end.column - 1]
                #expect(finding.message.contains("'\(String(decoding: name, as: UTF8.self))'"))
            }
        }
    }
}
