/// Code that is put around or into a sample so that the parser sees something whole.
struct Scaffold {
    /// In order of their offsets, which count the sample's bytes.
    private(set) var insertions: [(offset: Int, text: String)] = []

    func adding(_ text: String, at offset: Int) -> Scaffold {
        var scaffold = self
        let place = insertions.lastIndex { $0.offset <= offset }.map { $0 + 1 } ?? 0
        if !text.isEmpty { scaffold.insertions.insert((offset, text), at: place) }
        return scaffold
    }

    func applied(to bytes: [UInt8]) -> [UInt8] {
        guard !insertions.isEmpty else { return bytes }
        var result: [UInt8] = []
        var start = 0
        for (offset, text) in insertions {
            result += bytes[start..<offset] + text.utf8
            start = offset
        }
        return result + bytes[start...]
    }

    /// Where an offset of the parsed text is in the sample. All of an insertion is at the place
    /// where it went in.
    func sampleOffset(of parsed: Int) -> Int {
        var added = 0
        for (offset, text) in insertions {
            if parsed <= offset + added { break }
            added += text.utf8.count
            if parsed <= offset + added { return offset }
        }
        return parsed - added
    }

    func sampleRange(of parsed: Range<Int>) -> Range<Int> {
        sampleOffset(of: parsed.lowerBound)..<sampleOffset(of: parsed.upperBound)
    }

    func parsedOffset(of sample: Int) -> Int {
        insertions.reduce(sample) { $1.offset <= sample ? $0 + $1.text.utf8.count : $0 }
    }
}
