import Foundation
import Synchronization
import TestSupport
import Testing

@testable import PreviewServer

@Suite struct FolderWatcherTests {
    enum Means: CaseIterable {
        case native, polling

        var source: any ChangeSource {
            #if os(Linux)
                if self == .native, let source = InotifySource() { return source }
            #endif
            return PollingSource()
        }
    }

    private let folder: ScratchFolder
    private var scope: WatchScope {
        WatchScope(folders: [folder.path + "/book"], ignoring: [folder.path + "/book/site"])
    }

    init() throws {
        folder = try ScratchFolder(["book/a.md": "a", "book/part/b.md": "b", "book/.git/index": ""])
    }

    @Test(arguments: Means.allCases)
    func seesEveryKindOfSave(by means: Means) throws {
        let source = means.source
        source.watch(scope)
        #expect(!source.isOverrun)
        let changes: KeyValuePairs<String, () throws -> Void> = [
            "in place": { try folder.write("book/part/b.md", "longer") },
            "by rename": {
                try folder.write("book/.a.md.new", "b")
                rename(folder.path + "/book/.a.md.new", folder.path + "/book/a.md")
            },
            "a new folder": { try folder.write("book/new/deep/c.md", "c") },
            "in the new folder": { try folder.write("book/new/deep/c.md", "longer") },
            "a moved folder": { rename(folder.path + "/book/new", folder.path + "/book/moved") },
            "in the moved folder": { try folder.write("book/moved/deep/c.md", "longer still") },
            "a deletion": { try folder.remove("book/a.md") },
            "the root goes": { try folder.remove("book") },
            "the root returns": { try folder.write("book/a.md", "a") },
            "in the new root": { try folder.write("book/a.md", "longer") },
        ]
        for (name, change) in changes {
            try change()
            #expect(source.hasChanges(), "\(name)")
            while source.hasChanges() {}
        }
    }

    @Test(arguments: Means.allCases)
    func namesTheFileThatChanged(by means: Means) throws {
        let source = means.source
        source.watch(scope)
        try folder.write("book/part/b.md", "longer")
        #expect(source.changes(withinMilliseconds: 0) == [folder.path + "/book/part/b.md"])
    }

    @Test(arguments: Means.allCases)
    func ignoresTheOutputAndEditorsFiles(by means: Means) throws {
        let source = means.source
        source.watch(scope)
        #expect(!source.isOverrun)
        for name in [
            "site/index.html", ".git/index", ".patternbook/cache", ".a.md.swp", "a.md~", "#a.md#",
            "4913",
        ] {
            try folder.write("book/" + name, "new")
            #expect(!source.hasChanges(), "\(name)")
        }
    }

    @Test(arguments: Means.allCases)
    func aSaveDuringABuildIsNotLost(by means: Means) throws {
        let watcher = FolderWatcher(source: means.source)
        watcher.watch(folders: [folder.path + "/book"], ignoring: [])
        try folder.write("book/a.md", "longer")
        watcher.watch(folders: [folder.path], ignoring: [])
        #expect(watcher.noticesAChange())
    }

    @Test(arguments: Means.allCases)
    func seesTheHiddenFilesThatTheBookUses(by means: Means) throws {
        let (source, root) = (means.source, folder.path + "/book")
        let used = [".gitbook/assets/a.png", ".env"]
        source.watch(WatchScope(folders: [root], hiddenPaths: Set(used.map { root + "/" + $0 })))
        #expect(!source.isOverrun)
        for (revision, name) in (used + used).enumerated() {
            try folder.write("book/" + name, String(repeating: "x", count: revision + 1))
            #expect(source.hasChanges(), "\(name)")
            while source.hasChanges() {}
        }
        try folder.write("book/.git/index", "new")
        #expect(!source.hasChanges())
    }

    @Test func pollsOnceTheWatchesRunOut() throws {
        /// Reports the new folder that it had no room for, and nothing after that.
        final class Exhausted: ChangeSource {
            private let hasNews = Atomic(true)
            var isOverrun: Bool { !hasNews.load(ordering: .relaxed) }
            func watch(_ scope: WatchScope) {}
            func changes(withinMilliseconds patience: Int) -> Set<String> {
                hasNews.exchange(false, ordering: .relaxed) ? ["new"] : []
            }
        }
        let watcher = FolderWatcher(source: Exhausted())
        watcher.watch(folders: [folder.path + "/book"], ignoring: [])
        _ = watcher.waitForChanges()
        try folder.write("book/a.md", "longer")
        #expect(watcher.noticesAChange())
    }
}

extension FolderWatcher {
    fileprivate func noticesAChange() -> Bool {
        let noticed = DispatchSemaphore(value: 0)
        Thread {
            _ = self.waitForChanges()
            noticed.signal()
        }.start()
        return noticed.wait(timeout: .now() + 60) == .success
    }
}

extension ChangeSource {
    fileprivate func hasChanges() -> Bool { !changes(withinMilliseconds: 0).isEmpty }
}
