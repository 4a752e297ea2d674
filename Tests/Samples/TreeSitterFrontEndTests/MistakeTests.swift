import BookModel
import TestSupport
import Testing
import TreeSitter

@testable import TreeSitterFrontEnd

@Suite struct MistakeTests {
    @Test(arguments: [
        ("java", "int total = add(1, 2;", "1: this '(' is never closed"),
        ("java", "int a = 1;\nint b = 2\nint c = 3;", "2: expected ';' after '2'"),
        ("java", "open();\nclose()", "2: expected ';' after ')'"),
        ("java", "class A {\n    A() {\n        f(1,, 2);\n    }\n}", "3: unexpected ','"),
        ("java", "class A {\n    ...\n    int a = ;\n}", "3: expected a value or a name after '='"),
        ("java", "pubilc class A {}", "1: 'pubilc' is not a keyword of Java"),
        (
            "java", "class A {\n    void f() {\n        g();\n    }\n    }\n}",
            "5: this '}' closes nothing"
        ),
        ("java", "class A {\n    void f()\n        g();\n    }\n}", "2: expected '{' after ')'"),
        ("java", "f();\nString s = \"open;\ng();", "2: this string is never closed"),
        (
            "java", "String s = \"wrapped\n    by a page\";",
            "1: this string is not closed on its line"
        ),
        ("java", "f();\n/* open\ng();", "2: this comment is never closed"),
        ("java", "$ mvn package", "1: this reads like a shell command, not Java"),
        (
            "java", "The gate is now open.\nSo is the lock.",
            "1: this reads like prose or a program's output, not Java"
        ),
        ("kotlin", "val total = add(1, 2\nprintln(total)", "1: this '(' is never closed"),
        ("csharp", "public int Depth { get; set }", "1: expected ';' after 'set'"),
        ("typescript", "const a = {\n  b: 1\n  c: 2,\n}", "2: expected ',' after '1'"),
        ("javascript", "const total = add(1, 2));", "1: this ')' closes nothing"),
        ("javascript", "add(1,, 2)", "1: unexpected ','"),
        (
            "javascript", "type Tide = { height: number }",
            "1: this reads like TypeScript or Flow, not JavaScript"
        ),
        ("typescript", "type A = 1\nlet b = ;", "2: expected a value or a name after '='"),
        (
            "java", "try (var a = f();\n     var b = g(a;\n     var c = h()) {}",
            "2: this '(' is never closed"
        ),
        ("java", "List<String names = f();", "1: expected '>' after 'String'"),
        ("java", "String s = 'open';", "1: single quotes hold one character"),
        ("csharp", "Say('open');", "1: single quotes hold one character"),
        ("cpp", "class A {\n}\nint main() {}", "2: expected ';' after '}'"),
        ("go", "a := []int{\n\t1,\n\t2\n}", "3: expected ',' at the end of this line"),
        (
            "go", "func f() {\nif a {\n}\nelse {\n}\n}",
            "4: 'else' has to be on the line of the '}' before it"
        ),
        ("python", "a =\nb = 2", "1: expected a value or a name after '='"),
        ("python", "if a:\n    b()\nelse if c:\n    d()", "3: Python has no 'else if'"),
        ("go", "total := add(1,, 2)", "1: unexpected ','"),
        ("rust", "let a = 1\nlet b = 2;", "1: expected ';' after '1'"),
        ("php", "$a = 1\n$b = 2;", "1: expected ';' after '1'"),
        ("ruby", "class Gate\n  def open\nend", "3: the code is unfinished after 'end'"),
        ("ruby", "if a\n  b\nelif c\n  d\nend", "3: Ruby has no 'elif' or 'elseif'"),
        ("ruby", "add(1,, 2)", "1: unexpected ','"),
        ("javascript", "function 'a' f() {}", "1: unexpected string"),
        ("cpp", "int total = add(1, 2;", "1: this '(' is never closed"),
        ("python", "if late\n    close()", "1: expected ':' after 'late'"),
        (
            "python", "def total():\nreturn 3",
            "2: this line should be indented, as a block starts before it"
        ),
        (
            "python", "a = 1\n  b = 2\n  c = 3",
            "2: this line is indented, but no block starts before it"
        ),
        (
            "python", "if a:\n    b()\n  c()",
            "3: this line does not line up with any block before it"
        ),
        (
            "python", "if a:\n    b()\n  else:\n    c()",
            "3: this line does not line up with the one that it continues"
        ),
        ("python", "print 'open'", "1: print is a function since Python 3"),
        ("python", ">>> a = 1\n>>> f(a,, 2)\n3", "2: unexpected ','"),
    ])
    func oneMistakeIsOneFinding(language: String, code: String, finding: String) throws {
        #expect(try Checked(language, code).findings == [finding])
    }

