import Host
import Synchronization

/// What a build leaves for the next about one chapter or page.
protocol CacheRecord: Unpackable, Sendable {
    /// The chapter's file, or the page's URL.
    var name: String { get }
    /// The hash of everything that it was made from.
    var key: ContentHash { get }
}

/// One table of the last build: from this process's memory if it ran here, and otherwise from disk.
struct EarlierRecords<Record: CacheRecord>: Sendable {
    let areRemembered: Bool
    private let records: [String: Record]
    private let table: BuildCache.Table
    private let disk: BuildCache?
    private let memory: BuildMemory.Shelf<Record>?

    init(_ table: BuildCache.Table, disk: BuildCache?, memory: BuildMemory.Shelf<Record>?) {
        self.table = table
        self.disk = disk
        self.memory = memory
        // Taken, not read: if this build fails half way, its folder is no longer what the records
        // say.
        let remembered = memory?.records.withLock { $0.take() }
        areRemembered = remembered != nil
        records = Dictionary((remembered ?? disk?.load(table) ?? []).lazy.map { ($0.name, $0) }) {
            first, _ in first
        }
    }

    subscript(name: String) -> Record? { records[name] }

    func replace(with latest: [Record]) {
        memory?.records.withLock { $0 = latest }
        if !areRemembered, latest.contains(where: { records[$0.name]?.key != $0.key }) {
            disk?.save(table, latest)
        }
    }
}
