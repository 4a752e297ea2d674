import Foundation

/// The entries of an index that start with one letter.
package struct IndexLetter<Entry> {
    package let letter: String
    package let entries: [Entry]

    /// In the order of the alphabet, whatever their case and accents.
    package static func all(of entries: [Entry], by name: (Entry) -> String) -> [IndexLetter] {
        let keyed = entries.map { (key: sortingKey(of: name($0)), name: name($0), entry: $0) }
        let sorted = keyed.sorted { ($0.key, $0.name) < ($1.key, $1.name) }
        return Dictionary(grouping: sorted) { $0.key.prefix(1).uppercased() }.sorted {
            $0.key < $1.key
        }
        .map { IndexLetter(letter: $0.key, entries: $0.value.map(\.entry)) }
    }

    private static func sortingKey(of name: String) -> String {
        if name.utf8.allSatisfy({ $0 < 0x80 }) { return name.lowercased() }
        let scalars = name.lowercased().decomposedStringWithCanonicalMapping.unicodeScalars
        return String(scalars.filter { !(0x300...0x36F).contains($0.value) })
            .precomposedStringWithCanonicalMapping
    }
}
