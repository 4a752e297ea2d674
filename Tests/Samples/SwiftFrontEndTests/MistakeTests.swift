import BookModel
import SampleReader
import SampleTestSupport
import Testing

/// One mistake gives one finding, on the line marked `//!`, in words that an author can act on.
struct MistakeTests {
    static let mistakes = [
        ("class A {\n    ...\n    func f() { g(1 } //!\n    ...\n}", "'(' is never closed"),
        ("let a = ...\nlet = 2 //!", "expected pattern"),
        ("let a = 1 + //!\n// ...\nlet b = 2", "expected expression"),
        ("let a = // some data //!\nlet b = 2", "expected expression"),
        ("case .a:\n    f(1 2) //!", "unexpected code '2'"),
        ("case a\ncase b(: Int) //!", "expected"),
        ("name: \"A\",\ntargets: [a b] //!", "expected ','"),
        ("let a = 1, //!", "expected pattern"),
        ("f(\n    g(1, //!\n    2\n)", "'(' is never closed"),
        ("let a = g(1)) //!", "')' closes nothing"),
        ("let a = [1, 2) //!", "does not match"),
        ("func f() {\n}\n} //!", "'}' closes nothing"),
        ("class A {\n    func f() //!\n        g()\n    }\n    func h() {}\n}", "'{' is missing"),
        ("print(\"a) //!\nprint(\"b\")", "string is never closed"),
        ("let a = 1\n/* note //!\nlet b = 2", "comment is never closed"),
        ("for <#item#> in <#items> { //!\n}", "placeholder is never closed"),
        ("f(<#a#>, <#b#> //!", "'(' is never closed"),
        ("struct A() {} //!", "unexpected"),
        ("let a = 1 2 //!", "unexpected '2' after '1'"),
        ("val count: Int = 1 //!", "'val' is not a Swift keyword"),
        ("@objc\nfnuc f() {} //!", "'fnuc' is not a Swift keyword"),
        ("let key = <your key> //!", "placeholder"),
        ("print(one two three\") //!", "string is never closed"),
        ("lte count: Int //!", "'lte' is not a Swift keyword"),
        ("fucn f() {} //!", "'fucn' is not a Swift keyword"),
        ("class A {\n    nit(_ a: Int) { //!\n    }\n}", "'nit' is not a Swift keyword"),
        ("function f() { ... } //!", "'function' is not a Swift keyword"),
        ("func f() -&gt; Int {} //!", "is HTML"),
        ("let a = ‘x’ //!", "curly single quotes"),
        ("let a = 1\nlet b = 2\nf(@\"x\") //!", "'@' is Objective-C"),
        ("if let a = b where a > 1 {} //!", "removed in Swift 3"),
        ("for var i = 0; i < 3; i++ {} //!", "C-style for"),
        ("@interface A : NSObject //!\n- (void)go;\n@end", "Objective-C"),
        ("[view addSubview:label]; //!", "Objective-C"),
        ("Listener one:  got: Optional(2) //!\nListener two:  got: nil", "output"),
        ("It says “this is not code” and (so on //!", "prose"),
        ("main.swift:1:5: error: cannot find 'x' in scope //!\nlet y = x\n        ^", "output"),
        ("$ swift build -c release //!", "shell command"),
        ("print(“a”, “b”) //!", "curly quotes"),
        ("class A {\n    print(\"a\") //!\n}", "only declarations"),
        ("let a = 'x' //!", "single quotes"),
        ("func f() –> Int {} //!", "typography"), ("func f() → Int {} //!", "typography"),
        ("let a: Int = b ❌ //!", "read as code"), ("let a = ??? //!", "placeholder"),
        ("func f(): Int {} //!", "follows '->'"), ("let a = new A() //!", "'new' is not"),
        ("class A extends B {} //!", "'extends' is not"),
        ("if a {\n} elseif b { //!\n}", "'elseif' is not"),
        ("try {\n} catch { //!\n}", "no 'do'"),
        ("func f(a: Int = default) //!", "generated interface"),
        ("typealias A = protocol<B, C> //!", "removed in Swift 3"),
        ("target 'App' do //!\n    pod 'Kit'\nend", "Podfile"),
        ("github \"a/b\" ~> 1.0 //!", "Cartfile"),
        ("{ //!\n    \"a\": 1\n}", "JSON"),
        ("struct A { //!\n-   var a: Int\n+   let a: Int\n}", "a diff"),
        ("1  let a = 1 //!\n2  f(a)", "line numbers"), ("  1> let a = 1 //!\na: Int = 1", "REPL"),
        ("if f(a { //!", "'(' is never closed"), ("for in xs { //!", "keyword 'in'"),
        ("func f(a: Int)(b: Int) {} //!", "is Swift 2"),
        ("infix operator <> { precedence 1 } //!", "is Swift 2"),
        ("if let a = b, count = 0 {} //!", "expected 'let'"),
        ("list ::= item ',' list //!", "grammar"),
    ]

