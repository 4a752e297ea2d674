import BookBuilder
import BookModel
import Foundation
import Host
import PreviewServer
import Synchronization

/// A workspace with the findings that it last gave.
final class OpenBook {
    /// Tells the watching thread to end.
    private final class StopFlag: Sendable {
        let isSet = Atomic(false)
    }

    /// The folder that the paths in its findings start at.
    let root: String
    var workspace: Workspace
    /// Nil while it cannot be checked.
    private(set) var book: CheckedBook?
    /// Why that is.
    private(set) var failure: String?
    /// By real path.
    private(set) var findings: [String: Set<Finding>] = [:]
    private var isStale = true
    private var watcher: FolderWatcher?
    private let stop = StopFlag()
    /// Those of the files that have had findings, until the disk changes.
    private var realPaths: [String: String] = [:]

    init(_ workspace: Workspace, root: String) {
        (self.workspace, self.root) = (workspace, root)
    }

    deinit {
        stop.isSet.store(true, ordering: .relaxed)
    }

    /// Reports the changes on disk to `inbox`, since not every client does.
    func watch(for inbox: Inbox) {
        let watcher = FolderWatcher()
        watcher.watch(folders: [root], ignoring: [root + "/site"])
        self.watcher = watcher
        Thread.detachNewThread { [stop] in
            while !stop.isSet.load(ordering: .relaxed) {
                let paths = watcher.changes()
                if !paths.isEmpty { inbox.add(.filesChanged(paths)) }
            }
        }
    }

    func apply(_ changes: [Workspace.Change]) {
        workspace.apply(changes)
        for case .onDisk in changes { realPaths = [:] }
        isStale = true
    }

    func forgetFiles() {
        workspace.forgetFiles()
        isStale = true
    }

    /// Checks it, if anything has changed. Returns the paths whose findings are not as they were.
    func update() -> Set<String> {
        guard isStale else { return [] }
        var report = Report()
        do throws(BookError) {
            let checked = try workspace.checkedBook()
            (book, failure, report) = (checked, nil, SiteBuild(of: checked).report)
            follow(checked.book)
        } catch {
            book = nil
            if workspace.options.isCancelled() { return [] }
            failure = error.message
            report.add(error.findings)
        }
        isStale = false
        let old = findings
        findings = Dictionary(
            report.findingsByFile.map { (realPath(of: $0), $1) }, uniquingKeysWith: { $0.union($1) }
        )
        return Set(old.keys).union(findings.keys).filter { old[$0] != findings[$0] }
    }

    /// `file` starts at the book's folder.
    func realPath(of file: String) -> String {
        if let known = realPaths[file] { return known }
        let path = Disk.intendedPath(Path.join(root, file))
        realPaths[file] = path
        return path
    }

    private func follow(_ book: Book) {
        let isNewScope = watcher?.watch(
            folders: [root] + book.outsideFolders, ignoring: [root + "/site"],
            hiddenPaths: book.location.hiddenPathsInUse)
        // A file may have been saved after it was read and before it was watched.
        if isNewScope == true { workspace.forgetFiles() }
    }
}
