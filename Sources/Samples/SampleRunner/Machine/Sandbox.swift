import BookModel
import Foundation
import Host

/// Confines a program with bubblewrap: no network, no environment, no file but the system's
/// programs and the toolchain, nothing to write to but one folder, and no process left behind.
package struct Sandbox: Sendable {
    private static let system = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"]
    /// The rest of /etc may hold secrets.
    private static let systemSettings = ["alternatives", "ld.so.", "localtime", "java", "python"]
    /// The same for every sample, because compilers write their cache's path into it.
    private static let home = "/home/sample"
    /// How many symbolic links are followed in one path. It is Linux's own limit.
    private static let linkLimit = 40

    private let bubblewrap: String
    private var readable: [String]
    /// The symbolic links on the way to a tool, each with its target.
    private var links: [String: String] = [:]
    private var searchPath = ["/usr/local/bin", "/usr/bin", "/bin"]

    /// Throws unless a program can really be confined here.
    package init() throws {
        guard let bubblewrap = Subprocess.find("bwrap").first else {
            throw TestError(
                "'--sandbox' needs bubblewrap, which only Linux has; "
                    + "install it: 'apt install bubblewrap'"
            )
        }
        self.bubblewrap = bubblewrap
        let settings = Disk.names(in: "/etc").filter { name in
            Self.systemSettings.contains(where: name.hasPrefix)
        }
        readable = Self.system + settings.map { "/etc/" + $0 }
        let probe = try Disk.withTemporaryFolder { folder in
            try Launcher(environment: [:], shared: folder, sandbox: self).run(
                ":", in: folder, seconds: 60)
        }
        guard probe.ending == .exited(0) else {
            let restriction = try? Disk.read(
                "/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
            throw Self.refusal(
                probe.reasonForFailure,
                isRestrictedByAppArmor: restriction?.first == UInt8(ascii: "1"))
        }
    }

    static func refusal(_ reason: String, isRestrictedByAppArmor: Bool) -> TestError {
        let remedy = """
            . AppArmor restricts user namespaces on this machine, as it does by default from \
            Ubuntu 24.04 on. Give bwrap an AppArmor profile that allows 'userns', or lift the \
            restriction until the next restart: \
            'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'
            """
        return TestError(
            "bubblewrap cannot make a sandbox here, so nothing was run: " + reason
                + (isRestrictedByAppArmor ? remedy : ""))
    }

    /// With these programs on its search path, and their installations and `folders` to read.
    func allowing(programs: [String], folders: [String]) -> Sandbox {
        var sandbox = self
        // In the order of our own PATH, since one tool's folder may hold another version of a
        // second tool.
        let order = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":").map(
            String.init)
        func rank(_ folder: String) -> Int { order.firstIndex(of: folder) ?? -1 }
        sandbox.searchPath = programs.map(Path.folder).sorted { rank($0) < rank($1) } + searchPath
        for program in programs {
            // A virtual environment is known by the folder of its link to Python.
            let start = Disk.realPath(Path.folder(of: program)).map {
                Path.join($0, Path.name(of: program))
            }
            sandbox.readable += [start, Disk.realPath(program)].compactMap(\.self).flatMap(
                Self.installation)
            sandbox.links.merge(Self.links(onTheWayTo: program)) { first, _ in first }
        }
        sandbox.readable += folders
        return sandbox
    }

    /// A sample's home starts as a copy of the shared one, which has the compiler's warm cache.
    func confining(_ process: Subprocess, to folder: String, sharing shared: String) throws
        -> Subprocess
    {
        let home = folder + "/home"
        if Disk.kind(of: home, followingLinks: false) == nil,
            Disk.kind(of: shared + "/home") == .folder
        {
            _ = try Subprocess("/bin/cp", arguments: ["-Rp", shared + "/home", home]).run()
        }
        try Disk.makeFolder(home)
        // A compiler's plug-in may have left a link there, which bubblewrap would follow out of the
        // sandbox.
        guard Disk.realPath(home) == home else {
            throw TestError("a sample replaced its home folder with a link")
        }
        let environment = process.environment.merging([
            "PATH": searchPath.joined(separator: ":"), "HOME": Self.home, "LANG": "C.UTF-8",
            "TERM": "dumb",
            "NO_COLOR": "1",
        ]) { own, _ in own }
        let isolation = [
            "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL",
            "--clearenv",
        ]
        var arguments = isolation + environment.flatMap { ["--setenv", $0.key, $0.value] }
        for path in mounts + [shared] { arguments += ["--ro-bind-try", path, path] }
        for (link, target) in links where !readable.contains(where: { Path.isInside(link, $0) }) {
            arguments += ["--symlink", target, link]
        }
        arguments += [
            "--bind", folder, folder, "--bind", home, Self.home, "--proc", "/proc", "--dev", "/dev",
        ]
        arguments += [
            "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", process.folder ?? folder,
        ]
        var confined = Subprocess(
            bubblewrap, arguments: arguments + ["--", process.executable] + process.arguments)
        // Bubblewrap itself is the first process inside, where its environment can be read.
        confined.withheldVariables = Set(ProcessInfo.processInfo.environment.keys)
        return confined
    }

    /// The readable paths, without those inside another one. Such a path needs no mount, and
    /// mounting it would fail if it is a link.
    private var mounts: [String] {
        Set(readable).filter { path in !readable.contains { $0 != path && Path.isInside(path, $0) }
        }.sorted()
    }

    /// Each link that the system follows to reach `path`, by its real place. They are made again in
    /// the sandbox, which shows nothing else of the folders that they are in.
    private static func links(onTheWayTo path: String) -> [String: String] {
        var (links, reached, followed) = ([String: String](), "/", 0)
        var rest = path.split(separator: "/")[...]
        while let name = rest.popFirst(), followed < linkLimit {
            let next = Path.join(reached, String(name))
            guard let target = try? FileManager.default.destinationOfSymbolicLink(atPath: next)
            else {
                reached = next
                continue
            }
            links[next] = target
            followed += 1
            if target.hasPrefix("/") { reached = "/" }
            rest = (target.split(separator: "/") + rest)[...]
        }
        return links
    }

    /// The folder in which a program is installed. If that folder holds other things too, as
    /// `~/.local` does, only its `bin` and `lib`.
    private static func installation(of program: String) -> [String] {
        let folder = Path.folder(of: program)
        let root = Path.name(of: folder) == "bin" ? Path.folder(of: folder) : folder
        let home = ProcessInfo.processInfo.environment["HOME"] ?? NSHomeDirectory()
        guard root == "/" || Path.isInside(home + "/.local", root) else { return [root] }
        return root == folder ? [program] : [folder, Path.join(root, "lib")]
    }
}
