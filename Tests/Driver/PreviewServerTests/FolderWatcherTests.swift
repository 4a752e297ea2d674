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
            #expect(source.hasChanges(withinMilliseconds: 0), "\(name)")
            while source.hasChanges(withinMilliseconds: 0) {}
        }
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
            #expect(!source.hasChanges(withinMilliseconds: 0), "\(name)")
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
            #expect(source.hasChanges(withinMilliseconds: 0), "\(name)")
            while source.hasChanges(withinMilliseconds: 0) {}
        }
        try folder.write("book/.git/index", "new")
        #expect(!source.hasChanges(withinMilliseconds: 0))
    }

    @Test func pollsOnceTheWatchesRunOut() throws {
        /// Reports the new folder that it had no room for, and nothing after that.
        final class Exhausted: ChangeSource {
            private let hasNews = Atomic(true)
            var isOverrun: Bool { !hasNews.load(ordering: .relaxed) }
            func watch(_ scope: WatchScope) {}
            func hasChanges(withinMilliseconds patience: Int) -> Bool {
                hasNews.exchange(false, ordering: .relaxed)
            }
        }
        let watcher = FolderWatcher(source: Exhausted())
        watcher.watch(folders: [folder.path + "/book"], ignoring: [])
        watcher.waitForChange()
        try folder.write("book/a.md", "longer")
        #expect(watcher.noticesAChange())
    }
}

extension FolderWatcher {
    fileprivate func noticesAChange() -> Bool {
        let noticed = DispatchSemaphore(value: 0)
        Thread {
            self.waitForChange()
            noticed.signal()
        }.start()
        return noticed.wait(timeout: .now() + 60) == .success
    }
}
