import BookModel
import Host
import Testing

@testable import SampleRunner

/// Asks every recipe the same questions, with its real tools where this machine has them. No answer
/// may be a pass.
@Suite(.serialized) struct FalsePassTests {
    struct Faults: CustomTestStringConvertible {
        var language: String
        /// Sound code that prints `a`.
        var prints: String
        var failingTest: String
        /// What is said of `failingTest`, where it cannot be run.
        var testRule = Rule.sampleRun
        /// A failure that does not reach the main thread. PHP has a warning instead.
        var elsewhere: String
        /// A group whose first member ends the program or has a `main`, and whose second fails.
        var group: [String]
        var groupRule = Rule.sampleUnchecked
        /// PHP has no imports.
        var misspeltImport: String?
        var session: String?

        var testDescription: String { language }
    }

    static let table = [
        Faults(
            language: "swift", prints: "print(\"a\")",
            failingTest: "import Testing\n@Test func a() { #expect(1 > 2) }",
            elsewhere: "await Task.detached { precondition(1 > 2) }.value",
            group: ["import Foundation\nexit(0)", "fatalError()"],
            misspeltImport: "import Foundaton"),
        Faults(
            language: "java", prints: "System.out.println(\"a\");",
            failingTest: "@interface Test {}\nclass A { @Test void a() { assert false; } }",
            testRule: .sampleUnchecked,
            elsewhere: "new Thread(() -> { throw new Error(); }).start();",
            group: [
                "class A { public static void main(String[] a) {} }",
                "class B { public static void main(String[] a) { assert false; } }",
            ], groupRule: .sampleRun, misspeltImport: "import java.utl.List;",
            session: "jshell> 1 + 1\n$1 ==> 3"),
        Faults(
            language: "kotlin", prints: "println(\"a\")",
            failingTest: "import kotlin.test.*\nclass A {\n  @Test fun a() = assertEquals(1, 2)\n}",
            elsewhere: "Thread { error(\"no\") }.start()",
            group: ["System.exit(0)", "error(\"no\")"],
            misspeltImport: "import kotlin.mth.max", session: ">>> 1 + 1\n3"),
        Faults(
            language: "csharp", prints: "Console.WriteLine(\"a\");",
            failingTest:
                "class Fact : Attribute {}\n"
                + "class A { [Fact] public void B() => throw new Exception(); }",
            testRule: .sampleUnchecked,
            elsewhere:
                "async Task Fail() { throw new Exception(); }\nvoid Start() { _ = Fail(); }\n"
                + "Start();",
            group: ["Environment.Exit(0);", "throw new Exception();"],
            misspeltImport: "using System.Txt;",
            session: "> 1 + 1\n3"),
        Faults(
            language: "typescript", prints: "console.log('a')",
            failingTest: "import test from 'node:test'\ntest('a', () => { throw new Error('no') })",
            elsewhere: "setTimeout(() => console.assert(false))",
            group: ["process.exit(0)", "throw new Error('no')"],
            misspeltImport: "import { inspect } from 'node:utl'", session: "> 1 + 1\n3"),
        Faults(
            language: "javascript", prints: "console.log('a')",
            failingTest: "require('node:test')('a', () => { throw new Error('no') })",
            elsewhere:
                "new (require('worker_threads').Worker)('throw new Error(1)', { eval: true })",
            group: ["process.exit(0)", "throw new Error('no')"], misspeltImport: "require('evnts')",
            session: "> 1 + 1\n3"),
        Faults(
            language: "python", prints: "print('a')",
            failingTest:
                "import unittest\nclass A(unittest.TestCase):\n  def test_a(self): self.fail()",
            elsewhere: "import threading\nthreading.Thread(target=lambda: 1 / 0).start()",
            group: ["import sys\nsys.exit(0)", "assert False"],
            misspeltImport: "import colections"),
        Faults(
            language: "go", prints: "fmt.Println(\"a\")",
            failingTest: "func Example() {\n\tfmt.Println(1)\n\t// Output: 2\n}",
            elsewhere: "go func() { panic(1) }()\ntime.Sleep(time.Minute)",
            group: ["os.Exit(0)", "panic(1)"],
            misspeltImport: "import _ \"strigns\""),
        Faults(
            language: "rust", prints: "println!(\"a\");",
            failingTest: "#[test]\nfn a() { assert_eq!(1, 2); }",
            elsewhere: "let _ = std::thread::spawn(|| panic!(\"no\")).join();",
            group: ["std::process::exit(0);", "panic!();"], misspeltImport: "use sdt::fmt;",
            session: ">> 1 + 1\n3"),
        Faults(
            language: "php", prints: "echo 'a';",
            failingTest:
                "class TestCase {}\n"
                + "class A extends TestCase { function testA() { assert(false); } }",
            testRule: .sampleUnchecked, elsewhere: "echo $missing;",
            group: ["<?php\necho 1;\n?>", "throw new Exception();"], groupRule: .sampleRun,
            session: "php > echo 1 + 1;\n3"),
        Faults(
            language: "ruby", prints: "puts 'a'",
            failingTest:
                "require 'minitest'\nclass A < Minitest::Test\n  def test_a; assert false; end\n"
                + "end",
            elsewhere: "thread = Thread.new { raise 'no' }\nThread.pass while thread.alive?",
            group: ["exit", "raise 'no'"],
            misspeltImport: "require 'singelton'", session: ">> 1 + 1\n=> 3"),
        Faults(
            language: "cpp", prints: "#include <cstdio>\nint main() { std::puts(\"a\"); }",
            failingTest: "#define TEST(a, b) void a##b()\nTEST(A, B) { throw 1; }",
            testRule: .sampleUnchecked,
            elsewhere: "#include <thread>\nint main() { std::thread([] { throw 1; }).join(); }",
            group: ["std::exit(0);", "throw 1;"],
            misspeltImport: "#include <vectr>\nint main() {}"),
    ]

