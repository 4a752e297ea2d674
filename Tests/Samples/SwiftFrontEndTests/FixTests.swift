import BookModel
import SampleReader
import SampleTestSupport
import Testing

struct FixTests {
    static let repairs = [
        ("let a = “x”", "let a = \"x\""),
        (
            "f(“it’s the dogs’ ‘day’”, \"it’s\") // it’s",
            "f(\"it’s the dogs’ ‘day’\", \"it’s\") // it’s"
        ),
        ("f(“a b\", \"c”)", "f(\"a b\", \"c\")"),
        ("f(“”, ”x”, „y“) // “kept”", "f(\"\", \"x\", \"y\") // “kept”"),
        ("f(“say “hi” twice”, \"“kept”\")", "f(\"say “hi” twice\", \"“kept”\")"),
        ("f(“\\(g(“x”)) and ... (”)", "f(\"\\(g(\"x\")) and ... (\")"),
        ("let a = “””\n  “kept”\n  “””", "let a = \"\"\"\n  “kept”\n  \"\"\""),
        ("a.text = \"one \n  two\nthree:\"\nf()", "a.text = \"one two three:\"\nf()"),
        ("f(\"a\nb\", \"c\nd\")", "f(\"a b\", \"c d\")"),
        ("f(“well-\nknown”)", "f(\"well-known\")"),
        ("f(\"你\n好\")", "f(\"你好\")"),
        ("if let a = x, b = y {}", "if let a = x, let b = y {}"),
        ("guard var a = x,\n  b = y else {}", "guard var a = x,\n  var b = y else {}"),
        ("func f(g: [Int]? -> Bool) {}", "func f(g: ([Int]?) -> Bool) {}"),
        ("let f: Void throws -> A<B>", "let f: () throws -> A<B>"),
        ("if let a = b where a > 1 {}", "if let a = b, a > 1 {}"),
        ("guard let a = b\n  where a > 1 else {}", "guard let a = b,\n  a > 1 else {}"),
        ("func f(inout _ a: Int) {}", "func f(_ a: inout Int) {}"),
        ("func f(#a: Int) {}", "func f(a: Int) {}"),
        ("typealias A = protocol<B, C>", "typealias A = B & C"),
        ("protocol P {\n  typealias T: A\n}", "protocol P {\n  associatedtype T: A\n}"),
        ("do {\n  f()\n} while a", "repeat {\n  f()\n} while a"),
        (
            "@available(*, deprecated=1.0, message=\"x\") func f()",
            "@available(*, deprecated: 1.0, message: \"x\") func f()"
        ),
        ("# let a = “x”\ncase .a: f(“y”)", "# let a = \"x\"\ncase .a: f(\"y\")"),
        ("for x in xs {\n```\n\n```swift\n    f()\n}", "for x in xs {\n    f()\n}"),
        (
            "for x in [\"a\nb\"] {\n```\n```swift\nf(“c”)\n```\n\n```swift\n}",
            "for x in [\"a b\"] {\nf(\"c\")\n}"
        ),
    ]

    @Test(arguments: repairs, ["", "   ", "> "])
    func mendsOnlyThoseBytes(_ code: (broken: String, mended: String), prefix: String) {
        func markdown(_ code: String) -> String {
            CheckedChapter.fence(code).split(separator: "\n", omittingEmptySubsequences: false).map
            { prefix + $0 }
            .joined(separator: "\n")
        }
        let fixed = CheckedChapter(markdown(code.broken)).fixed
        #expect(fixed == markdown(code.mended))
        #expect(CheckedChapter(fixed).findings == [])
    }

    @Test(arguments: [
        "```swift\nf(“He said \"hi\" to me”)\n```\n",
        "```swift\nprint(\"a)\nlet b = c\"\n```\n",
        "```swift\nif a {\n```\n~~~swift\n}\n~~~\n",
        "```swift\nif a {\n```\n```swift title=End\n}\n```\n",
        "```swift\nif a {\n```\n> ```swift\n> }\n> ```\n",
    ])
    func leavesWhatIsNotMechanical(_ markdown: String) {
        let chapter = CheckedChapter(markdown)
        #expect(!chapter.findings.isEmpty)
        #expect(chapter.fixed == markdown)
    }
}
