import TestSupport
import Testing

struct SARIFTests {
    @Test func aBraceInAMessageIsNoPlaceholder() throws {
        let output = try ScratchFolder(["a.md": "[x]({0}.md)"]).run("check --format sarif").output
        #expect(output.contains("'{{0}}.md'"))
    }
}