    @Test func everyLanguageIsAsked() {
        #expect(Set(Self.table.map(\.language)) == Set(RunRecipe.all.map(\.language.name)))
    }

    @Test(arguments: table)
    func noFaultIsAPass(_ faults: Faults) throws {
        let (run, recipe) = (faults.language + " run", RunRecipe.named(faults.language))
        if !recipe.isInstalled { try Test.cancel("\(recipe.tools) are not all on PATH") }
        let isCompiled = !["javascript", "python", "ruby"].contains(faults.language)
        let questions: [(markdown: String?, rule: Rule)] = [
            (fence(run, faults.failingTest), faults.testRule),
            (fence(run, faults.elsewhere), .sampleRun),
            (faults.group.map { fence(run + " group=g", $0) }.joined(), faults.groupRule),
            (fence(run, faults.prints) + fence("output", "b"), .sampleOutput),
            (
                faults.misspeltImport.map { fence(run, $0) },
                isCompiled ? .sampleCompile : .sampleRun
            ),
            (faults.session.map { fence(run, $0) }, .sampleUnchecked),
        ].filter { $0.0 != nil }
        let report = try tested(questions.compactMap(\.markdown).joined())
        #expect(report.findings.map(\.rule) == questions.map(\.rule), "\(report.findings)")
        #expect(report.passed == 0)
    }

    /// Swift's commands do not come from its recipe, so `RunFaultTests` has its case.
    @Test(.enabled(if: canMountADisk), arguments: table.filter { $0.language != "swift" })
    func aFullDiskIsNoPassForASampleThatMustFail(_ faults: Faults) throws {
        var recipe = RunRecipe.named(faults.language)
        if !recipe.isInstalled { try Test.cancel("\(recipe.tools) are not all on PATH") }
        let fill = """
            code=$(cat "$FILE"); mount -t tmpfs -o size=64k tmpfs "$SAMPLE"; cd "$SAMPLE"
            printf '%s\\n' "$code" >"$FILE"; cat /dev/zero >fill 2>/dev/null || :

            """
        for index in recipe.layouts.indices {
            recipe.layouts[index].compile =
                ["unshare", "-Urm", "sh", "-ec", fill + recipe.layouts[index].compile].shellLine
        }
        let report = try tested(
            fence(faults.language + " compile fails", faults.prints), by: [recipe])
        #expect((report.passed, report.failed) == (0, 1))
    }

    static let canMountADisk =
        (try? Subprocess("/bin/sh", arguments: ["-c", "unshare -Urm mount -t tmpfs tmpfs /tmp"])
        .run())?.ending
        == .exited(0)
}
