import BookModel
import Testing

@testable import HTMLRenderer

struct ListingChangeTests {
    /// Lines are joined by `|`, and one that starts with `#` is hidden.
    private func sample(_ code: String) -> CodeSample {
        let lines = code.split(separator: "|", omittingEmptySubsequences: false)
        return .swift(
            lines.map { $0.trimmingPrefix("#") + "\n" }.joined(),
            hiding: Set(lines.indices.filter { lines[$0].hasPrefix("#") }))
    }

    @Test(arguments: [
        ("a|b", "#a|c", "-b|+c"), ("#a|b", "a|b", "a|b"), ("#a|b", "#c|b", "b"),
        ("a|b", "#x|b", "-a|b"),
        ("s {|  a|  b|}", "s {|#a|  b|}", "s {|  b|}"), ("a|b|c", "#c|a|b", "a|b"),
        ("enum E {|  case a|}||old", "#enum E { case a }|new", "-old|+new"),
        ("#enum E { case a }|b", "enum E {|  case a|}|b", "enum E {|  case a|}|b"),
        ("a|x|a", "#a|x", "x|-a"),
    ])
    func hidingOrRevealingCodeIsNoChange(old: String, new: String, expected: String) throws {
        let content = ChapterContent(samples: [sample(old), sample(new)])
        let (before, after) = (
            try #require(Listing(0, in: content)), try #require(Listing(1, in: content))
        )
        let shown = ListingChange(from: before, to: after).lines.map { line, listing -> String in
            let sign = line.style == .deleted ? "-" : line.style == .inserted ? "+" : ""
            return sign + listing.text(line.range).dropLast()
        }
        #expect(shown.joined(separator: "|") == expected)
    }

    @Test func anExportDoesNotNameAHiddenTypeInARole() {
        var content = ChapterContent(samples: [sample("#enum Secret {}|enum Shown {}")])
        let role = VerifiedPattern.Role(name: "state", types: ["Secret", "Shown"])
        content.patterns = [VerifiedPattern(name: "p", title: "P", roles: [role], samples: [0])]
        let html = content.html(ContentOptions(medium: .epub))
        #expect(html.contains("<code>Shown</code>") && !html.contains("Secret"))
    }
}
