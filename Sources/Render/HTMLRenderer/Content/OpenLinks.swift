import ByteText

/// Finds each `<a>` that the author's HTML opens and never closes. A browser would make a link of
/// all that follows.
struct OpenLinks {
    /// Where in the page the missing closing tags belong, in order.
    private var ends: [Int] = []
    private var isOpen = false
    /// Of the paragraph or the block that opened the link. A later one may yet close it.
    private var blockEnd: Int?

    /// `markup` is about to be written at `offset`.
    mutating func read(_ markup: String, at offset: Int) {
        let bytes = Array(markup.utf8)
        var position = 0
        while let tag = bytes.find(byte: "<", from: position) {
            let isClosing = bytes[at: tag + 1] == "/"
            position = tag + (isClosing ? 2 : 1)
            guard bytes[at: position].lowercased == "a", !bytes[at: position + 1].isInName else {
                continue
            }
            if isOpen, !isClosing { ends.append(blockEnd ?? offset + tag) }
            (isOpen, blockEnd) = (!isClosing, nil)
        }
    }

    mutating func endBlock(in out: Markup) {
        guard isOpen, blockEnd == nil else { return }
        blockEnd = out.bytes.skippingBack(from: out.bytes.count, while: \.isWhitespace)
    }

    func closing(_ out: Markup) -> String {
        guard isOpen || !ends.isEmpty else { return out.string }
        let cuts = [0] + ends + (isOpen ? [blockEnd ?? out.bytes.count] : []) + [out.bytes.count]
        return zip(cuts, cuts.dropFirst()).map { out.bytes.string($0..<max($0, $1)) }.joined(
            separator: "</a>")
    }
}
