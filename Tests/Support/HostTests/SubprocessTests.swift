import Foundation
import Host
import TestSupport
import Testing

struct SubprocessTests {
    func shell(_ script: String) -> Subprocess { Subprocess("/bin/sh", arguments: ["-c", script]) }

    @Test func keepsTheStreamsApartAndReportsTheStatus() throws {
        let outcome = try shell("printf out; printf err >&2; exit 3").run()
        #expect(outcome.ending == .exited(3))
        #expect(outcome.output == Array("out".utf8))
        #expect(outcome.errors == Array("err".utf8))
    }

    @Test func passesMoreInputThanAPipeHolds() throws {
        var cat = shell("cat")
        cat.input = Array(repeating: 65, count: 1 << 20)
        #expect(try cat.run().output.count == 1 << 20)
    }

    @Test func runsInAFolderWithAddedVariables() throws {
        let folder = try ScratchFolder(["a.txt": "A"])
        var program = shell("cat a.txt; printf $GREETING")
        program.folder = folder.path
        program.environment = ["GREETING": "hi"]
        #expect(try program.run().output == Array("Ahi".utf8))
    }

    @Test func endsAProgramAtItsLimits() throws {
        var sleeper = shell("sleep 100 & sleep 100")
        sleeper.timeLimit = .milliseconds(50)
        #expect(try sleeper.run().ending == .timedOut)

        var talker = shell("yes")
        talker.outputLimit = 1000
        let outcome = try talker.run()
        #expect(outcome.ending == .tooMuchOutput)
        #expect(outcome.output.count == 1000)
    }

    @Test func doesNotWaitForWhatAProgramLeftRunning() throws {
        #expect(try shell("sleep 1000 & kill -9 $$").run().ending == .signalled(SIGKILL))
    }

    @Test func withholdsAVariable() throws {
        var program = shell(#"printf "${HOME-none}""#)
        program.withheldVariables = ["HOME"]
        #expect(try program.run().output == Array("none".utf8))
    }

    @Test func aTerminalPassesEveryByteUnchanged() throws {
        var program = shell(#"test -t 1 && test ! -t 2 && test "$TERM" = dumb && cat"#)
        program.outputIsTerminal = true
        program.input = (0..<300_000).map { UInt8(truncatingIfNeeded: $0) }
        let outcome = try program.run()
        #expect(outcome.ending == .exited(0))
        #expect(outcome.output.elementsEqual(program.input ?? []))
    }

    /// The child holds a lock for as long as it lives. With `set -m` it has its own group, with
    /// `setsid` its own session.
    @Test(.enabled(if: !Subprocess.find("flock").isEmpty), arguments: ["set -m; env -i", "setsid"])
    func endsAChildThatLeftTheGroup(launcher: String) throws {
        let folder = try ScratchFolder()
        let child = "flock lock sh -c ': >started; exec sleep 30'"
        var program = Subprocess(
            "/bin/bash",
            arguments: ["-c", "\(launcher) \(child) & until [ -e started ]; do sleep 0.01; done"])
        program.folder = folder.path
        program.endsAllDescendants = true
        #expect(try program.run().ending == .exited(0))
        #expect(try shell("flock --wait 15 '\(folder.path)/lock' true").run().ending == .exited(0))
    }

    @Test func namesAProgramThatIsNotThere() {
        #expect(throws: FileError("/nowhere/tool", code: ENOENT)) {
            try Subprocess("/nowhere/tool").run()
        }
    }
}
