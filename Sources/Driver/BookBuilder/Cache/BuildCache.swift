import BookModel
import Foundation
import Host

/// The `.patternbook` folder: a few tables of records, each in one file that is replaced whole.
///
/// Every record carries the hash of what it was made from, and no time stamp is ever consulted. So
/// it does no harm when two builds replace the same table, and a table that is damaged or from
/// another binary is simply empty.
struct BuildCache: Sendable {
    enum Table: String {
        case chapters, pages, passes
    }

    static let folderName = ".patternbook"
    private static let pieceBytes = 64 << 10

    /// The start of the program, which has the linker's hash of all of it: a version number does
    /// not change with every change to the code.
    private static let programHash: ContentHash? = Bundle.main.executableURL
        .flatMap { try? Disk.read($0.path, limit: 64 << 10) }.map { ContentHash($0) }

    private let folder: String

    /// Nil for a book that must not have a cache.
    init?(of location: BookLocation) {
        folder = location.absolute(Self.folderName)
        let isFolderOrAbsent = [.folder, nil].contains(Disk.kind(of: folder, followingLinks: false))
        // One file of a larger book must not push the other chapters out of the cache.
        guard location.onlyChapter == nil, isFolderOrAbsent, !Disk.isMarkedReadOnly(location.root)
        else { return nil }
    }

    func load<Record: Unpackable>(_ table: Table) -> [Record] {
        guard let bytes = try? Disk.read(folder + "/" + table.rawValue) else { return [] }
        let end = bytes.lastIndex(of: UInt8(ascii: "\n")) ?? 0
        guard let checksum = Self.checksum(for: ContentHash(bytes[..<end])),
            bytes[end...].elementsEqual(checksum)
        else {
            return []
        }
        return [Record](unpacking: bytes[..<end])
    }

    /// A cache that cannot be written only makes the next build slower, so a failure is not
    /// reported.
    func save(_ table: Table, _ records: [some Unpackable]) {
        guard let lock = try? FolderLock(making: folder) else { return }
        defer { lock.release() }

        if Disk.kind(of: folder + "/.gitignore") == nil {
            try? Disk.write(Array("*\n".utf8), to: folder + "/.gitignore")
        }
        // A few records at a time, so that a large book's table is never in memory twice.
        try? Disk.write(to: folder + "/" + table.rawValue) { write in
            var packer = Packer()
            let hasher = RunningHash()
            func flush() {
                hasher.add(packer.bytes)
                write(packer.bytes)
                packer.removeAll()
            }
            packer.add(records.count)
            for record in records {
                packer.add(record)
                if packer.bytes.count > Self.pieceBytes { flush() }
            }
            flush()
            write(Self.checksum(for: hasher.hash) ?? [])
        }
    }

    /// A table's last line: a checksum of the rest and of the program.
    private static func checksum(for body: ContentHash) -> [UInt8]? {
        programHash.map { Array(("\n" + ContentHash(of: [$0.hex, body.hex]).hex).utf8) }
    }
}
