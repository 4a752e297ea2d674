import SwiftScanner

/// The top-level code that runs a program's XCTest and Swift Testing tests, after the program's
/// own.
///
/// Both report on standard error, so what the tests print can be compared like any other output.
struct TestHarness {
    private struct Method {
        var type: String
        var name: String
        var isAsync: Bool
    }

    private let code: [Lexeme]
    private let libraries: Set<String>
    /// Whether the top-level code awaits. It is then a job on the main queue, so it must suspend
    /// for any other job there to run.
    private let isAsync: Bool

    init(for code: String, importing libraries: Set<String>) {
        self.libraries = libraries
        let scan = Scan(libraries.isDisjoint(with: ["Testing", "XCTest"]) ? "" : code)
        (self.code, isAsync) = (scan.code, scan.awaitsAtTopLevel)
    }

    /// None for a program without tests.
    var lines: [String] { (xctest + swiftTesting).split(separator: "\n").map(String.init) }

    /// To add the first top-level `await` would change how the program's own variables are
    /// isolated.
    private var swiftTesting: String {
        guard libraries.contains("Testing"),
            zip(code, code.dropFirst()).contains(where: { $0.text == "@" && $1.text == "Test" })
        else { return "" }
        let wait =
            isAsync
            ? "await __tests.value"
            : "while true { Foundation.RunLoop.main.run(until: .distantFuture) }"
        return """
            import Foundation
            import Testing
            let __tests = _Concurrency.Task<Swift.Void, Swift.Never> {
                var arguments = Testing.__CommandLineArguments_v0()
                arguments.parallel = false
                await Testing.__swiftPMEntryPoint(passing: arguments) as Never
            }
            \(wait)

            """
    }

    /// Without Objective-C's runtime, each test has to be listed.
    private var xctest: String {
        let methods = libraries.contains("XCTest") ? testMethods : []
        guard !methods.isEmpty else { return "" }
        let types = Set(methods.map(\.type)).sorted()
        var listed = types.flatMap { type in
            ["\(type).setUp()"] + methods.filter { $0.type == type }.map(run) + [
                "\(type).tearDown()"
            ]
        }
        if isAsync {
            // XCTest blocks the thread on which it waits for a test.
            listed =
                ["await withCheckedContinuation { __done in Foundation.Thread.detachNewThread {"]
                + listed
                + ["__done.resume() } }"]
        }
        return #"""
            import XCTest
            final class __Failures: NSObject, XCTestObservation {
                var count = 0
                func testCase(
                    _: XCTestCase, didFailWithDescription text: String, inFile file: String?,
                    atLine line: Int
                ) {
                    count += 1
                    let report = "XCTest failed at \(file ?? "x.swift"):\(line): \(text)\n"
                    FileHandle.standardError.write(Data(report.utf8))
                }
            }
            let __failures = __Failures()
            XCTestObservationCenter.shared.addTestObserver(__failures)
            #if canImport(ObjectiveC)
            \#(types.map { $0 + ".defaultTestSuite.run()" }.joined(separator: "\n"))
            #else
            \#(listed.joined(separator: "\n"))
            #endif
            if __failures.count > 0 { Foundation.exit(1) }

            """#
    }

    private func run(_ method: Method) -> String {
        let (type, name) = (method.type, method.name)
        var call = "try MainActor.assumeIsolated { try test.\(name)() }"
        if method.isAsync {
            call = "try asyncTest { (_: \(type)) in { try await test.\(name)() } }(test)()"
        } else if isAsync {
            call = "try DispatchQueue.main.sync { \(call) }"
        }
        let body = "nonisolated(unsafe) let test = $0 as! \(type); \(call)"
        return "\(type)(name: \"\(name)\") { \(body) }.run()"
    }

    /// The methods that XCTest would find, in the top-level classes that descend from XCTestCase
    /// and their extensions.
    private var testMethods: [Method] {
        var (methods, superclasses) = ([Method](), [String: String]())
        var (depth, type) = (0, "")
        for (index, lexeme) in code.enumerated() {
            if lexeme.isBrace { depth += lexeme.kind == .opener ? 1 : -1 }
            let next = code[(index + 1)...].prefix(4).map(\.text) + ["", "", "", ""]
            if depth == 0, Vocabulary.types.contains(lexeme.text) || lexeme.text == "}" {
                type = lexeme.text == "}" ? "" : next[0]
                if lexeme.text == "class", next[1] == ":" { superclasses[type] = next[2] }
            } else if depth == 1, lexeme.text == "func", next[0].hasPrefix("test"),
                next[1] + next[2] == "()"
            {
                let modifiers = code[..<index].reversed().prefix(while: lexeme.sharesLine).prefix {
                    !$0.isBrace
                }.map(
                    \.text)
                guard Set(modifiers).isDisjoint(with: ["private", "static", "class", "override"])
                else { continue }
                methods.append(Method(type: type, name: next[0], isAsync: next[3] == "async"))
            }
        }
        return superclasses.keys.flatMap { type -> [Method] in
            let ancestry = Array(
                sequence(first: type) { superclasses[$0] }.prefix(superclasses.count + 1))
            guard ancestry.contains("XCTestCase") else { return [] }
            return methods.filter { ancestry.contains($0.type) }.map {
                Method(type: type, name: $0.name, isAsync: $0.isAsync)
            }
        }
    }
}
