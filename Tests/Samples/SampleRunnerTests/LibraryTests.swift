import BookModel
import Host
import Synchronization
import TestSupport
import Testing

@testable import SampleRunner

/// Modules, packages and whole files in each language, with its real tools where this machine has
/// them. They run in the sandbox if there is one, since that is where a path can be missed.
@Suite(.serialized) struct LibraryTests {
    struct Project: CustomTestStringConvertible {
        var language: String
        /// The only file of the module `shop`.
        var module: (file: String, code: String)
        /// The files of a package.
        var package: [String: String] = [:]
        /// It prints `7`, using the module and the package.
        var sample: String
        /// Whole files that print `1`.
        var files: KeyValuePairs<String, String>

        var testDescription: String { language }
    }

    static let projects = [
        Project(
            language: "swift", module: ("a.swift", "public let n = 7"),
            sample: "import shop\nprint(n)",
            files: ["a/G.swift": "func f() { print(1) }", "a/main.swift": "f()"]),
        Project(
            language: "java",
            module: ("Fee.java", "package port;\npublic class Fee { public static int n = 7; }"),
            sample: "System.out.println(port.Fee.n);",
            files: [
                "a/A.java":
                    "package a;\nclass A { public static void main(String[] x) { b.B.f(); } }",
                "b/B.java": "package b;\npublic class B {\n"
                    + "public static void f() { System.out.println(1); } }",
            ]),
        Project(
            language: "kotlin", module: ("a.kt", "package port\nval n = 7"),
            sample: "println(port.n)",
            files: [
                "app.kt": "package a\nfun main() = b.f()",
                "B.kt": "package b\nfun f() = println(1)",
            ]),
        Project(
            language: "csharp", module: ("a.cs", "public class Fee { public static int N = 7; }"),
            sample: "Console.WriteLine(Fee.N);",
            files: [
                "B.cs": "class B { public static int N = 1; }", "P.cs": "Console.WriteLine(B.N);",
            ]),
        Project(
            language: "python", module: ("a.py", "n = 7"), sample: "import shop\nprint(shop.n)",
            files: [
                "x/g.py": "n = 1\nprint(n)", "x/h.py": "", "x/run.py": "import g\nfrom . import h",
            ]),
        Project(
            language: "ruby", module: ("a.rb", "N = 7"), sample: "require 'shop'\nputs N",
            files: ["g.rb": "puts 1", "run.rb": "require_relative 'g'"]),
        Project(
            language: "javascript", module: ("a.js", "export { n } from '@x/fuse'"),
            package: ["node_modules/@x/fuse/index.js": "exports.n = 7"],
            sample: "import { n } from 'shop'\nconsole.log(n)",
            files: ["g.js": "console.log(1)", "run.js": "import './g.js'"]),
        Project(
            language: "typescript", module: ("a.ts", "export const n: number = 7"),
            sample: "import { n } from 'shop'\nconsole.log(n)",
            files: [
                "g.ts": "export const n = 1", "run.ts": "import { n } from './g'\nconsole.log(n)",
            ]),
        Project(
            language: "php", module: ("a.php", "<?php namespace Port;\nclass Fee { const N = 7; }"),
            sample: "echo Port\\Fee::N;",
            files: ["A.php": "<?php\nclass A { const N = 1; }", "index.php": "<?php\necho A::N;"]),
        Project(
            language: "go", module: ("a.go", "package shop\nconst N = 3"),
            package: ["go.mod": "module tide\ngo 1.18", "a.go": "package tide\nconst N = 4"],
            sample: "import \"shop\"\nimport \"tide\"\nfmt.Println(shop.N + tide.N)",
            files: [
                "f.go": "package main\nimport \"fmt\"\nfunc f() { fmt.Println(1) }",
                "main.go": "package main\nfunc main() { f() }",
            ]),
        Project(
            language: "rust", module: ("a.rs", "pub const N: u8 = 3;"),
            package: [
                "Cargo.toml": "[package]\nname = \"tide\"\nversion = \"0.1.0\"",
                "src/lib.rs": "pub const N: u8 = 4;",
            ], sample: "println!(\"{}\", shop::N + tide::N);",
            files: [
                "g.rs": "pub fn f() { println!(\"1\") }", "main.rs": "mod g;\nfn main() { g::f() }",
            ]),
        Project(
            language: "cpp", module: ("a.cpp", "int n() { return 7; }"),
            sample: "extern int n();\nstd::cout << n();",
            files: [
                "g.h": "void f();", "g.cc": "#include <cstdio>\nvoid f() { std::puts(\"1\"); }",
                "m.cc": "#include \"g.h\"\nint main() { f(); }",
            ]),
    ]

    private static let settings = SourceSpan(file: "book.yml")

    @Test func everyLanguageHasAProject() {
        #expect(Set(Self.projects.map(\.language)) == Set(RunRecipe.all.map(\.language.name)))
    }

    @Test(arguments: projects)
    func samplesUseTheProjectsCode(_ project: Project) throws {
        let (label, recipe) = (project.language, RunRecipe.named(project.language))
        if !recipe.isInstalled { try Test.cancel("\(recipe.tools) are not all on PATH") }
        let folder = try ScratchFolder(project.package)
        let before = Set(Disk.names(in: folder.path))
        let package = BookPackage(
            at: folder.path, for: recipe, within: folder.path, span: Self.settings)
        let installed = BookPackage.installed(for: recipe, from: folder.path, within: folder.path)
        let files = project.files.map { fence("\(label) run group=g title=@\($0.key)", $0.value) }
        let markdown =
            fence(label + " run", project.sample) + fence("output", "7") + files.joined()
            + fence("output", "1")
        let report = try tested(
            markdown, modules: [BookModule("shop", project.module.code, file: project.module.file)],
            packages: [package].compactMap(\.self) + installed, sandbox: try? Sandbox())
        #expect(report == TestReport(passed: 2))
        #expect(Set(Disk.names(in: folder.path)) == before)
    }

    @Test(.enabled(if: RunRecipe.named("java").isInstalled))
    func aChangedModuleUndoesAPassAndABrokenOneIsReportedOnce() throws {
        let keys = Mutex<Set<ContentHash>>([])
        let memory = PassMemory(
            has: { key in keys.withLock { $0.contains(key) } },
            add: { key in keys.withLock { _ = $0.insert(key) } })
        func report(_ value: String) throws -> TestReport {
            let module = BookModule(
                "shop", "class Fee {\nstatic int n = \(value); }", file: "Fee.java")
            let markdown =
                fence("java compile", "int n = Fee.n;")
                + fence("java compile fails", "String n = Fee.n;")
            return try tested(markdown, modules: [module], memory: memory)
        }
        #expect(try report("7") == TestReport(passed: 2))
        #expect(try report("7") == TestReport(passed: 2, cached: 2))
        let broken = try report("null")
        #expect(broken.findings.map(\.summary) == ["Fee.java:2:1 sample-compile"])
        #expect((broken.passed, broken.failed) == (0, 2))
    }

    @Test(.enabled(if: RunRecipe.named("python").isInstalled))
    func aCrashIsAtItsLineInAModuleOrAFile() throws {
        let markdown =
            fence("python run", "import shop, json", "shop.f()")
            + fence("python run group=g title=@x/a.py", "import json", "json.loads('')")
            + fence("python run group=g title=@x/main.py", "import a")
        let module = BookModule("shop", "def f():\n    1 / 0", file: "lib.py")
        #expect(
            try tested(markdown, modules: [module]).findings.map(\.summary) == [
                "lib.py:2:5 sample-run", "a.md:8:1 sample-run",
            ])
    }
}
