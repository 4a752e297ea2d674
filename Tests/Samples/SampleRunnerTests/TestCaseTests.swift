import BookModel
import Testing

@testable import SampleRunner

@Suite struct TestCaseTests {
    /// Each sample's code is one letter, and each program is told as its depth and its letters.
    private func plan(_ infos: [String], depth: CheckDepth? = nil, filter: String? = nil)
        -> [String]
    {
        let markdown = zip(infos, "abcdef").map { fence($0, String($1)) }.joined()
        return TestChapter(markdown, file: "part/state.md", depth: depth).testCases(
            matching: filter
        ).map {
            ($0.runs ? "run " : "compile ") + ($0.failing == nil ? "" : "fails ")
                + $0.code.text.filter(\.isLetter)
        }
    }

    @Test(arguments: [
        (["swift", "swift compile", "swift run", "rust run"], ["compile b", "run c"]),
        (["swift group=g", "swift run", "swift compile group=g"], ["compile ac", "run b"]),
        (["swift compile group=g", "swift run group=g", "swift ignore group=g"], ["run ab"]),
        (["swift compile fails group=g", "swift group=g"], ["compile fails ab"]),
        (
            [
                "swift compile group=g", "swift fails group=g", "swift fails group=g",
                "swift group=g",
            ],
            ["compile ad", "compile fails abd", "compile fails acd"]
        ),
    ])
    func samplesBecomePrograms(infos: [String], programs: [String]) {
        #expect(plan(infos) == programs)
    }

    @Test func aDefaultDepthAsksNothingThatASampleCannotDo() {
        let infos = [
            "swift", "swift ignore", "swift fails", "swift compile", "text", "swift syntax",
        ]
        #expect(plan(infos, depth: .run) == ["run a", "compile fails c", "compile d"])
        #expect(TestChapter(fence("swift", "let a = <#value#>"), depth: .run).testCases().isEmpty)
    }

    @Test(arguments: [("STATE", 3), ("title", 3), ("login", 1), ("shop", 1), ("nothing", 0)])
    func aFilterPicksByChapterOrName(filter: String, count: Int) {
        #expect(
            plan(["swift run name=login", "swift run group=shop", "swift run"], filter: filter)
                .count == count)
    }

    @Test func importsAndMainAreReadFromCodeOnly() throws {
        let markdown = fence(
            "swift run", "@testable import Shop", "import struct Bank.Account // import Comment",
            "#if canImport(UIKit)", "import UIKit", "#endif", "/* /* */ @main */", #"let s = """"#,
            "import Text",
            #"""""#, ##"let r = #"\"#; import Last"##)
        let program = try #require(TestChapter(markdown).testCases().first)
        #expect(program.imports.required == ["Shop", "Bank", "Last"])
        #expect(Set(program.imports.all) == ["Shop", "Bank", "UIKit", "Last"])
        #expect(!program.layout.hasOwnEntry)
    }

    @Test(arguments: [
        ##"print("\(tags["import Text"] ?? "@main")")"##, ##"let r = #/ import Text @main /#"##,
    ])
    func interpolationsAndRegexesAreNotCode(line: String) throws {
        let program = try #require(TestChapter(fence("swift run", line)).testCases().first)
        #expect(program.imports.all.isEmpty && !program.layout.hasOwnEntry)
    }

    @Test(arguments: [
        ("func f() -> Int { ... }", "func f() -> Int { fatalError() }"),
        ("func f() -> Int { /* ... */ }", "func f() -> Int { fatalError() }"),
        ("func f() { /* ... */ }", "func f() { /* ... */ }"),
        ("var a: Int {\n  g()\n  ...\n}", "var a: Int {\n  g()\n  fatalError()\n}"),
        ("func f() {\n  g()\n  ...\n}", "func f() {\n  g()\n   \n}"),
        ("class A { ... }", "class A {   }"),
        ("class func f() { ... }", "class func f() { fatalError() }"),
        ("let a: Int = ...", "let a: Int = ({ fatalError() }())"),
        ("let a = // ...\n    1", "let a = // ...\n    1"),
        ("f(1, ...)", "f(1   )"),
        ("guard a else ...", "guard a else { fatalError() }"),
        ("switch a {\ncase 1: g()\n...\n}", "switch a {\ncase 1: g()\ndefault: fatalError()\n}"),
        ("print(\"wait...\")", "print(\"wait...\")"),
    ])
    func completesElisionsForTheCompiler(_ code: String, completed: String) {
        #expect(
            TestChapter(fence("swift compile", code)).testCases().first?.code.text == completed
                + "\n")
    }

    @Test func aPlanKeepsItsFilesInTheSamplesFolder() {
        let plan = """
            front -frontend -o '/t/it'\\''s/TemporaryDirectory.a1/main-1.o'
            link '@/t/it'\\''s/TemporaryDirectory.a1/main-2.autolink'
            """
        let planned = DriverPlan(plan: plan, madeIn: "/t/it's", otherwise: [])
        #expect(planned.script(linking: false) == "front -frontend -o './main-1.o'")
        #expect(planned.script(linking: true).hasSuffix("\nlink '@./main-2.autolink'"))
        let unplanned = DriverPlan(plan: "", madeIn: "/t", otherwise: ["swiftc", "a b"])
        #expect(unplanned.script(linking: false) == #"'swiftc' 'a b' "$@""#)
    }
}
