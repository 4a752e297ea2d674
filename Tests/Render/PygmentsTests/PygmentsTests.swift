import BookModel
import Foundation
import Host
import TestSupport
import Testing

@testable import Pygments

@Suite(.enabled(if: (try? Pygments.tokens(of: [("c", "\n")])) != nil))
struct PygmentsTests {
    private func describe(_ tokens: [Token], in code: String) -> [String] {
        tokens.map { "\($0.kind) \(String(decoding: Array(code.utf8)[$0.range], as: UTF8.self))" }
    }

    @Test func coloursEachLanguageAtExactOffsets() throws {
        let cases = [
            (
                "python", "\n\n\ts = \"é😀\\n\" # 注\nreturn 1\n",
                ["string \"é😀\\n\"", "comment # 注", "keyword return", "number 1"]
            ),
            ("rust", "\u{FEFF}fn go() {}\r\nlet\n", ["keyword fn", "function go", "keyword let"]),
            (
                "objc", "@interface Pool\n@end\n",
                ["keyword @interface", "type Pool", "keyword @end"]
            ),
            ("php", "return 2;\n", ["keyword return", "number 2"]),
            ("php", "if <?php if\n", ["directive <?php", "keyword if"]),
            ("diff", "-old\n+new\n", ["deleted -old", "inserted +new"]),
            (
                "console", "$ ls 'é'\nout\n$ ls 'b'\n",
                ["comment $ ", "string 'é'", "comment $ ", "string 'b'"]
            ),
            ("yml", "key: word\n", ["keyword key"]),
            ("plist", "<dict/>\n", ["keyword <dict/>"]),
            ("no-such-language", "if 1\n", []),
            ("c", "", []),
        ]
        let results = try Pygments.tokens(of: cases.map { ($0.0, $0.1) })
        #expect(results.count == cases.count)
        for ((language, code, expected), tokens) in zip(cases, results) {
            #expect(describe(tokens, in: code) == expected, "\(language)")
        }
    }

    @Test func passesOverAPythonThatFails() throws {
        let interpreters =
            Subprocess.find("false") + ["/no/such/python3"] + Subprocess.find("python3")
        #expect(
            try Pygments.tokens(of: [("c", "1\n")], interpreters: interpreters) == [
                [Token(.number, 0..<1)]
            ])
    }

    @Test func needsNoTemporaryFolder() throws {
        let folder = try ScratchFolder()
        let pythons = try Subprocess.find("python3").enumerated().map { number, python in
            try folder.writeScript(
                "python\(number)", "TMPDIR='\(folder.path)/gone' exec '\(python)' \"$@\"")
        }
        #expect(
            try Pygments.tokens(of: [("c", "1\n")], interpreters: pythons) == [
                [Token(.number, 0..<1)]
            ])
    }

    @Test func aHangingLexerSpoilsOnlyItsSample() throws {
        let hang = """
            import re, sys
            from pygments.lexers import RustLexer
            RustLexer.get_tokens_unprocessed = lambda *_: re.match("(a*)*b", "a" * 99)
            exec(sys.argv[-1])
            """
        let folder = try ScratchFolder(["hang.py": hang])
        let pythons = try Subprocess.find("python3").enumerated().map { number, python in
            try folder.writeScript(
                "python\(number)", "exec '\(python)' '\(folder.path)/hang.py' \"$@\"")
        }
        let tokens = try Pygments.tokens(
            of: [("rust", "1\n"), ("c", "1\n")], interpreters: pythons)
        #expect(tokens == [[], [Token(.number, 0..<1)]])
    }

    @Test func importsNothingFromTheBook() throws {
        let book = try ScratchFolder(["json.py": "open(__file__ + '.ran', 'w')"])
        let pythons = try Subprocess.find("python3").enumerated().map { number, python in
            let command = "[ $(pwd) = / ] && PYTHONPATH='\(book.path)' exec '\(python)' \"$@\""
            return try book.writeScript("python\(number)", command)
        }
        #expect(
            try Pygments.tokens(of: [("c", "1\n")], interpreters: pythons) == [
                [Token(.number, 0..<1)]
            ])
        #expect(!book.has("json.py.ran"))
    }

    @Test func leavesSwiftDiagramsAndPlainTextAlone() {
        #expect(
            ["swift", "text", "output", "dot", "objc", "rust"].filter(Pygments.handles) == [
                "objc", "rust",
            ])
    }
}
