import BookModel
import Foundation
import Host
import SwiftScanner
import Synchronization
import TestSupport
import Testing

@testable import SampleRunner

/// These call the real compiler, so each of them tries several things in one run.
@Suite(.serialized) struct SampleRunnerTests {
    private final class Passes: Sendable {
        let keys = Mutex<Set<ContentHash>>([])
    }

    private let passes = Passes()

    private func run(
        _ markdown: String, modules: [BookModule] = [], packages: [BookPackage] = [],
        timeout: Int? = nil,
        recipe: RunRecipe = .swift
    )
        throws -> TestReport
    {
        let memory = PassMemory(
            has: { key in passes.keys.withLock { $0.contains(key) } },
            add: { key in passes.keys.withLock { _ = $0.insert(key) } })
        return try tested(
            markdown, by: [recipe], modules: modules, packages: packages, timeout: timeout,
            memory: memory)
    }

    @Test func soundProgramsPass() throws {
        let markdown = [
            fence(
                "swift run group=g", "actor A { var n = 1; func later() -> Int { ... } }",
                "print(Int(Double(await A().n).rounded()))"),
            fence("output", "1"),
            fence("swift group=g", "# let hidden = readLine()", "print(hidden as Any)"),
            fence("output", "nil"),
            fence("swift run", "@main struct App { static func main() async { print([App()]) } }"),
            fence("output", "[main.App()]"),
            fence("swift compile fails", "func f() -> Int { print(1); print(2) }"),
        ]
        #expect(try run(markdown.joined()) == TestReport(passed: 3))
    }

    @Test func eachFaultIsOneFindingAtItsPlace() throws {
        let markdown = [
            fence("swift compile", "func é() -> Int { ... }; let b: String = é()"),
            fence("swift compile fails", "let a = 1"),
            fence("swift run", #"  fatalError("broken")"#),
            fence("swift run", "while true {}"),
            fence("swift run", #"while true { print(String(repeating: "x", count: 9999)) }"#),
            fence("swift compile fails", "import NoSuchKit"),
            fence("swift run", "print(2)"), fence("output", "3"),
        ]
        let report = try run(markdown.joined(), timeout: 1)
        #expect(
            report.findings.map(\.summary) == [
                "a.md:2:43 sample-compile", "a.md:5:1 sample-not-failing", "a.md:10:3 sample-run",
                "a.md:13:1 limit",
                "a.md:17:1 limit", "a.md:22:8 sample-skipped", "a.md:29:1 sample-output",
            ])
        #expect(
            report.findings.contains { $0.message == "this sample crashed: Fatal error: broken" })
        #expect(report.findings.last?.fix?.edits.map(\.replacement) == ["```output\n2\n```"])
        #expect((report.passed, report.failed, report.skipped) == (0, 6, 1))
    }

