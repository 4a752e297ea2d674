import BookModel
import Foundation
import Host
import TestSupport
import Testing

@testable import SampleRunner

/// Every file, variable and listener here is the test's own.
@Suite(.serialized, .enabled(if: (try? Sandbox()) != nil && RunRecipe.named("python").isInstalled))
struct SandboxTests {
    /// A socket on a free port of loopback.
    private func listen() throws -> (socket: Int32, port: UInt16) {
        #if canImport(Darwin)
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #else
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #endif
        var address = sockaddr_in()
        (address.sin_family, address.sin_addr.s_addr) = (
            sa_family_t(AF_INET), inet_addr("127.0.0.1")
        )
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, length) == 0 && getsockname(descriptor, $0, &length) == 0
            }
        }
        try #require(isBound && Foundation.listen(descriptor, 4) == 0)
        return (descriptor, address.sin_port.bigEndian)
    }

    @Test(arguments: [false, true])
    func aSampleReachesNothingOfItsHost(isConfined: Bool) throws {
        let (listener, port) = try listen()
        defer { close(listener) }
        let outside = try ScratchFolder()
        setenv("PATTERNBOOK_TEST_SECRET", "1", 1)
        try Disk.withTemporaryFolder(in: NSHomeDirectory()) { home in
            try Disk.write([1], to: home + "/key")
            let code = """
                import os, socket
                def tried(action):
                    try: return bool(action())
                    except OSError: return False
                print(tried(lambda: open("own.txt", "w")))
                print(tried(lambda: open("\(home)/key")),
                      tried(lambda: open("\(outside.path)/new", "w")))
                print("PATTERNBOOK_TEST_SECRET" in os.environ,
                      tried(lambda: socket.create_connection(("127.0.0.1", \(port)))))
                """
            let answer = isConfined ? "False False" : "True True"
            let markdown = fence("python run", code) + fence("output", "True", answer, answer)
            #expect(
                try tested(markdown, sandbox: isConfined ? Sandbox() : nil) == TestReport(passed: 1)
            )
        }
        #expect(outside.has("new") == !isConfined)
    }

    @Test func theFirstProcessHasNoSecretAndNoneOutlivesTheRun() throws {
        setenv("PATTERNBOOK_TEST_SECRET", "1", 1)
        let mark = "987.\(UInt32.random(in: 0...UInt32.max))"
        let code = """
            import subprocess
            subprocess.Popen(["/bin/sleep", "\(mark)"], start_new_session=True, env={})
            try: assert b"PATTERNBOOK_TEST_SECRET" not in open("/proc/1/environ", "rb").read()
            except PermissionError: pass
            """
        #expect(try tested(fence("python run", code), sandbox: Sandbox()) == TestReport(passed: 1))
        let commands = Disk.names(in: "/proc").compactMap { try? Disk.read("/proc/\($0)/cmdline") }
        #expect(!commands.contains { String(decoding: $0, as: UTF8.self).contains(mark) })
    }

    @Test func aToolIsReachedThroughEveryLinkOnTheWayToIt() throws {
        let folder = try ScratchFolder([
            "links/secret": "", "store/v1.2/bin/.keep": "", "venv/bin/.keep": "",
        ])
        _ = try folder.writeScript("store/v1.2/bin/tool", "echo own")
        let links = [
            "venv/bin/python3": "../../links/tool", "links/tool": "../store/v1/bin/tool",
            "store/v1": "v1.2",
        ]
        for (link, target) in links {
            try FileManager.default.createSymbolicLink(
                atPath: folder.path + "/" + link, withDestinationPath: target)
        }
        let (program, scratch) = (folder.path + "/venv/bin/python3", try ScratchFolder())
        var launcher = Launcher(environment: [:], shared: scratch.path, sandbox: try Sandbox())
        #expect(throws: TestError.self) { try launcher.checkFinds([program], as: ["python3"]) }

        launcher.sandbox = try Sandbox().allowing(programs: [program], folders: [])
        try launcher.checkFinds([program], as: ["python3"])
        let outcome = try launcher.run(
            "python3; ls \(folder.path)/links", in: scratch.path, seconds: 60)
        #expect(String(decoding: outcome.output, as: UTF8.self) == "own\ntool\n")
    }

    @Test(arguments: [false, true])
    func aRefusalNamesAppArmorWhereThatIsTheCause(isRestricted: Bool) {
        let message = Sandbox.refusal("Permission denied", isRestrictedByAppArmor: isRestricted)
            .description
        #expect(
            message.contains("Permission denied")
                && message.contains("sysctl kernel.apparmor") == isRestricted)
    }

    @Test(.enabled(if: RunRecipe.named("cpp").isInstalled))
    func theCompilerIsConfinedToo() throws {
        let outside = try ScratchFolder(["secret.h": "int secret;"])
        let markdown = fence("cpp compile", "#include \"\(outside.path)/secret.h\"")
        #expect(try tested(markdown).passed == 1)
        #expect(try tested(markdown, sandbox: Sandbox()).passed == 0)
    }

    @Test(
        arguments: LanguageTests.languages.map { ($0.language, $0.whole) } + [
            ("swift", "print(\"c\")")
        ])
    func everyToolchainWorksInside(language: String, code: String) throws {
        if !RunRecipe.named(language).isInstalled { try Test.cancel("its tools are not on PATH") }
        let report = try tested(
            fence(language + " run", code) + fence("output", "c"), sandbox: Sandbox())
        #expect(report == TestReport(passed: 1))
    }
}
