import Foundation
import PatternChecker
import TestSupport
import Testing

/// Claims each Gang of Four chapter of another author's book with every Gang of Four pattern in
/// turn.
struct AccuracyTests {
    static let gangOfFour = PatternLibrary.builtIn.names.filter {
        ![
            "circuit-breaker", "delegate", "middleware", "null-object", "object-pool",
            "specification",
            "type-erasure",
        ].contains($0)
            && PatternLibrary.builtIn.description(of: $0)?.category != "architectural"
    }

    @Test(.enabled(if: SharedFolder.isAvailable))
    func acceptsTrueClaimsAndRefusesFalseOnes() throws {
        let book = SharedFolder.url("books/swift-design-patterns")
        var (accepted, trueClaims, refused, falseClaims) = (0, 0, 0, 0)
        for path in try FileManager.default.subpathsOfDirectory(atPath: book.path).sorted()
        where path.hasSuffix(".md") {
            let folder = path.split(separator: "/").dropLast().last?.lowercased()
            guard
                let truth = Self.gangOfFour.first(where: { $0.replacing("-", with: "") == folder })
            else { continue }
            let chapter = ParsedChapter(
                try String(contentsOf: book.appending(path: path), encoding: .utf8))
            for pattern in Self.gangOfFour {
                let report = CheckedStructure(chapter, claiming: pattern).report
                if pattern == truth {
                    trueClaims += 1
                    accepted += report.patterns.count
                } else {
                    falseClaims += 1
                    refused += report.findings.count { $0.rule == .patternMismatch }
                }
            }
        }
        print(
            "accepted \(accepted) of \(trueClaims) true claims; refused \(refused) of \(falseClaims) false claims"
        )
        #expect(Self.gangOfFour.count == 23 && trueClaims == 21)
        #expect(accepted * 100 >= trueClaims * 90)
        #expect(refused * 100 >= falseClaims * 85)
    }
}
