import ByteText

/// Changes mapped bytes from front to back. Where nothing is changed, nothing is copied.
struct Rewriter {
    let source: MappedBytes
    private var output = MappedBytes()
    /// All of the source before this has been copied or replaced.
    private var done = 0

    init(_ source: MappedBytes) {
        self.source = source
    }

    /// The offset in the result at which the latest change ends.
    var outputCount: Int { output.bytes.count }

    mutating func replace(_ range: Range<Int>, with text: String) {
        if done < range.lowerBound { output.append(done..<range.lowerBound, of: source) }
        output.append(text, at: range.lowerBound, of: source)
        done = max(done, range.upperBound)
    }

    /// Makes `outputCount` the place in the result of the source's `offset`.
    mutating func copy(upTo offset: Int) {
        insert("", at: offset)
    }

    mutating func insert(_ text: String, at offset: Int) {
        replace(offset..<offset, with: text)
    }

    /// Puts in `mapped` without its last line feed, and with `prefix` before each line but the
    /// first.
    mutating func replace(_ range: Range<Int>, with mapped: MappedBytes, prefix: String) {
        replace(range, with: "")
        let end = mapped.bytes.count - (mapped.bytes[at: mapped.bytes.count - 1] == "\n" ? 1 : 0)
        guard !prefix.isEmpty else { return output.append(0..<end, of: mapped) }
        for line in mapped.bytes.lines(in: 0..<end) {
            output.append(line, of: mapped)
            if mapped.bytes[line.upperBound - 1] == "\n" {
                output.append(prefix, at: line.upperBound, of: mapped)
            }
        }
    }

    /// Notes what the text at `offset` of the result stands for.
    mutating func mark(_ offset: Int, as standIn: StandIn) {
        output.mark(offset, as: standIn)
    }

    mutating func finish() -> MappedBytes {
        guard done > 0 || outputCount > 0 else { return source }
        copy(upTo: source.bytes.count)
        return output
    }
}