    @Test(arguments: mistakes)
    func isReportedOnce(_ code: String, message: String) {
        let line = code.split(separator: "\n").prefix { !$0.hasSuffix("//!") }.count + 2
        let chapter = CheckedChapter(swift: code)
        #expect(chapter.summary == ["\(line) sample-syntax"])
        #expect(
            chapter.findings.first?.message.contains(message) == true,
            "\(chapter.findings.map(\.message))")
        #expect(chapter.report.isClean == [false])
    }

    @Test(arguments: [
        ("struct Bag {\n    var items: [Int]", 2),
        ("for x in xs {\n    f(x)", 2), ("struct A {}\nextension A: B {", 3),
        ("class A {\n    func f() {\n        g()\n\n    func h() {}\n}", 3),
        ("enum E {\n    func f() {\n        g()\n    case a\n}", 3),
        ("func f() {\n    if a {\n        g()\n    else {\n        h()\n    }\n}", 3),
        ("class A {\n    func f(a: Int,\n           b: Int) {\n        g()\n    }", 2),
        ("if <#condition#> {\n    <#statements#>", 2),
    ])
    func anUnclosedBraceIsFoundByIndentation(_ code: String, line: Int) {
        #expect(CheckedChapter(swift: code).summary == ["\(line) sample-unclosed"])
    }

    @Test(arguments: [1, 3])
    func nestingInsideInterpolationsIsLimited(strings: Int) {
        let arrays = String(repeating: "[", count: 40) + "1" + String(repeating: "]", count: 40)
        let code = (0..<strings).reduce(arrays) { inner, _ in "\"a\\(\(inner))\"" }
        #expect(CheckedChapter(swift: "let a = " + code).summary == ["2 limit"])
    }

    @Test func aForgottenFenceIsNamedAsTheCause() {
        let chapter = CheckedChapter(swift: "f()\n\nNow some words.\n\n```swift\ng()")
        #expect(chapter.summary == ["6 sample-syntax"])
    }

    @Test func aShellCommentIsExplainedAsAHiddenLine() {
        let notes = CheckedChapter(swift: "let a = 1\n# set it (or not").findings.flatMap(\.notes)
        #expect(
            notes.map(\.message) == [
                "this line is hidden, but still code; a comment starts with '//'"
            ])
    }

    @Test func twoMistakesGiveTwoFindings() {
        let chapter = CheckedChapter(
            swift: "let a = (1\nlet b = 2\nlet = 3\nlet c = 4\nlet d = “x”")
        #expect(chapter.summary == ["2 sample-syntax", "4 sample-syntax", "6 sample-syntax"])
    }

    @Test(arguments: [
        ("swift fails", "let = 1 +", []), ("swift fails", "let a = 1", ["1 sample-not-failing"]),
        ("swift fails", "class A { ... }", ["1 sample-not-failing"]),
        ("swift fails", "func f() {\n    g()", []),
        ("swift compile fails", "let a = 1", []), ("swift run fails", "let = 1", []),
        ("swift,ignore", "}}}", []),
        ("swift ignore fails", "let a = 1", []),
    ])
    func attributesChangeWhatIsExpected(_ info: String, code: String, summary: [String]) {
        #expect(CheckedChapter(CheckedChapter.fence(code, info)).summary == summary)
    }

    @Test func failsIsTheCompilersBusinessWhereTheGroupOrTheSettingsCompile() {
        let grouped =
            CheckedChapter.fence("let a = 1", "swift group=g run")
            + CheckedChapter.fence("a = 2", "swift group=g fails")
        #expect(CheckedChapter(grouped).summary == [])
        #expect(
            CheckedChapter(CheckedChapter.fence("let a = 1", "swift fails"), depth: .compile)
                .summary == [])
    }

    @Test func aFindingOnAGuessSaysSo() {
        let markdown = CheckedChapter.fence("func f() {\n    let a = g(1))\n}", "")
        #expect(CheckedChapter(markdown).findings.map(\.isGuess) == [true])
        #expect(CheckedChapter(markdown, unlabelled: .swift).findings.map(\.isGuess) == [false])
        #expect(CheckedChapter(markdown, unlabelled: .text).findings == [])
    }
}
