import BookModel
import Testing

@testable import SampleRunner

/// These need the grammars, and no compiler.
@Suite struct EntryPointTests {
    private static let main = "public static void main(String[] a) {}"

    @Test(
        arguments: [
            ("java", "class Port { static class Demo { \(main) } }", ["Port$Demo"]),
            ("java", "class A { \(main) }\nclass B { \(main) }\nint n = 1;", ["A", "B", "loose"]),
            ("java", "class A { \(main) }\nA.main(null);", []),
            ("java", "class A { void main(int n) {} }", []),
            ("java", "class Game { void main() {} }\nnew Game().main();", []),
            ("java", "void main() {}", ["loose"]),
            ("kotlin", "class A { fun main() = 1 }", []),
            ("kotlin", "class A { fun f() = 1 }\nfun main() {}", ["loose"]),
            (
                "kotlin",
                "class A {\n  companion object {\n    @JvmStatic fun main(a: Array<String>) {}\n"
                    + "  }\n}",
                ["A"]
            ),
            ("csharp", "namespace N { class A { static void Main() {} } }", ["N$A"]),
            ("csharp", "static void Main() {}", ["loose"]),
            ("csharp", "class A { void Main() {} }", []),
            ("csharp", "class A { public static void Main() {} }\nA.Main();", []),
            ("rust", "mod a { pub fn main() {} }\na::main();", []),
            ("rust", "impl A { fn main() {} }\nfn main() {}", ["loose"]),
            ("cpp", "struct A { int main() { return 0; } };\nA().main();", []),
            ("cpp", "auto main() -> int {}", ["loose"]),
            ("go", "func (a A) main() {}", []), ("go", "func main() {}", ["loose"]),
        ] as [(String, String, [String])])
    func mainIsFoundInTheParseTree(language: String, code: String, starts: [String]) throws {
        let testCase = try #require(
            TestChapter(fence(language + " run", code)).testCases(by: RunRecipe.all).first)
        #expect(testCase.entries.obstacle == nil && testCase.entries.unstartedReason == nil)
        let own = testCase.layout.hasOwnEntry ? testCase.starts : []
        #expect(own.map { $0.owner.isEmpty ? "loose" : $0.owner } == starts)
    }

    @Test func aPassDependsOnTheVariablesThatItsToolsOrItsCodeRead() throws {
        let chapter = TestChapter(fence("python run", "print(os.environ['MODE'])"))
        let testCase = try #require(chapter.testCases(by: RunRecipe.all).first)
        let environment = ["MODE": "a", "PYTHONPATH": "b", "TZ": "c", "GITHUB_SHA": "d"]
        #expect(testCase.variablesRead(in: environment) == ["MODE=a", "PYTHONPATH=b", "TZ=c"])
    }
}
