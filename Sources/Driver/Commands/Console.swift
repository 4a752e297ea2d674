import BookBuilder
import BookModel
import Foundation
import Host
import Synchronization

/// The process's working folder and output streams. Tests supply their own.
package struct Console: Sendable {
    package var workingFolder: String
    package var write: @Sendable (String) -> Void
    package var writeError: @Sendable (String) -> Void
    /// Waits for bytes on standard input. There are none at its end.
    var read: @Sendable () -> [UInt8] = { [] }
    /// Whether standard error is a terminal that can redraw a line.
    package var isTerminal = false
    package var usesColour = false
    /// Takes the status to leave with on Ctrl-C, where that is the normal way to stop.
    var prepareForInterruption: @Sendable (Int32?) -> Void = { _ in }
    /// Throws if anything that was written did not arrive.
    var checkWritten: @Sendable () throws -> Void = {}

    package init(
        workingFolder: String, write: @escaping @Sendable (String) -> Void,
        writeError: @escaping @Sendable (String) -> Void
    ) {
        self.workingFolder = workingFolder
        self.write = write
        self.writeError = writeError
    }

    package static var standard: Console {
        let environment = ProcessInfo.processInfo.environment
        let failure = Mutex<FileError?>(nil)
        let send: @Sendable (String, Int32, String) -> Void = { text, descriptor, name in
            guard !Disk.write(Array(text.utf8), toDescriptor: descriptor) else { return }
            let error = FileError(name)
            failure.withLock { $0 = $0 ?? error }
        }
        var console = Console(
            workingFolder: Disk.realPath(".") ?? "/",
            write: { send($0, STDOUT_FILENO, "standard output") },
            writeError: { send($0, STDERR_FILENO, "standard error") })
        console.read = { Array(FileHandle.standardInput.availableData) }
        console.checkWritten = {
            guard let error = failure.withLock({ $0 }) else { return }
            throw BookError("\(error.path) cannot be written: \(error.reason)")
        }
        console.isTerminal = isatty(STDERR_FILENO) == 1 && environment["TERM"] != "dumb"
        console.usesColour = console.isTerminal && environment["NO_COLOR", default: ""].isEmpty
        console.prepareForInterruption = { Interruption.listen(exitStatus: $0) }
        return console
    }

    func absolute(_ path: String) -> String {
        Path.join(workingFolder, path)
    }

    /// An absolute path as reached from the working folder, unless the two have only the root in
    /// common.
    func display(_ path: String) -> String {
        guard
            workingFolder == "/"
                || Path.names(in: path).first == Path.names(in: workingFolder).first
        else {
            return path
        }
        let relative = Path.relative(path, from: workingFolder)
        return relative.isEmpty ? "." : relative
    }

    func report(failure: any Error) {
        let label = TerminalStyle.error.applied(to: "error:", if: usesColour)
        writeError("patternbook: \(label) \(describe(failure).printable)\n")
        if let usage = failure as? UsageError {
            writeError(
                "See 'patternbook \(usage.command.map { $0.rawValue + " " } ?? "")--help'.\n")
        }
    }

    func describe(_ failure: any Error) -> String {
        switch failure {
        case let failure as BookError: failure.message
        case let failure as UsageError: failure.message
        case let failure as Diagnostic:
            "\(failure.span.file):\(failure.span.start.line): \(failure.message)"
        case let failure as FileError:
            "'\(display(failure.path))' cannot be used: \(failure.reason)"
        default: "\(failure)"
        }
    }
}
