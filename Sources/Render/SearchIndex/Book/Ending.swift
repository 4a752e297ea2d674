import ByteText
import SequenceAlgorithms

/// What the stemmer did to the end of a word, such as `ies` to `i`. The browser tries these on a
/// word that the book lacks, and so stems it as the stemmer would, in any language.
struct Ending: Hashable {
    /// They are loaded for every first query.
    private static let most = 300
    private static let shortestBase = 3

    private let written: ArraySlice<UInt8>
    private let stemmed: ArraySlice<UInt8>

    /// The commonest in the book, each as its two forms with a space between.
    static func lines(of families: [WordFamily], among sorted: [BookPostings.Entry]) -> [[UInt8]] {
        var counts: [Ending: Int] = [:]
        for family in families {
            for member in family.members {
                if let ending = Ending(of: sorted[member].word, stem: family.stem) {
                    counts[ending, default: 0] += 1
                }
            }
        }
        return counts.map { (line: Array($0.written + [.space] + $0.stemmed), count: $1) }
            .sorted {
                $0.count != $1.count
                    ? $0.count > $1.count : $0.line.lexicographicallyPrecedes($1.line)
            }
            .prefix(most).map(\.line)
    }

    private init?(of word: [UInt8], stem: [UInt8]) {
        var base = word.sharedPrefixCount(with: stem)
        while base > 0, UTF8.isContinuation(word[at: base]) { base -= 1 }
        guard base >= Self.shortestBase, base < word.count else { return nil }
        (written, stemmed) = (word[base...], stem[base...])
    }
}
