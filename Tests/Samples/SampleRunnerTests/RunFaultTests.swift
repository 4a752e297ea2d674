import BookModel
import Foundation
import Testing

@testable import Host
@testable import SampleRunner

@Suite struct RunFaultTests {
    private static let trace =
        "Current stack trace:\n" + String(repeating: "0 libswiftCore.so 0x1\n", count: 20)

    @Test func aFaultInInheritedCodeIsReportedAtTheStep() {
        var before = TestChapter(fence("python", "pass")).samples[0]
        before.code = MappedText("def f():\n    g()", file: "a.md", at: SourcePosition(line: 4))
        // Composing adds line ends that were not written there.
        before.code.append("\n", file: "a.md", at: SourcePosition(line: 4))
        let base = ComposedSource.Base(name: "one", code: before, outputs: [], samples: [])
        let faults = [5, 21].map {
            Diagnostic(.sampleRun, "x", at: SourceSpan(file: "a.md", line: $0))
        }
        let moved = base.moving(faults, to: SourceSpan(file: "a.md", line: 20))
        #expect(moved.map(\.span.start.line) == [20, 21])
        #expect(moved.map { $0.notes.map(\.span?.start.line) } == [[5], []])
    }

    @Test func aFullDiskIsNoRejection() {
        let sources = SourceMap(files: [], folder: "/scratch", whole: SourceSpan(file: "a.md"))
        let written = "main.swift:1:1: error: cannot write 'main.o': No space left on device\n"
        let outcome = Subprocess.Outcome(
            ending: .exited(1), output: [], errors: Array(written.utf8))
        let compilation = Compilation(
            outcome, seconds: 1, sources: sources, messages: RunRecipe.swift.messages)
        if case .inconclusive = compilation {} else { Issue.record("\(compilation)") }
    }

    @Test(arguments: [
        ("jsno", true), ("colections.abc", true), ("java.utl", true), ("jav.util", true),
        ("sy", false),
        ("ujson", false), ("collections2", false), ("javax.inject", false), ("json", false),
        ("numpy", false),
    ])
    func aMisspeltStandardModuleIsNoLibrary(name: String, isMisspelt: Bool) {
        #expect(
            StandardModules(names: ["json", "collections", "sys", "java."]).isMisspelling(name)
                == isMisspelt)
    }

    @Test(arguments: [
        (
            "Swift/Array.swift:6: Fatal error: Index out of range\n" + trace, 1,
            "Fatal error: Index out of range"
        ),
        ("main/main.swift:2: Precondition failed\n", 6, "Precondition failed"),
        (
            "/scratch/main.swift:1: Fatal error: no /scratch/work/a.txt\n", 5,
            "Fatal error: no work/a.txt"
        ),
        ("", 1, "a check failed, as when arithmetic overflows"),
    ])
    func aCrashIsToldByItsCause(errors: String, line: Int, cause: String) {
        let code = MappedText("f()\ng()\n", file: "a.md", at: SourcePosition(line: 5))
        let sources = SourceMap(
            files: [SourceFile(name: "main.swift", code: code)], folder: "/scratch",
            whole: SourceSpan(file: "a.md"))
        let outcome = Subprocess.Outcome(
            ending: .signalled(SIGILL), output: [], errors: Array(errors.utf8))
        let finding = RunFault.findings(
            for: outcome, seconds: 1, sources: sources, messages: RunRecipe.swift.messages
        )
        .first
        #expect(finding?.message == "this sample crashed: " + cause)
        #expect(finding?.span.start.line == line)
        #expect(finding?.notes == [])
    }
}
