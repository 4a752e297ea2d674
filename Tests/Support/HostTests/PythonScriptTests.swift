import Foundation
import TestSupport
import Testing

@testable import Host

@Suite(.enabled(if: !Subprocess.find("python3").isEmpty))
struct PythonScriptTests {
    @Test func aRequestThatKillsOrHangsTheProcessFailsAlone() throws {
        var script = PythonScript(
            "import os, time\ndef answer(code): return eval(code)", needing: "json")
        script.secondsForRequest = 2
        let answers = try script.answers(to: [
            ["1"], ["os.kill(os.getpid(), 9)"], ["time.sleep(99)"], ["2"],
        ])
        #expect(
            answers == [
                .success(ArraySlice("1".utf8)), .failure(.failed("it was stopped by signal 9")),
                .failure(.failed("it took more than 2 s")), .success(ArraySlice("2".utf8)),
            ])
    }

    @Test func onlyAnAbsentPackageIsCalledNotInstalled() {
        #expect(throws: ToolFailure.notInstalled) {
            try PythonScript("", needing: "no_such_one").answers(to: [[]])
        }
        let failure = #expect(throws: ToolFailure.self) {
            try PythonScript("raise OSError('too many open files')", needing: "json").answers(to: [
                []
            ])
        }
        #expect(failure.map { "\($0)" }?.contains("OSError: too many open files") == true)
    }

    @Test func aPythonThatIsTooOldIsNamedAsTheCause() throws {
        let metadata = "Name: future_one\nVersion: 1\nRequires-Python: >=3.99\n"
        let folder = try ScratchFolder([
            "future_one.py": "", "future_one-1.dist-info/METADATA": metadata,
        ])
        var script = PythonScript("", needing: "future_one", version: "1")
        script.folders = [folder.path]
        let failure = #expect(throws: ToolFailure.self) { try script.answers(to: [[]]) }
        #expect(failure.map { "\($0)" }?.contains("it needs Python 3.99 or later") == true)
    }

    @Test func nothingIsStartedForNoRequests() throws {
        #expect(try PythonScript("", needing: "no_such_one").answers(to: []).isEmpty)
    }

    @Test(arguments: ["prefix/bin/patternbook", "prefix/triple/release/patternbook"])
    func packagesAreFoundBesideTheProgramAndInTheHomeFolder(program: String) throws {
        let places = [
            "chosen/python", "prefix/lib/patternbook/python", "home/.local/lib/patternbook/python",
        ]
        let folder = try ScratchFolder(
            Dictionary(uniqueKeysWithValues: places.map { ($0 + "/a.py", "") }))
        let environment = [
            "HOME": folder.path + "/home", "PATTERNBOOK_LIBRARIES": folder.path + "/chosen",
        ]
        let found = Installation.folders(
            named: "python", program: folder.path + "/" + program, environment: environment)
        #expect(found == places.map { folder.path + "/" + $0 })
    }
}
