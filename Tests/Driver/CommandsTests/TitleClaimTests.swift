import TestSupport
import Testing

/// Tests/Cases/claims has the other cases of `claims: titles`.
struct TitleClaimTests {
    private static let sound =
        "```swift\nfinal class Sun { static let shared = Sun(); private init() {} }\n```\n"

    private static func errors(_ file: String, _ text: String) throws -> String {
        try ScratchFolder(["book.yml": "claims: titles", file: text]).run("check").errors
    }

    @Test(arguments: [
        "## Singleton\n" + sound, sound.replacing("swift", with: "swift pattern=singleton"),
    ])
    func codeAboutAnotherPatternIsNotBlamed(other: String) throws {
        let errors = try Self.errors("a.md", "# Builder\n```swift\nlet a = 1\n```\n" + other)
        #expect(errors.contains("[pattern-mismatch]") && !errors.contains("Sun"))
    }
}
