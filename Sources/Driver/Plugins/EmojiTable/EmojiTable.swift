import Foundation
import PackagePlugin

/// Compiles the codes of Python's `emoji` package into a target, as `EmojiTable.lines`. The binary
/// then needs no Python.
@main
struct EmojiTable: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let script = context.package.directoryURL.appending(
            path: "Sources/Driver/Plugins/EmojiTable/emoji_table.py")
        let output = context.pluginWorkDirectoryURL.appending(path: "EmojiTable.swift")
        return [
            .buildCommand(
                displayName: "Listing the emoji codes", executable: try python(),
                arguments: [script.path, output.path],
                inputFiles: [script], outputFiles: [output])
        ]
    }

    /// The first `python3` on the PATH may be a virtual environment's, which lacks the system's
    /// packages.
    private func python() throws -> URL {
        let folders =
            (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":") + ["/usr/bin"]
        for python in folders.map({ URL(fileURLWithPath: "\($0)/python3") }) {
            let probe = Process()
            (probe.executableURL, probe.arguments) = (
                python, ["-c", "from emoji import EMOJI_DATA"]
            )
            probe.standardError = FileHandle.nullDevice
            guard (try? probe.run()) != nil else { continue }
            probe.waitUntilExit()
            if probe.terminationStatus == 0 { return python }
        }
        throw MissingPackage()
    }
}

private struct MissingPackage: Error, CustomStringConvertible {
    let description =
        """
        no python3 has the 'emoji' package: run 'apt install python3-emoji' or 'pip3 install \
        emoji'
        """
}
