import BookModel
import Testing

struct PastedCharacterTests {
    /// The code with the edits of its findings applied.
    private func fixed(_ code: String, in language: String) throws -> String {
        var bytes = Array(code.utf8)
        let starts = [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 }
        func offset(_ place: SourcePosition) -> Int { starts[place.line - 1] + place.column - 1 }
        let edits = try Checked(language, code).diagnostics.flatMap { $0.fix?.edits ?? [] }
        for edit in edits.sorted(by: { $0.span.start > $1.span.start }) {
            bytes.replaceSubrange(
                offset(edit.span.start)..<offset(edit.span.end), with: edit.replacement.utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    @Test(arguments: [
        "cpp", "csharp", "go", "java", "javascript", "kotlin", "php", "python", "ruby", "rust",
        "typescript",
    ])
    func textInStringsAndCommentsStays(language: String) throws {
        let comment = ["python", "ruby"].contains(language) ? "#" : "//"
        let rest = ", \"‘a’ “b”\u{A0}c\"); \(comment) it’s “d”"
        #expect(
            try fixed("say(“it’s\u{A0}the ‘dogs’ day, 1 2”" + rest, in: language)
                == "say(\"it’s\u{A0}the ‘dogs’ day, 1 2\"" + rest)
    }

    @Test(arguments: [
        ("t = ‘it’s’", "t = 'it’s'"), ("t = ‘the dogs’ bowls’", "t = 'the dogs’ bowls'"),
        ("t = ‘don’t’", "t = 'don’t'"),
        ("t = ‘a’ if b else ‘c’  # dogs’", "t = 'a' if b else 'c'  # dogs’"),
        ("t = “say “hi” and “bye” now”", "t = \"say “hi” and “bye” now\""),
        ("t = “a “ + b + “!”", "t = \"a \" + b + \"!\""),
        ("f(“”, ‘’,’b’, f’{c}’)", "f(\"\", '','b', f'{c}')"),
        ("f(“it’s\")\ng(\"it’s”)", "f(\"it’s\")\ng(\"it’s\")"),
        ("t = “# it's” + “a”", "t = \"# it's\" + \"a\""),
        ("“””It’s\n“kept”.\n”””", "\"\"\"It’s\n“kept”.\n\"\"\""),
        ("t = ‘你好’ + “é”", "t = '你好' + \"é\""),
        ("t = '''\nit’s “a”\n'''\nu = “b”", "t = '''\nit’s “a”\n'''\nu = \"b\""),
        (">>> print(“a”)\nit’s “a”", ">>> print(\"a\")\nit’s “a”"),
        ("t\u{3000}= “a\u{3000}b”", "t = \"a\u{3000}b\""),
        // Straightening these would end the string early, so nothing is changed.
        ("t = “He said \"hi\" to me”", "t = “He said \"hi\" to me”"), ("t = ‘it's’", "t = ‘it's’"),
    ])
    func onlyDelimitersAreStraightened(code: String, expected: String) throws {
        #expect(try fixed(code, in: "python") == expected)
    }

    @Test(arguments: [
        (
            "rust", "fn f<’a>(x: &’a str) { g(‘c’, “it’s”); }",
            "fn f<'a>(x: &'a str) { g('c', \"it’s\"); }"
        ),
        ("java", "get(“https://a.test”, “it’s”);", "get(\"https://a.test\", \"it’s\");"),
        ("javascript", "f(“a b”, <p>It’s “c”</p>, `“d”`)", "f(\"a b\", <p>It’s “c”</p>, `“d”`)"),
    ])
    func otherUsesOfQuotesAreToldFromStrings(language: String, code: String, expected: String)
        throws
    {
        #expect(try fixed(code, in: language) == expected)
    }
}
