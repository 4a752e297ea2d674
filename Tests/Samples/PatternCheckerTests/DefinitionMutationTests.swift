import Foundation
import PatternChecker
import TestSupport
import Testing

/// Whatever is done to a pattern's file, it is refused at one of its own lines, or a claim gets an
/// answer.
struct DefinitionMutationTests {
    static let fragments = [
        "\n", " ", "  - ", ": ", "(", ")", ",", "\"", "*", "&", "é", " or ", " and ", " not ",
        " every ", " holds ",
        " X ", "\ndefine:\n  A loops: A loops\n",
    ]

    @Test(arguments: ["singleton", "observer", "decorator", "state", "mvvm", "builder"])
    func aDamagedDefinitionIsRefusedOrAnswers(pattern: String) throws {
        let file = Repository.root.appending(
            path: "Sources/Samples/PatternChecker/Embedded/\(pattern).yml")
        let words = try String(contentsOf: file, encoding: .utf8).split(
            separator: " ", omittingEmptySubsequences: false)
        let code = try #require(PatternFixture.all.first { $0.pattern == pattern && $0.holds }).code
        var random = SeededGenerator(seed: 15)
        for _ in 0..<20 {
            var mutant = words
            for _ in 0..<Int.random(in: 1...3, using: &random) {
                let pool = Bool.random(using: &random) ? words : Self.fragments.map { $0[...] }
                mutant[Int.random(in: mutant.indices, using: &random)] = pool.randomElement(
                    using: &random)!
            }
            let text = mutant.joined(separator: " ")
            let (library, findings) = PatternLibrary.load(bookFiles: [
                ("patterns/own.yml", Array(text.utf8))
            ])
            let lines = 1...text.count(where: \.isNewline) + 1
            #expect(
                findings.allSatisfy {
                    $0.span.file == "patterns/own.yml" && lines.contains($0.span.start.line)
                })
            guard findings.isEmpty else { continue }
            let checked = CheckedStructure(fence("pattern=own", code), library: library)
            #expect(!checked.report.patterns.isEmpty || !checked.summary.isEmpty, "\(text)")
        }
    }
}
