import Synchronization

/// What a process keeps from one build to the next, when it builds again and again into a folder
/// that only it writes to. After the first build, the cache on disk is neither read nor written and
/// pages are not read back.
package final class BuildMemory: Sendable {
    final class Shelf<Record: Sendable>: Sendable {
        let records = Mutex<[Record]?>(nil)
    }

    let chapters = Shelf<Analysis>()
    let pages = Shelf<WrittenPages.Record>()

    package init() {}
}
