import ByteText

/// The block that the next line may go on with.
enum OpenLeaf {
    case none, table
    /// The last line is kept if a row of dashes could make it a table's header.
    case paragraph(lastLine: Range<Int>?)
    case fence(marker: UInt8, length: Int)
    case html(HTMLBlockEnd)
}

/// A line that starts a heading, a fence, a block of HTML or a rule.
struct LeafStart {
    let kind: ScannedLine.Kind
    private(set) var opened = OpenLeaf.none

    /// A line that follows a paragraph interrupts it only if it is inside all of the paragraph's
    /// containers.
    init?(
        _ text: Range<Int>, in bytes: [UInt8], reading: ReadingMode, followsParagraph: Bool,
        interruptsParagraph: Bool
    ) {
        let marker = bytes[at: text.lowerBound]
        let run = text.lowerBound..<bytes.runEnd(from: text.lowerBound)
        switch marker {
        case "#":
            let hasSpace = bytes[at: run.upperBound].isWhitespace
            let mayLackSpace =
                run.count > 1 || bytes.skippingOddSpaces(from: run.upperBound) > run.upperBound
            guard run.count <= 6, hasSpace || (mayLackSpace && reading.hasExtensions) else {
                return nil
            }
            kind = hasSpace ? .heading : .headingWithoutSpace
        case "`", "~":
            guard run.count >= 3,
                marker == "~"
                    || bytes.find(byte: "`", from: run.upperBound, to: text.upperBound) == nil
            else { return nil }
            kind = .code
            opened = .fence(marker: marker, length: run.count)
        case "<":
            guard
                let end = HTMLBlockEnd(opening: text, in: bytes, followsParagraph: followsParagraph)
            else {
                return nil
            }
            kind = .html
            let holdsMarkdown =
                end == .blankLine && reading.hasExtensions
                && (reading.isMDX || HTMLBlockEnd.asksForMarkdown(text, in: bytes))
            if !end.isReached(by: text, in: bytes) {
                opened = .html(holdsMarkdown ? .markdown : end)
            }
        case "=", "-", "*", "_":
            guard bytes[text].allSatisfy({ $0 == marker || $0.isBlank }) else { return nil }
            let isOneRun = bytes.skippingSpaces(from: run.upperBound) == text.upperBound
            let isUnderline = interruptsParagraph && isOneRun && (marker == "=" || marker == "-")
            guard isUnderline || (marker != "=" && bytes[text].count(where: { $0 == marker }) >= 3)
            else { return nil }
            kind = .rule
        default:
            return nil
        }
    }
}
