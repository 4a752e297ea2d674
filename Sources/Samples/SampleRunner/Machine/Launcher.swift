import BookModel
import Host

/// Runs a recipe's lines under the limits for a book's code, and in the sandbox if there is one.
struct Launcher: Sendable {
    static let outputLimit = 1 << 20

    var environment: [String: String]
    /// The folder that one language's samples share. In the sandbox, only a script whose `folder`
    /// it is may write there.
    var shared: String
    var sandbox: Sandbox?

    /// The script may write to `folder`, which also holds its temporary files. Text from a book
    /// must reach it in `arguments` or `variables`, never as part of `script`.
    func run(
        _ script: String, arguments: [String] = [], in folder: String,
        startingIn start: String? = nil,
        variables: [String: String] = [:],
        seconds: Int, onTerminal: Bool = false
    ) throws -> Subprocess.Outcome {
        var process = Subprocess("/bin/sh", arguments: ["-ec", script, "sh"] + arguments)
        process.folder = start ?? folder
        process.environment = environment.merging(variables) { $1 }
            .merging(["SAMPLE": folder, "SHARED": shared, "TMPDIR": folder]) { $1 }
        if let sandbox { process = try sandbox.confining(process, to: folder, sharing: shared) }
        process.timeLimit = .seconds(seconds)
        process.outputLimit = Self.outputLimit
        process.outputIsTerminal = onTerminal
        process.endsAllDescendants = true
        var outcome = try process.run()
        // Like a shell, bubblewrap reports a signal as the status 128 plus its number.
        if sandbox != nil, case .exited(let status) = outcome.ending, (129...159).contains(status) {
            outcome.ending = .signalled(status - 128)
        }
        return outcome
    }

    /// Throws unless each of `programs` is what its name finds, since a sandbox's search path may
    /// lead to another.
    func checkFinds(_ programs: [String], as tools: [String]) throws {
        for program in programs {
            let name = tools.contains(Path.name(of: program)) ? Path.name(of: program) : tools[0]
            let variables = ["NAME": name, "PROGRAM": Disk.realPath(program) ?? program]
            let script = #"[ "$(command -v "$NAME")" -ef "$PROGRAM" ]"#
            guard
                try run(script, in: shared, variables: variables, seconds: 60).ending == .exited(0)
            else {
                throw TestError(
                    "in the sandbox, '\(name)' would not be \(program), so nothing was run; "
                        + "put a folder in which it has that name first on PATH")
            }
        }
    }
}
