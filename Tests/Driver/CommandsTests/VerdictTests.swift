import Foundation
import TestSupport
import Testing

/// Verdicts as the commands report them.
struct VerdictTests {
    private static let chapter = """
        # A

        ```java pattern=decorator
        interface Fare { int pence(); }
        record WithBicycle(Fare base) implements Fare { public int pence() { return base.pence() + 1; } }
        record WithDog(Fare base) implements Fare {
            public int pence() { return 50; }
        }
        ```

        ```swift pattern=singleton
        final class Log { static let shared = Log(); private init() {} }
        ```

        ```java pattern=delegate
        class Bell { Ear ear; void ring() { ear.hear(); } }
        class Ear { void hear() {} }
        class Dog extends Ear {}
        ```

        """

    @Test func theReportListsEachClaim() throws {
        let book = try ScratchFolder(["a.md": Self.chapter])
        let claims = try #require(
            try book.run("check --format json").json()["claims"] as? [[String: Any]])
        #expect(claims.map { $0["verdict"] as? String } == ["flawed", "holds", "mismatch"])
        #expect(
            claims.map { $0["line"] as? Int } == [3, 11, 15]
                && claims[0]["file"] as? String == "a.md")
        #expect((claims[1]["roles"] as? [String: [String]]) == ["singleton": ["Log"]])
        #expect(
            book.run("check").errors.contains(
                "3 claims of a pattern: 1 holds, 1 flawed, 1 mismatched."))
    }

    @Test func aMessageUsesTheWordsOfTheSamplesLanguage() throws {
        let errors = try ScratchFolder(["a.md": Self.chapter]).run("check").errors
        #expect(
            errors.contains("Ear is not an interface") && !errors.contains("protocol"), "\(errors)")
    }

    @Test func onlyAClaimWithoutAFindingGetsTheCheckMark() throws {
        let book = try ScratchFolder(["a.md": Self.chapter.replacing(" pattern=delegate", with: "")]
        )
        book.run("build")
        #expect(try book.read("site/a.html").ranges(of: "Structure checked").count == 1)
    }

    @Test func explainShowsTheProofAndTheFlawAtAPlace() throws {
        let book = try ScratchFolder(["book.yml": "title: B", "content/a.md": Self.chapter])
        let text = book.run("explain content/a.md:5").output
        for words in [
            "component: Fare (content/a.md:4)", "WithBicycle holds one Fare",
            "never calls it (content/a.md:7)",
        ] {
            #expect(text.contains(words), "\(text)")
        }
        #expect(book.run("explain content/a.md:1").status == .couldNotRun)
        #expect(book.run("explain content/b.md:1").status == .couldNotRun)
    }

    @Test func explainNamesThePatternsThatUnclaimedCodeFits() throws {
        let book = try ScratchFolder([
            "a.md": Self.chapter.replacing(" pattern=singleton", with: "")
        ])
        #expect(book.run("explain a.md:12:3").output.contains("singleton (singleton: Log)"))
    }

    @Test(arguments: [
        ("example: 'protocol P {}'", true), ("example: 'struct P {}'", false),
        ("example: {language: go, code: 'type P interface{ Run() }'}", true),
        ("example: {language: cobol, code: x}", false),
        ("example: 'interface P { void run(); }'", true),
    ])
    func anAuthorsExampleIsChecked(line: String, passes: Bool) throws {
        let book = try ScratchFolder([
            "book.yml": "checked-languages: [java]", "a.md": "# A",
            "patterns/own.yml": "roles: {part: }\nrequire: part is a protocol\n" + line,
        ])
        let result = book.run("check")
        #expect(result.status == .success)
        #expect(result.errors.contains("own.yml:3") != passes, "\(result.errors)")
    }

    @Test func everyBuiltInExampleShowsWhatItStandsFor() throws {
        let book = try ScratchFolder(["a.md": "# A"])
        try FileManager.default.copyItem(
            at: Repository.root.appending(path: "Sources/Samples/PatternChecker/Embedded"),
            to: book.url.appending(path: "patterns"))
        let result = book.run("check --strict")
        #expect(result.status == .success, "\(result.errors)")
    }
}
