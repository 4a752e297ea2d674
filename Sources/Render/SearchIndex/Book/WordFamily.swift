import ByteText
import Foundation

/// The words of a book that have one stem. The browser has no stemmer: it looks a word up among
/// these.
struct WordFamily {
    let stem: [UInt8]
    /// Places among the sorted words.
    var members: [Int] = []

    /// A word that is its own stem, and no other's, needs no family.
    static func all(of sorted: [BookPostings.Entry], language: String) -> [WordFamily] {
        guard let stemmer = Stemmer(language: language) else { return [] }
        var stems = WordTable()
        var families: [WordFamily] = []
        for (place, entry) in sorted.enumerated() {
            let spelling = entry.spelling.isEmpty ? entry.word : composed(entry.spelling)
            let stem = stemmer.stem(of: spelling)
            guard !stem.isEmpty else { continue }
            let number = stem.withUnsafeBufferPointer { stems.number(of: $0) }
            if number == families.count { families.append(WordFamily(stem: stem)) }
            families[number].members.append(place)
        }
        return families.filter { $0.members.count > 1 || $0.stem != sorted[$0.members[0]].word }
    }

    /// The stem and the other words, with spaces between.
    func line(among sorted: [BookPostings.Entry]) -> [UInt8] {
        Array(
            ([stem] + members.map { sorted[$0].word }.filter { $0 != stem }).joined(separator: [
                .space
            ]))
    }

    private static func composed(_ spelling: [UInt8]) -> [UInt8] {
        Array(String(decoding: spelling, as: UTF8.self).precomposedStringWithCanonicalMapping.utf8)
    }
}
