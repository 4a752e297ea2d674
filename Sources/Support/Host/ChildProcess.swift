import Foundation
import Synchronization

/// A started program, and our ends of its three pipes.
struct ChildProcess: Sendable {
    let id: pid_t
    let input: Int32
    let output: Int32
    let errors: Int32
    private let descendants: Descendants?

    /// `POSIX_SPAWN_SETSID`, which glibc's headers hide from Swift.
    #if canImport(Darwin)
        private static let newSession: Int32 = 0x400
    #else
        private static let newSession: Int32 = 0x80
    #endif
    /// Many programs colour what they write to a terminal, unless they are told not to.
    private static let plainTerminal = ["TERM": "dumb", "NO_COLOR": "1"]

    /// Held from making pipes until they are marked, or another thread's child could inherit them
    /// and keep them open.
    private static let spawning = Mutex(())

    init(_ program: Subprocess) throws(FileError) {
        self = try Self.spawning.withLock { _ throws(FileError) in try Self(spawning: program) }
    }

    private init(spawning program: Subprocess) throws(FileError) {
        guard access(program.executable, X_OK) == 0 else { throw FileError(program.executable) }
        signal(SIGPIPE, SIG_IGN)  // a child may leave without reading its input
        var program = program
        descendants = program.endsAllDescendants ? Descendants() : nil
        if let descendants { program.environment[descendants.variable] = "1" }
        let terminal = program.outputIsTerminal ? Self.makeTerminal() : nil
        if terminal != nil { program.environment.merge(Self.plainTerminal) { chosen, _ in chosen } }
        let (stdin, stderr) = (try Self.makePipe(), try Self.makePipe())
        let stdout = if let terminal { terminal } else { try Self.makePipe() }
        let (theirs, ours) = (
            [stdin.read, stdout.write, stderr.write], [stdin.write, stdout.read, stderr.read]
        )
        defer { for descriptor in theirs { close(descriptor) } }
        for descriptor in ours { _ = fcntl(descriptor, F_SETFL, O_NONBLOCK) }
        (input, output, errors) = (stdin.write, stdout.read, stderr.read)
        do {
            id = try Self.spawn(program, streams: theirs)
        } catch {
            for descriptor in ours { close(descriptor) }
            throw error
        }
    }

    func ending(waiting: Bool) -> Subprocess.Ending? {
        var status: Int32 = 0
        guard waitpid(id, &status, waiting ? 0 : WNOHANG) == id else { return nil }
        let signalNumber = status & 0x7F
        return signalNumber == 0 ? .exited((status >> 8) & 0xFF) : .signalled(signalNumber)
    }

    /// Kills it, if it still runs, and what it started.
    func end() {
        kill(-id, SIGKILL)
        descendants?.end(ofSession: id)
    }

    /// Nil on a system without pseudo-terminals, as some containers are.
    private static func makeTerminal() -> (read: Int32, write: Int32)? {
        var (ours, theirs): (Int32, Int32) = (0, 0)
        guard openpty(&ours, &theirs, nil, nil, nil) == 0 else { return nil }
        for descriptor in [ours, theirs] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        var modes = termios()
        tcgetattr(theirs, &modes)
        cfmakeraw(&modes)
        tcsetattr(theirs, TCSANOW, &modes)
        return (ours, theirs)
    }

    private static func makePipe() throws(FileError) -> (read: Int32, write: Int32) {
        var ends: [Int32] = [0, 0]
        guard pipe(&ends) == 0 else { throw FileError("pipe") }
        for descriptor in ends { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
        return (ends[0], ends[1])
    }

    private static func spawn(_ program: Subprocess, streams: [Int32]) throws(FileError) -> pid_t {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t?
            var attributes: posix_spawnattr_t?
        #else
            var actions = posix_spawn_file_actions_t()
            var attributes = posix_spawnattr_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, descriptor) in streams.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, descriptor, Int32(number))
        }

        // The signals that we ignore or block would otherwise stay so in the child.
        var (all, none) = (sigset_t(), sigset_t())
        sigfillset(&all)
        sigemptyset(&none)
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setsigdefault(&attributes, &all)
        posix_spawnattr_setsigmask(&attributes, &none)
        // The leader of a session leads a process group too.
        let grouping = program.endsAllDescendants ? newSession : POSIX_SPAWN_SETPGROUP
        posix_spawnattr_setflags(
            &attributes, Int16(grouping | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK))

        let environment = ProcessInfo.processInfo.environment.filter {
            !program.withheldVariables.contains($0.key)
        }
        .merging(program.environment) { $1 }
        // posix_spawn has no portable way to change folder. The shell gets every word as an
        // argument, none as code.
        let launcher =
            program.folder.map { ["/bin/sh", "-c", #"cd -- "$0" && exec "$@""#, $0] } ?? []
        let command = launcher + [program.executable] + program.arguments
        let words = command.map { strdup($0) }
        let variables = environment.map { strdup("\($0.key)=\($0.value)") }
        defer { for copy in words + variables { free(copy) } }
        var id: pid_t = 0
        let code = posix_spawn(
            &id, command[0], &actions, &attributes, words + [nil], variables + [nil])
        guard code == 0 else { throw FileError(program.executable, code: code) }
        return id
    }
}
