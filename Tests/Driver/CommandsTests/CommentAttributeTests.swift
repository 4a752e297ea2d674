import TestSupport
import Testing

/// `<!-- patternbook: ... -->`, from the Markdown to the findings.
struct CommentAttributeTests {
    private static let broken = "let = 1"
    private static let strategy = [
        "protocol Toll { func charge() -> Int }",
        "struct Flat: Toll { func charge() -> Int { 1 } }\nstruct Steep: Toll { func charge() -> Int { 2 } }",
        "struct Gate { let toll: any Toll; func pass() -> Int { toll.charge() } }",
    ].map { fence("swift", $0) }.joined()

    private static func fence(_ info: String, _ code: String) -> String {
        "```\(info)\n\(code)\n```\n"
    }
    private static func comment(_ words: String) -> String { "<!-- patternbook: \(words) -->\n" }

    /// Each as `line rule`.
    private func findings(_ markdown: String) throws -> [String] {
        let errors = try ScratchFolder(["book.yml": "claims: titles", "a.md": markdown]).run(
            "check"
        ).errors
        return errors.matches(of: /a\.md:(\d+):\d+: (?:error|warning): .*\[([a-z-]+)\]/).map {
            "\($0.1) \($0.2)"
        }
    }

    @Test(arguments: [
        comment("ignore") + fence("swift", broken),
        comment("ignore") + "## A\n" + fence("swift", broken) + fence("swift", broken),
        comment("pattern=singleton") + fence("swift pattern=none", "struct A {}"),
        comment("pattern=singleton") + "## A\n" + comment("pattern=none")
            + fence("swift", "struct A {}"),
        comment("title=A syntax") + fence("swift filename=B compile", "let a = 1"),
        comment("pattern=none") + "## State\n" + fence("swift", "var a = 1")
            + fence("lua", "a = 1"),
        comment("pattern=none") + "# State\n" + fence("swift", "var a = 1"),
        comment("pattern=none") + "## State\nOnly words.\n",
        "## State\n" + fence("swift pattern=none", "var a = 1"),
        comment("pattern=strategy") + "## A\n" + strategy + fence("swift fails", broken)
            + fence("sh", "ls"),
        comment("run") + "## A\n" + fence("swift", "print(1)") + fence("output", "1")
            + fence("swift ignore", broken),
    ])
    func passes(markdown: String) throws {
        #expect(try findings(markdown) == [])
    }

    @Test(arguments: [
        (comment("pattern=singletn") + fence("swift", "struct A {}"), "1 pattern-unknown"),
        (
            comment("lineno") + "## A\n" + fence("swift", "f()") + fence("swift", "g()"),
            "1 fence-attribute"
        ),
        (comment("titel=A") + fence("python", "f()"), "1 fence-attribute"),
        (comment("run") + "## A\n" + fence("lua", "f()"), "1 fence-attribute"),
        (comment("ignore") + "## A\n" + fence("swift syntax", broken), "4 sample-syntax"),
        (
            comment("ignore") + "## A\n" + fence("swift", broken) + "## B\n"
                + fence("swift", broken), "8 sample-syntax"
        ),
    ])
    func reportsOnce(markdown: String, finding: String) throws {
        #expect(try findings(markdown) == [finding])
    }

    @Test(arguments: ["", "## A\n"])
    func aCommentMakesAClaim(heading: String) throws {
        let found = try findings(
            Self.comment("pattern=singleton") + heading + Self.fence("swift", "struct A {}"))
        #expect(found.count == 1 && found[0].hasSuffix("pattern-mismatch"))
    }
}
