import BookModel
import ByteText
import SequenceAlgorithms

/// A file of neighbouring words, so that all that start alike are loaded together.
struct Shard {
    /// Small enough that a query of several words loads little, and large enough that there are few
    /// files.
    static let targetBytes = 24_000
    /// The quotes and commas around a word and its postings.
    private static let punctuationBytes = 6

    /// In UTF-8. Typos are not corrected in Chinese or Japanese.
    private static let firstIdeographByte: UInt8 = 0xE3

    let firstWord: [UInt8]
    let name: String
    let file: SiteFile

    /// Pairs of a word and its postings. The last pair has no word, and lists the families that
    /// reach into the shard.
    static func ofPostings(_ sorted: [BookPostings.Entry], families: [WordFamily]) -> [Shard] {
        let lines = families.map { $0.line(among: sorted) }
        var sizes = sorted.map { $0.word.count + $0.postings.count + punctuationBytes }
        for (family, line) in zip(families, lines) {
            sizes[family.members[0]] += line.count + punctuationBytes / 2
        }
        let ranges = ranges(of: sorted.map(\.word), sizes: sizes)
        var linesByShard = ranges.map { _ in [[UInt8]]() }
        for (family, line) in zip(families, lines) {
            let ofStem = ranges.partitionPoint {
                !family.stem.lexicographicallyPrecedes(sorted[$0.lowerBound].word)
            }
            let ofMembers = family.members.map { member in
                ranges.partitionPoint { $0.upperBound <= member }
            }
            for shard in Set(ofMembers + [max(0, ofStem - 1)]) { linesByShard[shard].append(line) }
        }
        return zip(ranges, linesByShard).map { range, lines in
            Shard("w", firstWord: sorted[range.lowerBound].word) { script in
                for entry in sorted[range] {
                    script.string(plain: entry.word)
                    script.string(plain: entry.postings)
                }
                script.string(plain: [])
                script.list(lines) { $0.string(plain: $1) }
            }
        }
    }

    /// Only the words and the stems, among which the browser seeks the nearest to a word that the
    /// book lacks.
    static func ofLexicon(_ sorted: [BookPostings.Entry], families: [WordFamily]) -> [Shard] {
        let stems = families.filter { family in
            !family.members.contains { sorted[$0].word == family.stem }
        }
        let words = (sorted.map(\.word) + stems.map(\.stem)).filter {
            $0[0] < firstIdeographByte && !$0.contains(where: \.isDigit)
        }
        .sorted { $0.lexicographicallyPrecedes($1) }
        return ranges(of: words, sizes: words.map { $0.count + 1 }).map { range in
            // Most books have only the first, whose name then never changes.
            Shard("l", firstWord: range.lowerBound == 0 ? [] : words[range.lowerBound]) {
                $0.string(plain: Array(words[range].joined(separator: [.space])))
            }
        }
    }

    private init(_ kind: String, firstWord: [UInt8], write: (inout Script) -> Void) {
        self.firstWord = firstWord
        name = kind + "-" + Fingerprint.name(for: firstWord)
        var script = Script(name: name)
        write(&script)
        file = script.file
    }

    /// Cuts fall where the words' bits first differ, as in a trie, rather than after so many bytes.
    /// That way a word that is added changes its own shard and does not push others into the next.
    private static func ranges(of words: [[UInt8]], sizes: [Int]) -> [Range<Int>] {
        var offsets = [0]
        for size in sizes { offsets.append(offsets[offsets.count - 1] + size) }
        func fits(_ lower: Int, _ upper: Int) -> Bool {
            offsets[upper] - offsets[lower] <= targetBytes
        }

        var ranges: [Range<Int>] = []
        var pending = words.isEmpty ? [] : [words.indices]
        while let range = pending.popLast() {
            if words[range.lowerBound] != words[range.upperBound - 1],
                !fits(range.lowerBound, range.upperBound)
            {
                let cut = fork(in: words[range])
                pending += [cut..<range.upperBound, range.lowerBound..<cut]
            } else if let last = ranges.last, fits(last.lowerBound, range.upperBound) {
                ranges[ranges.count - 1] = last.lowerBound..<range.upperBound
            } else {
                ranges.append(range)
            }
        }
        return ranges
    }

    /// The first word that has a 1 at the first bit in which the words differ.
    private static func fork(in words: ArraySlice<[UInt8]>) -> Int {
        let (first, last) = (words[words.startIndex], words[words.endIndex - 1])
        let offset = first.sharedPrefixCount(with: last)
        let difference = (offset < first.count ? first[offset] : 0) ^ last[offset]
        let bit = UInt8(0x80) >> difference.leadingZeroBitCount
        return words.firstIndex { offset < $0.count && $0[offset] & bit != 0 } ?? words.endIndex - 1
    }
}
