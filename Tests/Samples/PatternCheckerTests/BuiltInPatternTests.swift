import Foundation
import TestSupport
import Testing

@testable import PatternChecker

/// One sample of Tests/Fixtures/Patterns, which opens with `// holds: why` or
/// `// misses: why => what is said`.
struct PatternFixture: CustomTestStringConvertible {
    let pattern: String
    let heading: String
    var code = ""

    var holds: Bool { heading.hasPrefix("// holds:") }
    var expectedWords: String { heading.components(separatedBy: " => ").last ?? "" }
    var testDescription: String { "\(pattern) \(heading.dropFirst(3))" }

    static let all = PatternLibrary.builtIn.names.flatMap { pattern in
        let file = Repository.root.appending(path: "Tests/Fixtures/Patterns/\(pattern).txt")
        var fixtures: [PatternFixture] = []
        for line in ((try? String(contentsOf: file, encoding: .utf8)) ?? "").split(separator: "\n")
        {
            if line.hasPrefix("// holds:") || line.hasPrefix("// misses:") {
                fixtures.append(PatternFixture(pattern: pattern, heading: String(line)))
            } else {
                fixtures[fixtures.count - 1].code += line + "\n"
            }
        }
        return fixtures
    }
}

struct BuiltInPatternTests {
    @Test func everyDefinitionReadsWithoutAFault() throws {
        let folder = Repository.root.appending(path: "Sources/Samples/PatternChecker/Embedded")
        let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter {
            $0.hasSuffix(".yml")
        }
        let files = try paths.map {
            ("patterns/" + $0, Array(try Data(contentsOf: folder.appending(path: $0))))
        }
        #expect(
            PatternLibrary.builtIn.names.count == 46 && PatternLibrary.builtIn.smellNames.count == 9
        )
        #expect(PatternLibrary.load(bookFiles: files).findings == [])
    }

    @Test(arguments: PatternLibrary.builtIn.names)
    func hasAnExampleOfEachFormAndFlaw(pattern: String) throws {
        let definition = try #require(PatternLibrary.builtIn.definition(of: pattern))
        #expect(definition.forms.dropFirst().allSatisfy { $0.example != nil && $0.name != nil })
        #expect(
            definition.forms.flatMap(\.flaws).allSatisfy { $0.example != nil && $0.name != nil })
        let explanation = try #require(PatternLibrary.builtIn.explanation(of: pattern))
        #expect(
            CheckedStructure(fence("pattern=\(pattern)", explanation.example)).report.findings == []
        )
    }

    @Test(arguments: PatternFixture.all.filter(\.holds))
    func accepts(fixture: PatternFixture) {
        let checked = CheckedStructure(fence("pattern=\(fixture.pattern)", fixture.code))
        #expect(checked.verdicts == [])
        let cast = CheckedStructure(
            fence("pattern=\(fixture.pattern) roles=\"\(checked.assignment)\"", fixture.code))
        #expect(
            checked.assignment.contains("top-level") || cast.verdicts == [],
            "the casting that was found can be given")
    }

    @Test(arguments: PatternFixture.all.filter { !$0.holds })
    func refuses(fixture: PatternFixture) {
        let verdict = CheckedStructure(fence("pattern=\(fixture.pattern)", fixture.code)).verdicts
            .joined()
        #expect(
            verdict.hasPrefix("pattern-mismatch") && verdict.contains(fixture.expectedWords),
            "\(verdict)")
    }
}

extension String {
    /// The code in the text that `patternbook explain` prints.
    var example: String {
        components(separatedBy: "Example:\n").last?.components(separatedBy: "\n\n").first ?? ""
    }
}
