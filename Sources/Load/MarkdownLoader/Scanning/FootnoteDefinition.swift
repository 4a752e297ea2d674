import ByteText

/// `[^label]:`, which opens a container like a list item's.
struct FootnoteDefinition {
    static let indent = 4

    let label: String
    /// With the spaces after the colon.
    let range: Range<Int>

    init?(at start: Int, in bytes: [UInt8]) {
        guard let (label, end) = Footnotes.label(at: start, in: bytes), bytes[at: end] == ":" else {
            return nil
        }
        self.label = label
        range = start..<bytes.skippingSpaces(from: end + 1)
    }

    /// Replaces it by its stand-in, a list item of the same indentation.
    func rewrite(in line: ScannedLine, with rewriter: inout Rewriter) {
        // An item may not start empty after a paragraph. The comment is not published.
        let item = range.upperBound == line.end ? "1)  <!---->" : "1)  "
        rewriter.replace(range, with: item)
        let file = rewriter.source.origin(of: range.lowerBound).file
        let name = Footnotes.Name(label: label, file: file.name)
        rewriter.mark(rewriter.outputCount - item.utf8.count, as: .footnote(name))
    }
}
