import BookBuilder
import BookModel
import Host
import PreviewServer
import Synchronization

extension BookSession {
    static let defaultPort = 4040

    /// The preview is built in a folder of its own, so that its drafts and its local URL never
    /// reach `site`. Only an interruption ends it.
    func serve() throws -> ExitStatus {
        try Disk.withTemporaryFolder { folder in
            // The search index and the full text cost time in step with the whole book, so they are
            // written only when a browser asks for them.
            let site = Mutex(PreviewSite(in: folder))
            let server = try PreviewServer(
                folder: folder, port: invocation.number(.port) ?? Self.defaultPort
            ) { path in
                let lastFiles = [SiteURL.searchFolder, SiteURL.llmsFullText]
                guard lastFiles.contains(where: { path.contains("/" + $0) }) else { return }
                site.withLock { try? $0.writeSearchIndex() }
            }
            let stopping = Interruption.register { server.stop() }
            defer { stopping.cancel() }
            let url = "http://127.0.0.1:\(server.port)/"
            var preview = self
            preview.options.baseURL = url
            var workspace = try preview.workspace()

            // Watching starts first, or a save during the first build would be missed.
            let (watcher, ignored) = (FolderWatcher(), [location.defaultOutput, folder])
            watcher.watch(folders: [location.root], ignoring: ignored)
            // When the book cannot be built, the pages stay as they were and the cause is shown
            // over them.
            func rebuild() throws {
                do {
                    let book = try workspace.checkedBook()
                    defer { workspace.watch(book, with: watcher, ignoring: ignored) }
                    let report = try site.withLock { try $0.writePages(of: book) }
                    let built = Reporter.Outcome(report: report, headline: "Built \(report.extent)")
                    try show(applyingBaseline(to: built), on: server)
                } catch {
                    workspace.forgetFiles()
                    try show(outcome(of: error), on: server)
                }
            }
            try rebuild()
            console.writeError("Serving at \(url) (Ctrl-C stops it)\n")
            if invocation.has(.open) { openBrowser(at: url) }
            while true {
                try console.checkWritten()
                workspace.apply(watcher.waitForChanges().map(Workspace.Change.onDisk))
                try rebuild()
            }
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
                "No program to open a browser was found; open the URL yourself.")
        }
        // `set -m` gives the browser a process group of its own, so that it outlives this call and
        // the preview.
        _ = try? Subprocess(
            "/bin/bash", arguments: ["-c", #"set -m; "$0" "$1" >/dev/null 2>&1 &"#, opener, url]
        )
        .run()
    }
}

extension Workspace {
    /// Has the watcher follow all that the book reads.
    fileprivate mutating func watch(
        _ checked: CheckedBook, with watcher: FolderWatcher, ignoring ignored: [String]
    ) {
        let book = checked.book
        let isNewScope = watcher.watch(
            folders: [book.location.root] + book.outsideFolders, ignoring: ignored,
            hiddenPaths: book.location.hiddenPathsInUse)
        // A file may have been saved after it was read and before it was watched.
        if isNewScope { forgetFiles() }
    }
}
