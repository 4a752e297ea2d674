import BookModel
import SequenceAlgorithms

/// Finds the name that a misspelling stands for among any number, by comparing only a few.
///
/// A typo leaves the start or the end of a name unchanged, so the name sorts near it when read from
/// one end or the other.
struct NameIndex: Sendable {
    private typealias Entry = (key: [UInt8], name: String)

    private static let neighboursOnEachSide = 4
    /// Up to this many, all names are compared.
    private static let few = 32

    private let forwards: [Entry]
    private let backwards: [Entry]

    init(_ names: [String]) {
        let entries: [Entry] = names.map { (Array($0.lowercased().utf8), $0) }
        forwards = entries.sorted { $0.key.lexicographicallyPrecedes($1.key) }
        let reversed: [Entry] = entries.map { (Array($0.key.reversed()), $0.name) }
        backwards = reversed.sorted { $0.key.lexicographicallyPrecedes($1.key) }
    }

    func nearest(to written: String) -> String? {
        guard forwards.count > Self.few else { return written.nearest(in: forwards.map(\.name)) }
        let key = Array(written.lowercased().utf8)
        return written.nearest(
            in: Self.names(near: key, in: forwards)
                + Self.names(near: key.reversed(), in: backwards))
    }

    private static func names(near key: [UInt8], in entries: [Entry]) -> [String] {
        let place = entries.partitionPoint { $0.key.lexicographicallyPrecedes(key) }
        let near = place - neighboursOnEachSide..<place + neighboursOnEachSide
        return entries[near.clamped(to: entries.indices)].map(\.name)
    }
}