    @Test func aModulesFaultIsReportedOnce() throws {
        let modules = [
            BookModule("Broken", "let a: Int = b"), BookModule("Phone", "import NoSuchKit"),
            BookModule("Unused", "not Swift"),
        ]
        let markdown = ["Broken", "Broken", "Phone"].map { fence("swift compile", "import " + $0) }
            .joined()
        let report = try run(markdown, modules: modules)
        #expect(
            report.findings.map(\.summary) == [
                "Broken.swift:1:14 sample-compile", "a.md:9:1 sample-skipped",
            ])
        #expect((report.failed, report.skipped) == (2, 1))
    }

    @Test func aPassHoldsUntilWhatItDependsOnChanges() throws {
        let shop = BookModule("Shop", "import UIKit\npublic func price() -> Int { base + 1 }")
        let modules = [shop, BookModule("UIKit", "public let base = 6")]
        let sample = fence("swift run", "import Shop", "print(price())")
        let markdown = sample + fence("output", "7")
        #expect(try run(markdown, modules: modules) == TestReport(passed: 1))

        // Where every run fails, only what is remembered can pass.
        var failing = RunRecipe.swift
        for index in failing.layouts.indices { failing.layouts[index].run = "false" }
        let moved = try run(
            "Moved.\n\n" + markdown, modules: modules + [BookModule("Other", "")], recipe: failing)
        #expect(moved == TestReport(passed: 1, cached: 1))
        var newer = failing
        newer.version = "echo next"
        let changes = [
            try run(sample + fence("output", "8"), modules: modules, recipe: failing),
            try run(
                markdown, modules: [shop, BookModule("UIKit", "public let base = 7")],
                recipe: failing),
            try run(markdown, modules: modules, recipe: newer),
        ]
        #expect(changes.map(\.failed) == [1, 1, 1])
    }

    @Test func outputIsComparedInTheOrderOfATerminalAndUpToACrash() throws {
        let crash = fence("swift run fails", #"print("a"); fatalError("b")"#)
        let markdown = [
            crash, fence("output", "x"), crash, fence("output", "a", "Fatal error: b"),
            fence(
                "swift run", "import Foundation",
                "print(1); FileHandle.standardOutput.write(Data([50, 10]))"),
            fence("output", "1", "2"),
        ]
        let report = try run(markdown.joined())
        #expect(report.findings.map(\.summary) == ["a.md:5:1 sample-output"] && report.passed == 2)
    }

    @Test func declaredTestsAreRun() throws {
        let markdown = [
            fence("swift run", "import Testing", "@Test func a() { #expect(1 + 1 == 3) }"),
            fence(
                "swift run", "import XCTest",
                "class A: XCTestCase { private func testHelper() { XCTFail() } }",
                "final class B: A {}",
                "extension B { @MainActor func testSum() async { XCTAssertEqual(1, 3) } }"),
            fence(
                "swift run", "import Testing; import XCTest",
                "struct T { @Test func a() { print(2) } }",
                "class A: XCTestCase { func testA() throws { print(1) } }"),
            fence("output", "1", "2"),
            fence(
                "swift run", "import Testing", "@Test func a() {}",
                "@main enum A { static func main() {} }"),
        ]
        let report = try run(markdown.joined())
        #expect(
            report.findings.map(\.summary) == [
                "a.md:3:18 sample-run", "a.md:10:1 sample-run", "a.md:24:1 sample-unchecked",
            ])
        #expect(report.passed == 1)
    }

    @Test func testsAreRunAfterATopLevelAwait() throws {
        let sample = fence(
            "swift run", "import Testing; import XCTest", "await Task.yield()",
            "@Test @MainActor func a() { print(3) }",
            "class A: XCTestCase { @MainActor func testA() async { print(1) }; @MainActor func "
                + "testB() { print(2) } }"
        )
        let report = try run(sample + fence("output", "1", "2", "3"))
        #expect(report.findings == [] && report.passed == 1)
    }

    @Test(arguments: [
        ("for a in b { if a { f(await a) } }", true), (#"print("\(await a)")"#, true),
        ("async let a = f()", true),
        ("Task { await a() }", false), ("func f() async { do { await a() } }", false),
        ("f(for: a, { await b() })", false),
        ("repeat {} while a\nfunc f() async { await b() }", false),
    ])
    func anAwaitIsAtTheTopLevelInAStatementButNotInAClosure(code: String, awaits: Bool) {
        #expect(Scan(code).awaitsAtTopLevel == awaits)
    }

    @Test func samplesAreTestedAgainstALocalPackageAgainWhenItChanges() throws {
        let manifest = """
            // swift-tools-version: 6.0
            import PackageDescription
            let package = Package(
                name: "Till", products: [.library(name: "Till", targets: ["Till"])],
                targets: [.target(name: "Till", dependencies: ["Coins"]), .target(name: "Coins")])
            """
        let folder = try ScratchFolder([
            "Package.swift": manifest,
            "Sources/Till/Till.swift": "import Coins\npublic let float = coins()",
            "Sources/Coins/include/coins.h": "int coins(void);",
            "Sources/Coins/coins.c": "int coins(void) { return 7; }",
        ])
        func report() throws -> TestReport {
            let package = try #require(
                BookPackage(
                    at: folder.path, for: .swift, within: folder.path,
                    span: SourceSpan(file: "book.yml")))
            let markdown =
                fence("swift run", "import Till", "print(float)") + fence("output", "7")
                + fence("swift compile", "let a = 1")
            return try run(markdown, packages: [package])
        }
        #expect(try report() == TestReport(passed: 2))
        try Disk.write(Array("# A chapter".utf8), to: folder.path + "/a.md")
        #expect(try report() == TestReport(passed: 2, cached: 2))
        try Disk.write(Array("not Swift".utf8), to: folder.path + "/Sources/Till/Till.swift")
        let broken = try report()
        #expect(
            broken.findings.map(\.summary) == ["book.yml:1:1 sample-compile"] && broken.cached == 1)
        #expect(Disk.names(in: folder.path).sorted() == ["Package.swift", "Sources", "a.md"])
    }

    @Test func theExtractedPackageBuildsAndRuns() throws {
        let markdown = [
            fence(
                "swift run name=price", "import Shop", "var total = price",
                "func f() { total += 1 }", "print(total)"),
            fence(
                "swift run", "import NoSuchKit", "@main struct App { static func main() { ... } }"),
            fence("swift compile fails", "let a: Int = 0.5"),
        ]
        let files = SamplePackage.files(
            named: "A \"Book\"", chapters: [TestChapter(markdown.joined())],
            modules: [BookModule("Shop", "public let price = 7")], recipe: .swift)
        let folder = try ScratchFolder()
        for file in files { try Disk.write(file.bytes, to: folder.path + "/" + file.url) }
        var build = Subprocess(try #require(Subprocess.find("swift").first), arguments: ["build"])
        build.folder = folder.path
        let outcome = try build.run()
        try #require(
            outcome.ending == .exited(0),
            "\(String(decoding: outcome.output + outcome.errors, as: UTF8.self))")
        let printed = try ["a_price", "a_2"].map {
            try Subprocess("\(folder.path)/.build/debug/\($0)").run().output
        }
        #expect(
            printed.map { String(decoding: $0, as: UTF8.self) } == [
                "7\n", "This sample needs NoSuchKit.\n",
            ])
    }
}
