import BookModel
import Host
import Testing

@testable import SampleRunner

extension RunRecipe {
    static func named(_ name: String) -> RunRecipe { all.first { $0.language.name == name }! }

    var isInstalled: Bool { tools.allSatisfy { !Subprocess.find($0).isEmpty } }
}

/// Each recipe with its real tools, where this machine has them.
@Suite(.serialized) struct LanguageTests {
    struct Samples: CustomTestStringConvertible {
        var language: String
        /// A group as a book would write it. The last two print `a` and `b`.
        var group: [String]
        /// A whole program that prints `c`.
        var whole: String
        /// Each of these goes wrong on its second line.
        var rejected: String
        var crashing: String
        var lackingModule: String?

        var testDescription: String { language }
    }

    static let languages = [
        Samples(
            language: "java",
            group: [
                "package a;\npublic interface Bell { String ring(); }",
                "import java.util.List;\n@Deprecated\npublic final class Brass\n"
                    + "    implements Bell\n{\n"
                    + "  public String ring() { return List.of(\"a\").get(0); }\n"
                    + "  int later() { ... }\n}",
                "Bell bell = new Brass();\nvoid say(String s) { System.out.println(s); }\n"
                    + "say(bell.ring());",
                "say(\"b\");",
            ],
            whole:
                "class A {}\npublic class App {\n"
                + "  public static void main(String[] a) { System.out.println(\"c\"); }\n}",
            rejected: "class A {\n  int n = \"x\";\n}",
            crashing: "int n = 0; System.out.flush();\nSystem.out.println(1 / n);",
            lackingModule: "import no.such.Kit;"),
        Samples(
            language: "kotlin",
            group: [
                "package a\nval bell = \"a\"\nfun later(): Int { ... }",
                "import kotlin.math.max\nfun say() = println(bell)\nsay()", "println(\"b\")",
            ],
            whole: "fun main() = println(\"c\")", rejected: "val a = 1\nval b: String = a",
            crashing: "println()\nerror(\"no\")"),
        Samples(
            language: "csharp",
            group: [
                "namespace A;\npublic class Bell\n{\n  public string Ring() => \"a\";\n"
                    + "  int Later() { ... }\n}",
                "using System.Text;\nprivate void Say(string s) => Console.WriteLine(s);\n"
                    + "Say(new Bell().Ring());",
                "Say(\"b\");",
            ],
            whole: "class App { static void Main() => Console.WriteLine(\"c\"); }",
            rejected: "var a = 1;\nstring b = a;",
            crashing: "var n = 0;\nConsole.WriteLine(1 / n);"),
        Samples(
            language: "typescript",
            group: [
                "class Node { later(): number { ... } }\n"
                    + "const name: string = await Promise.resolve('a')",
                "import { EventEmitter } from 'node:events'\n"
                    + "const bus: EventEmitter = new EventEmitter()\nconsole.log(name)",
                "process.stdout.write('b')",
            ],
            whole: "console.log('c')", rejected: "const a = 1\nconst b: string = a",
            crashing: "interface A {}\nthrow new Error('no')",
            lackingModule: "import kit from 'no-such-kit'"),
        Samples(
            language: "javascript",
            group: [
                "import os from 'node:os'", "import os from 'node:os'\nconsole.log('a')",
                "console.log('b')",
            ],
            whole: "require('node:os'); console.log('c')", rejected: "let a = 1\nlet a = 2",
            crashing: "const a = null\na.b()",
            lackingModule: "require('no-such-kit')"),
        Samples(
            language: "python",
            group: [
                "class Bell:\n    def later(self): ...",
                "from __future__ import annotations\nprint('a')",
                "print('b')  # Prints \"b\"",
            ],
            whole: "if __name__ == '__main__':\n    print('c')", rejected: "a = 1\nreturn a",
            crashing: "def f():\n    raise KeyError(1)\nf()",
            lackingModule: "import no_such_kit"),
        Samples(
            language: "go",
            group: [
                "package bells\nimport \"fmt\"\ntype Bell struct{}\n"
                    + "func (b Bell) Ring() { fmt.Println(\"a\") }\nfunc later() int { ... }",
                "import (\n\t\"fmt\"\n)\nbell := Bell{}\nbell.Ring()",
                "fmt.Println(strings.ToLower(\"B\"))",
            ],
            whole: "import \"fmt\"\nfunc main() { fmt.Println(\"c\") }",
            rejected: "var a = 1\nvar b string = a",
            crashing: "n := 0\nprintln(1 / n)", lackingModule: "import _ \"example.org/no/kit\""),
        Samples(
            language: "rust",
            group: [
                "#![allow(unused)]\n# use std::fmt;\n##[derive(Debug)]\nstruct Bell;\n"
                    + "fn later() -> u8 { ... }",
                "use std::fmt;\nprintln!(\"a\");", "println!(\"b\");",
            ],
            whole:
                "let n: u8 = \"1\".parse()?;\nprintln!(\"c\");\n"
                + "# Ok::<(), std::num::ParseIntError>(())",
            rejected: "let a = 1;\nlet b: String = a;", crashing: "let a = 1;\nassert_eq!(a, 2);",
            lackingModule: "extern crate no_such_kit;"),
        Samples(
            language: "php",
            group: [
                "<?php\ndeclare(strict_types=1);\nfunction later(): int { ... }",
                "<?php\ndeclare(strict_types=1);\necho \"a\\n\";", "echo \"b\\n\";",
            ],
            whole: "echo 'c';", rejected: "$a = 1;\n$b = ;", crashing: "$a = 0;\necho 1 / $a;"),
        Samples(
            language: "ruby", group: ["def later\n  ...\nend", "puts 'a'", "puts 'b'"],
            whole: "puts 'c'",
            rejected: "a = 1\nb = )", crashing: "a = 0\nputs 1 / a",
            lackingModule: "require 'no_such_kit'"),
        Samples(
            language: "cpp",
            group: [
                "template <class T>\nstruct Bell { static int n; int later() { ... } };",
                "#include <map>\nconst char* word = \"a\";\nvoid say()\n{\n"
                    + "  std::cout << word << '\\n';\n}\nsay();",
                "std::cout << \"b\\n\";",
            ],
            whole: "#include <cstdio>\nint main() { std::puts(\"c\"); }",
            rejected: "int a = 1;\nint* b = a;",
            crashing: "#include <cassert>\nassert(1 == 2);",
            lackingModule: "#include <no/such/kit.h>"),
    ]

