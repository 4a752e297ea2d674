import Host

/// What a build leaves for the next about one chapter or page.
protocol CacheRecord: Unpackable, Sendable {
    /// The chapter's file, or the page's URL.
    var name: String { get }
    /// The hash of everything that it was made from.
    var key: ContentHash { get }
}

/// The records of the last build, by name.
struct EarlierRecords<Record: CacheRecord>: Sendable {
    private let records: [String: Record]

    init(_ records: [Record]) {
        self.records = Dictionary(records.lazy.map { ($0.name, $0) }) { first, _ in first }
    }

    subscript(name: String) -> Record? { records[name] }

    /// Whether there is anything new to save.
    func lack(anyOf latest: [Record]) -> Bool {
        latest.contains { records[$0.name]?.key != $0.key }
    }
}
