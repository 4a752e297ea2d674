import TestSupport
import Testing

/// `claims: titles`.
struct TitleClaimTests {
    private static let sound =
        "```swift\nfinal class Sun { static let shared = Sun(); private init() {} }\n```\n"
    private static let wrong = "```swift\nstruct Moon {}\n```\n"

    private static func errors(_ file: String, _ text: String) throws -> String {
        try ScratchFolder(["book.yml": "claims: titles", file: text]).run("check").errors
    }

    @Test(arguments: [
        ("a.md", "# The Singleton Pattern\n"), ("a.md", "# A\n\n## 3. SINGLETON\n\n### Example\n"),
        ("02-singleton.md", "# One of a kind\n"),
        ("SingletonPattern/README.md", "# One of a kind\n"),
    ])
    func aNameClaimsTheSamplesUnderIt(file: String, opening: String) throws {
        #expect(
            try Self.errors(file, opening + "\n" + Self.wrong).contains("not the singleton pattern")
        )
        #expect(try !Self.errors(file, opening + "\n" + Self.sound).contains("[pattern-"))
    }

    @Test(arguments: [
        "# A\n\n## Singleton\n\nOnly words.\n\n## Other\n\n" + wrong,
        "# A\n\n## Why not a singleton\n\n" + wrong,
        "# Singleton\n\n" + sound + "\n## Singleton\n\n" + wrong,
        "---\nclaims: explicit\n---\n# Singleton\n\n" + wrong,
    ])
    func nothingElseIsClaimed(text: String) throws {
        #expect(try !Self.errors("a.md", text).contains("[pattern-"))
    }

    private static let alternative = "```swift\nfinal class Sun { init() {} }\n```\n"
    private static let prototype =
        "```swift\nfinal class Star { func clone() -> Star { Star() } }\n```\n"

    @Test(arguments: [
        [sound, alternative], [alternative, sound], [alternative, sound, alternative, wrong],
        [wrong, "## Prototype\n", prototype, sound], ["## Prototype\n", prototype],
    ])
    func anyVersionOfTheCodeMayHold(parts: [String]) throws {
        #expect(try !Self.errors("a.md", "# Singleton\n\n" + parts.joined()).contains("[pattern-"))
    }

    @Test func aClaimFailsIfNoVersionHolds() throws {
        let text = "# Singleton\n\n" + Self.alternative + Self.alternative
        #expect(try Self.errors("a.md", text).contains("[pattern-mismatch]"))
    }

    @Test(arguments: [
        "## Singleton\n" + sound, sound.replacing("swift", with: "swift pattern=singleton"),
    ])
    func codeAboutAnotherPatternIsNotBlamed(other: String) throws {
        let errors = try Self.errors("a.md", "# Builder\n```swift\nlet a = 1\n```\n" + other)
        #expect(errors.contains("[pattern-mismatch]") && !errors.contains("Sun"))
    }

    @Test(arguments: [
        ("a.md", "# Middleware", false), ("specification.md", "# The format", false),
        ("a.md", "# A\n## Specification", false), ("a.md", "# The Middleware Pattern", true),
        ("specification/README.md", "# Specification Pattern in Swift", true),
        ("a.md", "# Unit of Work", true),
        ("a.md", "# Hexagonal Architecture", true), ("a.md", "# Ports & Adapters", true),
    ])
    func everydayWordsClaimOnlyWithTheWordPattern(file: String, opening: String, claims: Bool)
        throws
    {
        var files = ["book.yml": "claims: titles", file: opening + "\n" + Self.wrong]
        for name in ["middleware", "specification", "unit-of-work", "ports-and-adapters"] {
            files["patterns/\(name).yml"] =
                "title: \(name)\ncategory: structural\nintent: I.\nroles:\n  port: P.\nrequire:\n  - port is a protocol\n"
        }
        let errors = try ScratchFolder(files).run("check").errors
        #expect(
            errors.contains("[pattern-mismatch]") == claims
                && !errors.contains("[pattern-definition]"))
    }

    @Test func codeThatIsNotCheckedIsSaidToBe() throws {
        #expect(
            try Self.errors("a.md", "# Singleton\n\n```lua\nx = 1\n```\n").contains(
                "[sample-unchecked]"))
    }
}