    @Test func everyLanguageIsTried() {
        #expect(
            Set(Self.languages.map(\.language) + ["swift"])
                == Set(RunRecipe.all.map(\.language.name)))
        #expect(RunRecipe.all.allSatisfy { $0.language.isRunnable })
    }

    @Test(arguments: languages)
    func samplesRunAsBooksWriteThem(_ samples: Samples) throws {
        let (label, recipe) = (samples.language, RunRecipe.named(samples.language))
        if !recipe.isInstalled { try Test.cancel("\(recipe.tools) are not all on PATH") }
        var markdown = fence(label + " compile", samples.rejected)
        let crashLine = markdown.count(where: \.isNewline) + 3
        markdown += fence(label + " run", samples.crashing)
        // An interpreter's message has no line, so the finding is at the fence.
        let moduleLine =
            markdown.count(where: \.isNewline)
            + (["python", "javascript", "ruby"].contains(label) ? 1 : 2)
        markdown += samples.lackingModule.map { fence(label + " run", $0) } ?? ""
        for (part, printed) in zip(
            samples.group, samples.group.dropLast(2).map { _ in nil } + ["a", "b"])
        {
            markdown +=
                fence(label + " run group=g", part) + (printed.map { fence("output", $0) } ?? "")
        }
        markdown += fence(label + " run", samples.whole) + fence("output", "c")

        let report = try tested(markdown)
        let places = report.findings.map { "\($0.span.start.line) \($0.rule.rawValue)" }
        let skipped = samples.lackingModule == nil ? [] : ["\(moduleLine) sample-skipped"]
        #expect(
            places == ["3 sample-compile", "\(crashLine) sample-run"] + skipped,
            "\(report.findings)")
        #expect(report.passed == 2)
    }

    @Test(.enabled(if: RunRecipe.named("java").isInstalled))
    func samplesThatAreCompiledTogetherStayApart() throws {
        var recipe = RunRecipe.named("java")
        // Only a sample that was compiled with the others can then pass.
        for index in recipe.layouts.indices {
            recipe.layouts[index].compile = #"[ -f "$BATCH/compiled" ] && cp -R "$BATCH/classes" ."#
        }
        let printing = ["1", "2", "3"].map { number in
            fence("java run", "class A { static int n = \(number); }", "System.out.println(A.n);")
                + fence("output", number)
        }
        let report = try tested(fence("java compile", "A a;") + printing.joined(), by: [recipe])
        #expect(report.findings.map(\.summary) == ["a.md:1:1 sample-compile"] && report.passed == 3)
    }

    @Test(.enabled(if: RunRecipe.named("rust").isInstalled))
    func rustdocsWordsMeanWhatTheyMeanThere() throws {
        let markdown = [
            fence("rust,should_panic", "not Rust"), fence("rust,should_panic", "panic!();"),
            fence("rust,no_run", "loop {}"),
            fence("rust,compile_fail", "let a: u8 = ();"), fence("rust,ignore,no_run", "not Rust"),
            fence("rust,edition2015,no_run", "let async = 1;"),
            fence("rust,compile_fail", "let a = 255u8 + 1;"),
        ]
        let report = try tested(markdown.joined())
        #expect(report.findings.map(\.span.start.line) == [2] && report.passed == 5)
    }

    @Test(.enabled(if: RunRecipe.named("rust").isInstalled))
    func anExampleInARustDocCommentIsRun() throws {
        func sample(_ example: String) -> String {
            fence("rust run", "/// ```", "/// " + example, "/// ```", "fn one() -> u8 { 1 }")
        }
        let report = try tested(
            ["assert_eq!(one(), 1);", "assert_eq!(one(), 2);", "shop::one();"].map(sample).joined())
        #expect(
            report.findings.map(\.rule) == [.sampleRun, .sampleUnchecked] && report.passed == 1)
    }

    @Test(.enabled(if: RunRecipe.named("python").isInstalled))
    func limitsHoldAndASessionIsHeldToItsAnswers() throws {
        let markdown = [
            fence("python run", "while True: pass"),
            fence("python run", "while True: print('x' * 9999)"),
            fence("python run", ">>> 1 + 1", "2", ">>> 2 + 2", "5"),
        ]
        let report = try tested(markdown.joined(), timeout: 2)
        #expect(
            report.findings.map(\.summary) == [
                "a.md:1:1 limit", "a.md:5:1 limit", "a.md:12:1 sample-run",
            ])
    }

    @Test(
        .enabled(if: RunRecipe.named("python").isInstalled),
        arguments: [
            (["def test_a():\n  assert 1 == 2"], "3 sample-run"),
            (["class TestA:\n  def test_a(self): 1 / 0"], "3 sample-run"),
            (["def f():\n  '''\n  >>> 1\n  2\n  '''"], "4 sample-run"),
            (["assert 1 == 2", ">>> 1\n1"], "2 sample-run"),
            (["def test_a(shop): pass"], "1 sample-unchecked"),
            (["def test_a(): 1 / 0", "def test_a(): pass"], "1 sample-unchecked"),
            (["def test_a(n): assert n\ntest_a(1)"], nil),
            (["class A: n = 1", ">>> a = A()\n>>> a.n\n1", "a.n"], nil),
            (["import asyncio\nawait asyncio.sleep(0)"], nil),
        ] as [([String], String?)])
    func pythonRunsItsTestsAndSessions(group: [String], finding: String?) throws {
        let report = try tested(group.map { fence("python run group=g", $0) }.joined())
        #expect(
            report.findings.map { "\($0.span.start.line) \($0.rule.rawValue)" } == finding.map {
                [$0]
            } ?? [])
    }

    @Test(arguments: [
        ("python run fails=KeyError", "{}['a']", true),
        ("python run fails=KeyError", "raise KeyError(typo)", false),
        ("rust,compile_fail,E0308", "let a: u8 = ();", true),
        ("rust,compile_fail,E0382", "printn!();", false),
        ("rust,should_panic", "std::process::exit(1);", false),
    ])
    func aSampleMustFailForTheReasonThatItNames(info: String, code: String, passes: Bool) throws {
        if !RunRecipe.named(String(info.prefix(while: \.isLetter))).isInstalled {
            try Test.cancel("no tools")
        }
        #expect(
            try tested(fence(info, code)).findings.map(\.rule)
                == (passes ? [] : [.sampleNotFailing]))
    }

    @Test(arguments: [("no-such-tool", "true"), ("sh", "false")])
    func aMissingToolIsOneFindingAndNoPass(tool: String, version: String) throws {
        var recipe = RunRecipe.named("go")
        (recipe.tools, recipe.version) = ([tool], version)
        let report = try tested(
            fence("go run", "a()") + fence("go compile fails", "b()"), by: [recipe])
        #expect(report.findings.map(\.summary) == ["a.md:1:1 sample-skipped"])
        #expect(report.findings.first?.fix?.message.hasPrefix("install Go") == true)
        #expect((report.passed, report.skipped) == (0, 2))
    }
}
