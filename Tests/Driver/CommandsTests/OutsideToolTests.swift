import Diagrams
import Host
import TestSupport
import Testing

/// Mermaid, formulas and Graphviz through the whole program, with a PATH of the test's own.
@Suite(
    .enabled(
        if: Graphviz.find() != nil && (try? Mermaid.draw([MermaidRequest(source: "pie")])) != nil))
struct OutsideToolTests {
    private static let flow = "```mermaid\nflowchart LR\n  A --> B\n```\n"

    private func check(_ book: ScratchFolder, variables: String = "PATH=$PWD/bin:$PATH") throws
        -> String
    {
        let outcome = try ProcessTests().shell(variables + #" "$0" check 2>&1"#, in: book)
        return String(decoding: outcome.output, as: UTF8.self)
    }

    /// Puts a script before the real program. Each of its runs adds a line to `runs`.
    private func watch(_ program: String, in book: ScratchFolder, first command: String = ":")
        throws
    {
        try book.write("runs", "")
        try Disk.makeFolder(book.path + "/bin")
        let real = try #require(Subprocess.find(program).first)
        _ = try book.writeScript(
            "bin/" + program, "echo >>'\(book.path)/runs'\n\(command)\nexec '\(real)' \"$@\"")
    }

    @Test func mermanStartsOnlyForADiagramThatIsNew() throws {
        let book = try ScratchFolder(["a.md": "# A\n"])
        try watch("python3", in: book)
        for (text, runs) in [
            ("# A\n", ""), (Self.flow + Self.flow, "\n"), ("Moved.\n\n" + Self.flow, "\n"),
        ] {
            try book.write("a.md", text)
            #expect(try check(book).contains("no findings"))
            #expect(try book.read("runs") == runs)
        }
    }

    @Test func withoutMermanThereIsOneWarningWithTheCommand() throws {
        let book = try ScratchFolder([
            "a.md": Self.flow, "b.md": Self.flow.replacing("B", with: "C"),
        ])
        let report = try check(book, variables: "PATH=/nowhere")
        #expect(
            report.ranges(of: "[tool-missing]").count == 1
                && report.contains(Mermaid.installCommand))
        #expect(try check(book).contains("no findings"))
    }

    @Test func aGraphvizThatWasKilledIsAskedAgain() throws {
        let book = try ScratchFolder(["a.md": "```dot\ndigraph { a }\n```\n", "doomed": ""])
        try watch("dot", in: book, first: "rm '\(book.path)/doomed' && kill -9 $$")
        #expect(try check(book).contains("signal 9"))
        #expect(try check(book).contains("no findings"))
    }

    @Test func aMissingTemporaryFolderIsNamedAndNotRemembered() throws {
        let book = try ScratchFolder(["a.md": "```dot\ndigraph { a }\n```\n\n```lua\n1\n```\n"])
        let report = try check(book, variables: "TMPDIR=$PWD/gone")
        #expect(report.contains("set TMPDIR") && !report.contains("not installed"))
        #expect(try check(book).contains("no findings"))
    }

    @Test(arguments: [
        ("swift group=g", "class Pilot {}; class Boat {}", "a.md:7:1: error"),
        ("java group=g", "class Pilot {} class Boat {}", "a.md:7:1: error"),
        ("java group=g", "class Pilot { Boat boat; } class Boat {}", "no findings"),
        ("lua group=g", "Pilot = {}", "cannot read 'lua'"),
        ("swift group=other", "class Pilot {}", "no code in group 'g'"),
    ])
    func aDrawingIsHeldToItsGroup(info: String, code: String, words: String) throws {
        let book = try ScratchFolder([
            "a.md":
                "```\(info)\n\(code)\n```\n\n```mermaid group=g\nclassDiagram\nPilot --> Boat\n```\n"
        ])
        let report = try check(book)
        #expect(report.contains(words), "\(report)")
    }
}
