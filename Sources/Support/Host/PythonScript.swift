import Foundation

/// A script of ours around a Python package. It defines `answer`, which takes strings and returns
/// one line.
///
/// Starting Python costs more than any answer, so one process serves all requests.
package struct PythonScript: Sendable {
    package typealias Answer = Result<ArraySlice<UInt8>, ToolFailure>

    private static let statusWithoutPackage: Int32 = 86
    /// The alarm ends the process, since nothing else interrupts a native library.
    private static let launcher = """
        import importlib.util, json, re, signal, sys, types
        job = json.load(sys.stdin.buffer)
        sys.path[:0] = job["folders"]
        if importlib.util.find_spec(job["package"]) is None:
            sys.exit(\(statusWithoutPackage))
        if "version" in job:
            import importlib.metadata
            if importlib.metadata.version(job["package"]) != job["version"]:
                sys.exit(\(statusWithoutPackage))
            needed = importlib.metadata.metadata(job["package"]).get("Requires-Python", "")
            oldest = re.fullmatch(r">=\\s*(\\d+)\\.(\\d+)", needed)
            if oldest and sys.version_info < tuple(map(int, oldest.groups())):
                versions = oldest.groups() + sys.version_info[:2]
                sys.exit("it needs Python %s.%s or later, and this is %d.%d" % versions)
        for name, source in job["modules"]:
            sys.modules[name] = types.ModuleType(name)
            exec(source, vars(sys.modules[name]))
        script = {"__name__": "script"}
        exec(job["source"], script)
        print("ready", flush=True)
        for request in job["requests"]:
            signal.alarm(job["seconds"])
            print(script["answer"](*request), flush=True)
        """

    private struct Job: Encodable {
        var source: String
        var modules: [[String]]
        var package: String
        var version: String?
        var folders: [String]
        var seconds: Int
        var requests: [[String]]
    }

    private let source: String
    private let packageName: String
    private let version: String?
    /// Tried in order, since the first on PATH may not be the one that has the package.
    package var interpreters = Subprocess.find("python3")
    /// Searched for the package before the interpreter's own folders.
    var folders = Installation.folders(named: "python")
    package var secondsForRequest = 60
    /// Our own modules, which the script imports. Each comes after those that it needs.
    package var modules: [(name: String, source: String)] = []

    /// Where a `version` is given, any other counts as not installed.
    package init(_ source: String, needing packageName: String, version: String? = nil) {
        self.source = source
        self.packageName = packageName
        self.version = version
    }

    /// It installs into a folder of ours, which pip allows even where the system manages Python's
    /// own.
    package static func installCommand(for packageName: String, version: String) -> String {
        "python3 -m pip install --upgrade --target ~/.local/lib/patternbook/python "
            + "\(packageName)==\(version)"
    }

    /// One answer for each request. A request that ends the process fails alone: a new process
    /// takes the rest.
    package func answers(to requests: [[String]]) throws(ToolFailure) -> [Answer] {
        var answers: [Answer] = []
        while answers.count < requests.count {
            let outcome = try run(Array(requests[answers.count...]))
            // Only whole lines count, and the first says that the script has loaded.
            let lines = outcome.output.split(
                separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            answers += lines.dropFirst().dropLast().prefix(requests.count - answers.count).map(
                Answer.success)
            guard answers.count < requests.count else { break }
            let reason =
                outcome.ending == .signalled(SIGALRM)
                ? "it took more than \(secondsForRequest) s" : nil
            answers.append(.failure(.failed(reason ?? outcome.reasonForFailure)))
        }
        return answers
    }

    /// The outcome from the first interpreter that loads the script.
    private func run(_ requests: [[String]]) throws(ToolFailure) -> Subprocess.Outcome {
        let job = Job(
            source: source, modules: modules.map { [$0.name, $0.source] }, package: packageName,
            version: version,
            folders: folders,
            seconds: secondsForRequest, requests: requests)
        var firstReason: String?
        for interpreter in interpreters {
            // Python imports from its working folder and from PYTHONPATH. Neither may be the
            // book's, whose code is not to be run: the working folder is `/`, and -E ignores
            // PYTHONPATH.
            var python = Subprocess(interpreter, arguments: ["-E", "-B", "-c", Self.launcher])
            python.folder = "/"
            python.timeLimit = .seconds(60 + secondsForRequest * requests.count)
            do {
                python.input = Array(try JSONEncoder().encode(job))
                let outcome = try python.run()
                if outcome.output.starts(with: "ready\n".utf8) { return outcome }
                if outcome.ending == .exited(Self.statusWithoutPackage) { continue }
                firstReason = firstReason ?? "\(interpreter): \(outcome.reasonForFailure)"
            } catch {
                firstReason = firstReason ?? "\(error)"
            }
        }
        throw firstReason.map(ToolFailure.failed) ?? .notInstalled
    }
}
