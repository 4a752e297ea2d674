import ByteText

/// Finds ranges of some HTML, asked for in order, in a source whose lines also have their
/// containers' markers.
///
/// Each line of the markup is the end of a line of the source, so places are measured back from the
/// line's end.
struct MarkupLocator {
    private let markup: [UInt8]
    private let source: [UInt8]
    private let range: Range<Int>
    private var markupLineEnd = -1
    private var sourceLineEnd: Int

    init(_ markup: [UInt8], at range: Range<Int>, in source: [UInt8]) {
        self.markup = markup
        self.source = source
        self.range = range
        sourceLineEnd = range.lowerBound - 1
    }

    /// Unlike `place(of:)`, it goes on past the end of the first line.
    mutating func place(ofLines part: Range<Int>) -> Range<Int> {
        let start = place(of: part).lowerBound
        return start..<max(start, place(of: part.upperBound..<part.upperBound).lowerBound)
    }

    mutating func place(of part: Range<Int>) -> Range<Int> {
        while markupLineEnd < min(part.lowerBound, markup.count) {
            markupLineEnd = markup.lineEnd(from: markupLineEnd + 1)
            sourceLineEnd =
                source.find(byte: "\n", from: sourceLineEnd + 1, to: range.upperBound)
                ?? range.upperBound
        }
        let start = sourceLineEnd - (markupLineEnd - part.lowerBound)
        return (start..<max(start, min(start + part.count, sourceLineEnd))).clamped(to: range)
    }
}
