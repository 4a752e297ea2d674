import Commands
import TestSupport
import Testing

struct RuleSelectionTests {
    static let chapter = "##A\n\n[Gone](gone.md) [Here](#nowhere)\n\n```swift\nlet a = [1)\n```\n"

    func rules(in errors: String) -> [String] {
        errors.matches(of: /(?m): (error|warning): .*\[([a-z-]+)\]$/).map { "\($0.2) \($0.1)" }
    }

    @Test(arguments: [
        ("link-*: off", ["heading-space warning", "sample-syntax error"]),
        (#""*": off, "*-a*r": error"#, ["link-anchor error"]),
        (
            #""*": off, link-*: error, link-broken: warning"#,
            ["link-broken warning", "link-anchor error"]
        ),
    ])
    func aStarStandsForAnyText(setting: String, expected: [String]) throws {
        let book = try ScratchFolder(["a.md": Self.chapter, "book.yml": "rules: {\(setting)}"])
        #expect(rules(in: book.run("check").errors) == expected)
    }

    @Test func aPatternThatMatchesNothingIsRefused() throws {
        let book = try ScratchFolder(["a.md": Self.chapter])
        #expect(book.run("check --only lnik-*").errors.contains("'lnik-*' matches no rule"))
        #expect(book.run("check --only ,").status == .couldNotRun)
        try book.write("book.yml", "rules: {lnik-*: off}")
        #expect(book.run("check").status == .couldNotRun)
    }

    @Test func onlyReportsAndFixesOnlyThoseRules() throws {
        let book = try ScratchFolder(["a.md": Self.chapter])
        let result = book.run("check --fix --only link-b*,pattern-*")
        #expect(result.status == .success && rules(in: result.errors) == ["link-broken warning"])
        #expect(try book.read("a.md") == Self.chapter)
    }

    @Test func aBaselineKeepsTheRulesThatWereLeftOut() throws {
        let book = try ScratchFolder(["a.md": Self.chapter])
        _ = book.run("check --write-baseline")
        let whole = try book.read("patternbook-baseline.json")
        _ = book.run("check --write-baseline --only link-*")
        #expect(try book.read("patternbook-baseline.json") == whole)
    }
}
