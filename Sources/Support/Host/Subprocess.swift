import Foundation

/// Another program, run in a process group of its own so that whatever it starts ends with it.
package struct Subprocess: Sendable {
    package enum Ending: Equatable, Sendable {
        case exited(Int32)
        case signalled(Int32)
        case timedOut
        case tooMuchOutput
    }

    package struct Outcome: Sendable {
        package var ending: Ending
        package var output: [UInt8]
        package var errors: [UInt8]
    }

    package var executable: String
    package var arguments: [String]
    package var folder: String?
    /// Added to our own environment.
    package var environment: [String: String] = [:]
    /// The variables of our own environment that the program does not get.
    package var withheldVariables: Set<String> = []
    /// Without it, the program reads an empty input.
    package var input: [UInt8]?
    package var timeLimit: Duration?
    /// For both streams together, in bytes.
    package var outputLimit = Int.max
    /// Standard output is a terminal that changes no byte. A program then writes each line as it is
    /// printed, and not after whatever a child or an unbuffered handle wrote later.
    package var outputIsTerminal = false
    /// Also ends what the program started outside its process group. This has to scan all
    /// processes.
    package var endsAllDescendants = false

    package init(_ executable: String, arguments: [String] = []) {
        self.executable = executable
        self.arguments = arguments
    }

    /// Every program of that name on PATH, in order. Relative folders are skipped: one could be the
    /// book's.
    package static func find(_ name: String) -> [String] {
        (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
            .filter { $0.hasPrefix("/") }
            .map { $0 + "/" + name }
            .filter { Disk.kind(of: $0) == .file && access($0, X_OK) == 0 }
    }

    package func run() throws(FileError) -> Outcome {
        let child = try ChildProcess(self)
        let registration = Interruption.register { child.end() }
        defer { registration.cancel() }
        let deadline = timeLimit.map { ContinuousClock.now + $0 }
        var streams = ChildStreams(child, input: input ?? [])
        defer { streams.close() }
        var ending: Ending?
        while ending == nil {
            streams.exchange(waiting: true)
            if streams.byteCount > outputLimit {
                ending = .tooMuchOutput
            } else if let deadline, ContinuousClock.now > deadline {
                ending = .timedOut
            } else {
                ending = child.ending(waiting: false)
            }
        }
        child.end()
        if ending == .timedOut || ending == .tooMuchOutput { _ = child.ending(waiting: true) }
        while streams.byteCount <= outputLimit, streams.exchange(waiting: false) {}
        return Outcome(
            ending: streams.byteCount > outputLimit ? .tooMuchOutput : ending ?? .timedOut,
            output: Array(streams.output.prefix(outputLimit)),
            errors: Array(streams.errors.prefix(outputLimit)))
    }
}
