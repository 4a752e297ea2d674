import BookModel
import ByteText

/// `##Heading`, which older Markdown took for a heading and CommonMark does not.
enum HeadingSpace {
    static func fix(_ line: ScannedLine, with rewriter: inout Rewriter) -> Diagnostic {
        let source = rewriter.source
        let hashes = line.content..<source.bytes.runEnd(from: line.content)
        let oddSpaces = hashes.upperBound..<source.bytes.skippingOddSpaces(from: hashes.upperBound)
        let text = source.bytes.trimming(oddSpaces.upperBound..<line.end)
        let closing = source.bytes.skippingBack(from: text.upperBound, to: text.lowerBound) {
            $0 == "#"
        }
        // One `#` at the end is more likely a word's, as in C#.
        let closesTightly = text.upperBound - closing > 1 && !source.bytes[closing - 1].isBlank
        let gaps = closesTightly ? [oddSpaces, closing..<closing] : [oddSpaces]
        for gap in gaps { rewriter.replace(gap, with: " ") }
        let space = oddSpaces.isEmpty ? "space" : "plain space"
        return Diagnostic(
            .headingSpace,
            "this heading has no \(space) after '\(source.bytes.string(hashes))', "
                + "so GitHub shows it as text",
            at: source.span(of: hashes),
            fix: Fix(
                "put a \(space) after the #",
                edits: gaps.map { Fix.Edit(source.span(of: $0), replacement: " ") }))
    }
}
