import BookModel
import Foundation
import Host

/// The commands that `swiftc` would run to build `main.swift` in the current folder.
///
/// Starting the driver takes a quarter of the CPU time of building a small sample. So it is asked
/// once, with `-###`, and its answer is replayed for each sample: the same tools get the same
/// arguments as under plain `swiftc`.
struct DriverPlan: Sendable {
    /// What the compiler has to be told about a program.
    struct Mode: Hashable, Sendable {
        var swiftVersion: String?
        var hasMainType: Bool

        init(of testCase: TestCase) {
            (swiftVersion, hasMainType) = (testCase.edition, testCase.layout.hasOwnEntry)
        }
    }

    /// Lines for the shell.
    private let commands: [String]
    /// Calls the driver itself on the script's arguments. It serves a program of several files.
    let scriptForAllFiles: String

    init(for mode: Mode, options: [String], launcher: Launcher) throws {
        let folder = launcher.shared
        try Disk.write([], to: folder + "/main.swift")
        let arguments =
            ["-module-name", "main", "-o", "main"] + options
            + (mode.swiftVersion.map { ["-swift-version", $0] } ?? [])
            + (mode.hasMainType ? ["-parse-as-library"] : [])
        let answer = try launcher.run(
            (["swiftc", "-###", "main.swift"] + arguments).shellLine, in: folder,
            seconds: CheckSettings().compileTime)
        let plan = answer.ending == .exited(0) ? String(decoding: answer.output, as: UTF8.self) : ""
        self.init(plan: plan, madeIn: folder, otherwise: ["swiftc"] + arguments)
    }

    /// If the driver printed no commands, it is called for each sample, and so reports the error
    /// itself.
    init(plan: String, madeIn folder: String, otherwise driverCall: [String]) {
        scriptForAllFiles = driverCall.shellLine + #" "$@""#
        // The files between the steps move from the driver's temporary folder to each sample's own.
        let pieces = plan.components(separatedBy: folder.inSingleQuotes + "/TemporaryDirectory.")
        let local =
            pieces.prefix(1).joined()
            + pieces.dropFirst().map { "." + $0.drop { $0 != "/" } }.joined()
        commands =
            pieces.count > 1
            ? local.split(separator: "\n").map(String.init)
            : [scriptForAllFiles]
    }

    /// Compiling goes further than `-typecheck`, which misses a missing `return` or a variable used
    /// too early.
    func script(linking: Bool) -> String {
        let compiling =
            commands.prefix(1) + commands.dropFirst().prefix { $0.contains(" -frontend ") }
        return (linking ? commands[...] : compiling).joined(separator: "\n")
    }
}
