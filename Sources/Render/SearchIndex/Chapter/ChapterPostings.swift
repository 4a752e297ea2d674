import ByteText

/// One chapter's words, as they are kept between builds: the size of its text file and a space, and
/// then for each word its length in a byte, its letters, its `.section` postings, `!` and its
/// spelling if that has accents, and a space.
struct ChapterPostings {
    /// A word in a section. A word's hits are a chain through one array, which saves an allocation
    /// for every word.
    private struct Hit {
        let section: Int
        /// A heading is read before its text, so the first mention is the most prominent.
        let prominence: Posting.Weight
        var mentions = 1
        var next: Int?
    }

    private struct Word {
        let spelling: Range<Int>
        let firstHit: Int
        var lastHit: Int
    }

    /// A heading of this many words or fewer is about each of them.
    private static let wordsInShortHeading = 2

    /// This byte is never a digit of a posting.
    private static let spellingMark = UInt8(ascii: "!")

    private var table = WordTable()
    private var words: [Word] = []
    private var letters: [UInt8] = []
    private var hits: [Hit] = []

    /// `names` are the title and whatever else the chapter is known by.
    static func encode(
        _ sections: [Section], names: [String], description: String, textKilobytes: Int
    ) -> [UInt8] {
        var chapter = ChapterPostings()
        var splitter = WordSplitter()
        for (number, section) in sections.enumerated() {
            for (place, heading) in (number == 0 ? names : [section.heading]).enumerated() {
                var length = 0
                splitter.split(heading) { _ in length += 1 }
                // A chapter's own title beats another's keyword.
                let weight = Posting.Weight(
                    isTitle: number == 0, isShort: place == 0 && length <= wordsInShortHeading)
                splitter.split(heading) { chapter.count($0, in: number, prominence: weight) }
            }
            if number == 0 {
                splitter.split(description) { chapter.count($0, in: 0, prominence: .many) }
            }
            splitter.split(section.text) { chapter.count($0, in: number, prominence: .once) }
        }
        var bytes = Array("\(textKilobytes) ".utf8)
        for word in chapter.words {
            chapter.append(word, spellings: splitter.spellings, to: &bytes)
        }
        return bytes.withoutSpareRoom
    }

    /// Returns the size of the chapter's text file.
    static func decode(
        _ encoded: ArraySlice<UInt8>,
        each visit: (_ word: Bytes, _ postings: Bytes, _ spelling: Bytes) -> Void
    ) -> Int {
        encoded.withUnsafeBufferPointer { bytes in
            let size = bytes.prefix { $0 != .space }
            var start = size.endIndex + 1
            while start < bytes.count {
                let wordEnd = min(start + 1 + Int(bytes[start]), bytes.count)
                let mark = bytes[wordEnd...].firstIndex { $0 <= spellingMark } ?? bytes.count
                let end = bytes[mark...].firstIndex(of: .space) ?? bytes.count
                visit(
                    Bytes(rebasing: bytes[start + 1..<wordEnd]),
                    Bytes(rebasing: bytes[wordEnd..<mark]),
                    Bytes(rebasing: bytes[min(mark + 1, end)..<end]))
                start = end + 1
            }
            return Int(String(decoding: size, as: UTF8.self)) ?? 0
        }
    }

    private mutating func count(_ spelling: Bytes, in section: Int, prominence: Posting.Weight) {
        let number = table.number(of: spelling)
        if number == words.count {
            letters += spelling
            let range = letters.count - spelling.count..<letters.count
            words.append(Word(spelling: range, firstHit: hits.count, lastHit: hits.count))
        } else if case let last = words[number].lastHit, hits[last].section == section {
            hits[last].mentions += 1
            return
        } else {
            hits[words[number].lastHit].next = hits.count
            words[number].lastHit = hits.count
        }
        hits.append(Hit(section: section, prominence: prominence))
    }

    private func append(_ word: Word, spellings: [[UInt8]: [UInt8]], to bytes: inout [UInt8]) {
        bytes.append(UInt8(word.spelling.count))
        letters.withUnsafeBufferPointer { bytes += Bytes(rebasing: $0[word.spelling]) }
        var (section, next) = (0, Optional(word.firstHit))
        while let index = next {
            let hit = hits[index]
            let weight = max(hit.prominence, Posting.Weight(mentions: hit.mentions))
            Posting.section(gap: hit.section - section, weight: weight).append(to: &bytes)
            (section, next) = (hit.section, hit.next)
        }
        if !spellings.isEmpty, let spelling = spellings[Array(letters[word.spelling])] {
            bytes += [Self.spellingMark] + spelling
        }
        bytes.append(.space)
    }
}