    @Test func twoMistakesAreTwoFindings() throws {
        let findings = try Checked("java", "int a = 1\nint b = 2;\nf(a,, b);").findings
        #expect(findings == ["1: expected ';' after '1'", "3: unexpected ','"])
    }

    @Test func indentationSaysWhichBraceIsOpen() throws {
        let code = "class A {\n    void f() {\n        if (a) {\n            g();\n    }\n}"
        let found = try Checked("java", code).diagnostics
        #expect(found.map(\.rule) == [.sampleUnclosed])
        #expect(found.map(\.span.start.line) == [3])
    }

    @Test func curlyQuotesComeWithTheirEdits() throws {
        let found = try Checked("go", "say(“open”)").diagnostics
        #expect(found.map(\.message) == ["curly quotes cannot delimit a string"])
        #expect(found.first?.fix?.edits.map(\.replacement) == ["\"", "\""])
    }

    @Test(arguments: [
        "int a = " + String(repeating: "(", count: 300) + "1" + String(repeating: ")", count: 300)
            + ";",
        String(repeating: "{", count: 20_000),
        "int a = 1" + String(repeating: " + 1", count: 3_000) + ";",
    ])
    func deepCodeIsPastALimit(code: String) throws {
        #expect(try Checked("java", code).diagnostics.map(\.rule) == [.limit])
    }

    /// The library's own means of stopping crash just after one of Rust's comments.
    @Test func aParseCanStopAnywhere() throws {
        let grammar = try #require(LanguageLibrary.installed["rust"]).grammar.value.get()
        for count in 0..<60 {
            let code = Array(
                (String(repeating: "a;", count: count) + "b c"
                    + String(repeating: "// d\n", count: 200)).utf8)
            #expect(grammar.recognise(code) == .stopped(at: count * 2 + 1))
            #expect(Tree(parsing: code, with: grammar, timeLimit: .microseconds(-1)) == nil)
        }
    }

    @Test func whatIsKnownToBeSoundChangesNoAnswer() throws {
        let grammar = try #require(LanguageLibrary.installed["java"]).grammar.value.get()
        for count in 1..<80 {
            let sound = "class É {" + String(repeating: "int é = 1;", count: count)
            let (faulty, whole) = (
                Array((sound + "int b c; int d; }\n").utf8), Array((sound + "}\n").utf8)
            )
            for offset in [1, sound.utf8.count / 2, sound.utf8.count] {
                #expect(
                    grammar.recognise(faulty, soundUpTo: offset)
                        == .stopped(at: sound.utf8.count + "int b".count))
                #expect(grammar.recognise(whole, soundUpTo: offset) == .accepted)
            }
        }
    }

    @Test(arguments: LanguageLibrary.installed.frontEnds.map(\.language.name))
    func anyTextGivesOrderlyTokensAndFewFindings(language: String) throws {
        let parts = [
            "(", ")", "{", "}", "[", "]", "...", "…", "\n", "\n\n", "  ", "\t", "\"", "'", "`",
            "/*", "*/", "//", "#",
            "@",
            ";", ",", ":", "=", "<", ">", ">>> ", "class ", "if ", "a", "Bb", "1", "é", "“", "\\",
            "$", "?>", "\r\n",
            "\0",
        ]
        var chance = SeededGenerator(seed: 16)
        for _ in 0..<40 {
            let code = (0..<Int.random(in: 0...14, using: &chance)).compactMap { _ in
                parts.randomElement(using: &chance)
            }
            let checked = try Checked(language, code.joined())
            let ends = checked.readings[0].tokens[0].flatMap {
                [$0.range.lowerBound, $0.range.upperBound]
            }
            #expect(
                ends == ends.sorted() && ends.last ?? 0 <= checked.samples[0].code.text.utf8.count,
                "\(code)")
            #expect(checked.findings.count <= 5, "\(code)")
        }
    }
}
