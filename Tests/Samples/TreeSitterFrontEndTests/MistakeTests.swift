import BookModel
import TestSupport
import Testing
import TreeSitter

@testable import TreeSitterFrontEnd

@Suite struct MistakeTests {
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
