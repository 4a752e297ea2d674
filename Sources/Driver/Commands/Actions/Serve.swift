import BookBuilder
import BookModel
import Host
import PreviewServer

extension BookSession {
    static let defaultPort = 4040

    /// The preview is built in a folder of its own, so that its drafts and its local URL never
    /// reach `site`. Only an interruption ends it.
    func serve() throws -> ExitStatus {
        try Disk.withTemporaryFolder { folder in
            let server = try PreviewServer(
                folder: folder, port: invocation.number(.port) ?? Self.defaultPort)
            let stopping = Interruption.register { server.stop() }
            defer { stopping.cancel() }
            let url = "http://127.0.0.1:\(server.port)/"
            var preview = self
            preview.options.baseURL = url
            preview.options.memory = BuildMemory()

            // Watching starts first, or a save during the first build would be missed.
            let watcher = FolderWatcher()
            watcher.watch(folders: [location.root], ignoring: [location.defaultOutput, folder])
            try preview.rebuild(into: folder, for: server, watcher: watcher)
            console.writeError("Serving at \(url) (Ctrl-C stops it)\n")
            if invocation.has(.open) { openBrowser(at: url) }
            while true {
                try console.checkWritten()
                watcher.waitForChange()
                try preview.rebuild(into: folder, for: server, watcher: watcher)
            }
        }
    }

    /// When the book cannot be built, the pages stay as they were and the cause is shown over them.
    private func rebuild(into folder: String, for server: PreviewServer, watcher: FolderWatcher)
        throws
    {
        do {
            let book = try checkedBook()
            defer {
                watcher.watch(
                    folders: [location.root] + book.outsideFolders,
                    ignoring: [location.defaultOutput, folder],
                    hiddenPaths: book.book.location.hiddenPathsInUse)
            }
            _ = try SiteBuild(of: book).write(to: folder) { report in
                try show(
                    applyingBaseline(
                        to: Reporter.Outcome(report: report, headline: "Built \(report.extent)")),
                    on: server)
            }
        } catch {
            try show(outcome(of: error), on: server)
        }
    }

    private func show(_ outcome: Reporter.Outcome, on server: PreviewServer) throws {
        let findings = reporter.shown(outcome.report.findings).map { finding in
            PreviewFinding(
                severity: finding.severity.rawValue, place: finding.place.description,
                message: "\(finding.message) [\(finding.rule.rawValue)]",
                detail: TextReport().detail(of: finding))
        }
        let failure = outcome.failure.map {
            PreviewFinding(severity: "error", place: "", message: console.describe($0), detail: "")
        }
        server.publish(
            findings: findings + (failure.map { [$0] } ?? []), reload: outcome.failure == nil)
        try reporter.print(outcome)
    }

    private func openBrowser(at url: String) {
        guard let opener = (Subprocess.find("xdg-open") + Subprocess.find("open")).first else {
            return reporter.say(
                "No program to open a browser was found; open the address yourself.")
        }
        // `set -m` gives the browser a process group of its own, so that it outlives this call and
        // the preview.
        _ = try? Subprocess(
            "/bin/bash", arguments: ["-c", #"set -m; "$0" "$1" >/dev/null 2>&1 &"#, opener, url]
        )
        .run()
    }
}
