import Host

/// Every word of the book, with its postings from all chapters.
struct BookPostings {
    struct Entry {
        let word: [UInt8]
        /// As the book first writes it, in lower case. Empty if that is `word`.
        let spelling: [UInt8]
        var postings: [UInt8] = []
        fileprivate let firstChapter: Int
        fileprivate var lastChapter = 0
    }

    private var words = WordTable()
    private var entries: [Entry] = []
    /// The size of each chapter's text file.
    private(set) var textKilobytes: [Int] = []

    /// Each worker takes a range of the chapters.
    static func merging(_ chapters: [ArraySlice<UInt8>], workers: Workers) -> BookPostings {
        let bounds = (0...workers.count).map { chapters.count * $0 / workers.count }
        var stretches = workers.map(zip(bounds, bounds.dropFirst()).map { chapters[$0..<$1] }) {
            BookPostings($0)
        }
        var whole = stretches.removeFirst()
        while !stretches.isEmpty { whole.append(stretches.removeFirst()) }
        return whole
    }

    /// The slice's indices are the chapters' numbers.
    private init(_ chapters: ArraySlice<ArraySlice<UInt8>>) {
        for chapter in chapters.indices {
            let size = ChapterPostings.decode(chapters[chapter]) { word, postings, spelling in
                let number = words.number(of: word)
                if number == entries.count {
                    entries.append(
                        Entry(word: Array(word), spelling: Array(spelling), firstChapter: chapter))
                }
                entries[number].add(postings, inChapter: chapter)
            }
            textKilobytes.append(size)
        }
    }

    private mutating func append(_ later: consuming BookPostings) {
        textKilobytes += later.textKilobytes
        // Each entry is removed as it is merged, to free its memory.
        later.entries.reverse()
        while let entry = later.entries.popLast() {
            let number = entry.word.withUnsafeBufferPointer { words.number(of: $0) }
            if number == entries.count {
                entries.append(entry)
            } else {
                entries[number].append(entry)
            }
        }
    }

    /// In the order of their UTF-8 bytes.
    func sorted() -> [Entry] {
        // The first eight bytes, as one number, settle nearly every comparison without touching the
        // word.
        let keys = entries.map { entry in
            (0..<8).reduce(UInt64(0)) {
                $0 << 8 | UInt64($1 < entry.word.count ? entry.word[$1] : 0)
            }
        }
        let order = entries.indices.sorted {
            keys[$0] != keys[$1]
                ? keys[$0] < keys[$1] : entries[$0].word.lexicographicallyPrecedes(entries[$1].word)
        }
        return order.map { entries[$0] }
    }
}

extension BookPostings.Entry {
    fileprivate mutating func add(_ sections: Bytes, inChapter chapter: Int) {
        Posting.chapter(gap: chapter - lastChapter).append(to: &postings)
        // Mostly one byte or two, which a loop appends faster than a copy does.
        for byte in sections { postings.append(byte) }
        lastChapter = chapter
    }

    fileprivate mutating func append(_ later: Self) {
        Posting.chapter(gap: later.firstChapter - lastChapter).append(to: &postings)
        postings += Posting.droppingFirst(of: later.postings)
        lastChapter = later.lastChapter
    }
}
