import BookModel
import Testing

@testable import SampleRunner

@Suite struct ExpectedOutputTests {
    private func differences(_ markdown: String, printing output: String) throws -> [Diagnostic] {
        try #require(TestChapter(markdown).testCases().first).expectedOutput.differences(
            from: output
        ) { _ in markdown }
    }

    @Test(arguments: [
        (#"// Prints "a""#, "x\na\ny\n", true),
        (#"f() // prints: "a"."#, "a", true),
        (#"// Prints “a”"#, "b", false),
        (#"// Prints "a" because "b" is shy"#, "a\n", true),
        (#"// Prints ""a" - b""#, "\"a\" - b\n", true),
        (#"// Prints "say \"a\"""#, "say \"a\"\n", true),
        (#"// Prints """#, "\n", true),
        ("// Prints \"a\"\n// Prints \"b\"", "b\na\n", false),
        ("// Prints \"a\"\n// Prints \"a\"", "a\n", false),
        (#"// Prints "a""#, "ab\n", false),
        (##"let s = #"// Prints "a""#"##, "", true),
        ("// Prints the total", "", true),
    ])
    func printsComments(code: String, output: String, holds: Bool) throws {
        #expect(try differences(fence("swift run", code), printing: output).isEmpty == holds)
    }

    @Test(arguments: [
        ("a\nb\n", true), ("a  \r\n\u{1B}[1mb\n\n", true), (" a\nb\n", false), ("a\n", false),
        ("", false),
    ])
    func onlyInvisibleDifferencesAreForgiven(output: String, holds: Bool) throws {
        let markdown = fence("swift run", "f()") + fence("output", "a", "b")
        #expect(try differences(markdown, printing: output).isEmpty == holds)
    }

    @Test(arguments: [
        ("f() // Output: 27", "27", true), ("f() // Output: 22", "27", false),
        ("f() // prints 'a'", "b", false),
        ("f() // prints 2", "27", false), ("f() // Outputs: [1,2]", "[ 1, 2 ]", true),
        ("f() // Output: 1, 2", "1\n2", true), ("f() // Output: 3 (not 4)", "3", true),
        ("f() // prints 'a', as before", "a", true),
        ("f() // Output: took ... ms", "took 4 ms", true),
        ("f()\n// Output:\n// a\n// b", "a\nb", true),
        ("f()\n// Output:\n// a\n// b", "a\nc", false),
        ("f()\n/* Output:\n * a\n * b\n */", "b\na", false),
        ("f()\n/* Output:\na\nb\n*/", "a\nb", true),
        ("f() // Output: a\n    //         b", "a\nc", false),
        ("f() // Output: a\n// Next step\ng()", "a", true),
        ("f() // Output: a\ng() // Output: b", "b\na", false),
        ("Task { f() } // Output: a\ng() // Output: b", "b\na", true),
        (
            "// prints the total\n// Output: the total\n// Input: a list\n// Output: sorted list",
            "", true
        ),
    ])
    func aLooserCommentIsComparedForAWarning(code: String, output: String, holds: Bool) throws {
        let findings = try differences(fence("swift run", code), printing: output)
        #expect(findings.map(\.isGuess) == (holds ? [] : [true]))
    }

    @Test(arguments: [
        ("... left", "09:15 left", true), ("... left", "09:15 came", false),
        ("<B:0x...>", "<B:0x7f>", true),
        ("at 0x...", "at 0x7f", true), ("a ... b ... c", "a 1 c 2 b", false),
        ("ab...ba", "aba", false),
        ("Connecting...", "Connecting failed", false),
        ("... Connecting...", "09:15 Connecting...", true),
        ("Wait... done", "Wait... not done", false), ("Tea.....5", "Tea x..5", false),
        ("a\n...\nb", "a\nb", true), ("a\n...\nb", "a\nb\nx\nb", true),
        ("a\n...\nb", "a\nb\nx", false),
        ("a\n...\nb", "a\n...\nx\nb", false), ("...\nb", "Loading...\nb", true),
    ])
    func dotsStandForWhatVaries(expected: String, output: String, holds: Bool) throws {
        let markdown = fence("swift run", "f()") + fence("output", expected)
        #expect(try differences(markdown, printing: output).isEmpty == holds)
    }

    @Test(
        arguments: [
            ("... left\n2 wait", "new\n09:15 left\n3 wait", "", "new\n... left\n3 wait"),
            ("a\n...\nsum 2", "a\nx\ny\nsum 3", "", "a\n...\nsum 3"), ("a", "", "", nil),
            (
                "a\nFatal error: no", "b\nc", "main.swift:2: Fatal error: no",
                "b\nc\nFatal error: no"
            ),
            ("a\nFatal error: old", "b\nc", "Fatal error: new", nil),
            ("a\nout of tea", "a", "no milk", nil),
        ] as [(String, String, String, String?)])
    func anUpdateLosesNothingOfTheAuthors(old: String, output: String, errors: String, new: String?)
        throws
    {
        let markdown = fence("swift run", "f()") + fence("output", old)
        let findings = try #require(TestChapter(markdown).testCases().first).expectedOutput
            .differences(from: output, errorOutput: errors) { _ in markdown }
        #expect(
            findings.map { $0.fix?.edits.first?.replacement } == [
                new.map { "```output\n\($0)\n```" }
            ])
    }

    @Test(arguments: [("", false), ("Now something else:\n\n", true)])
    func aCommandMayStandBeforeTheOutput(prose: String, holds: Bool) throws {
        let markdown =
            fence("swift run", "f()") + prose + fence("sh", "swift run") + "It says:\n\n"
            + fence("output", "a")
        #expect(try differences(markdown, printing: "b").isEmpty == holds)
    }

    @Test func aDiffShowsTheChangeAndWhatIsNearIt() {
        let note = LineDiff.note(
            expected: "abcdefghi".map(String.init), printed: "abcdXYfghi".map(String.init))
        #expect(
            note.message.printedLines.dropFirst() == [
                "  c", "  d", "- e", "+ X", "+ Y", "  f", "  g",
            ])
        let long = LineDiff.note(expected: ["a"], printed: (1...50_000).map(String.init))
        #expect(long.message.printedLines.count < 50)
    }

    @Test(
        arguments: [
            ("```output\nold\n```", ["a", "", " b"], "```output\na\n\n b\n```"),
            ("~~~ output title=x\n~~~", ["```"], "~~~ output title=x\n```\n~~~"),
            ("```output\nold\n```", ["````"], "`````output\n````\n`````"),
            (
                "> - ```output\n>   old\n>   ```", ["a", "", "b"],
                "> - ```output\n>   a\n>\n>   b\n>   ```"
            ),
            (">```output\n>```", [" a"], ">```output\n>  a\n>```"),
            (
                "```output\n```", ["a {{#include b}}", " --8<-- c"],
                "```output\na \\{{#include b}}\n ;--8<-- c\n```"
            ),
            ("```output\nnever closed", ["a"], nil),
        ] as [(String, [String], String?)])
    func aFenceIsRewrittenInPlace(source: String, lines: [String], expected: String?) {
        let text = MappedText(source, file: "a.md")
        let block = CodeBlock(
            info: MappedText(), code: MappedText(), span: text.span(of: 0..<source.utf8.count))
        let rewritten = block.edit(replacingCodeWith: lines, in: source).map { edit in
            #expect(edit.span.end == block.span.end)
            return String(source.prefix(edit.span.start.column - 1)) + edit.replacement
        }
        #expect(rewritten == expected)
    }

    @Test func includedOutputIsNotOverwritten() {
        let source = "```output\n{{#include out.txt}}\n```"
        let span = MappedText(source, file: "a.md").span(of: 0..<source.utf8.count)
        let block = CodeBlock(
            info: MappedText(), code: MappedText("old\n", file: "out.txt"), span: span)
        #expect(block.edit(replacingCodeWith: ["new"], in: source) == nil)
    }
}
