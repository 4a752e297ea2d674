import Commands
import Foundation
import Synchronization
import TestSupport

struct CommandResult {
    var status: ExitStatus
    var output: String
    var errors: String

    func json() throws -> [String: Any] {
        try JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any] ?? [:]
    }
}

extension ScratchFolder {
    /// Runs a command line, split at spaces, in this folder or one below it.
    @discardableResult
    func run(_ line: String, in folder: String = "") -> CommandResult {
        let streams = Mutex((output: "", errors: ""))
        let console = Console(
            workingFolder: url.appending(path: folder).path,
            write: { text in streams.withLock { $0.output += text } },
            writeError: { text in streams.withLock { $0.errors += text } })
        let status = CommandLineTool(console: console).run(
            line.split(separator: " ").map(String.init))
        return streams.withLock {
            CommandResult(status: status, output: $0.output, errors: $0.errors)
        }
    }
}
