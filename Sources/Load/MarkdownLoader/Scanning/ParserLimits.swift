import BookModel
import ByteText

/// Refuses, before libcmark sees it, the input on which libcmark's time would grow with the square
/// of the size.
struct ParserLimits {
    /// At each link libcmark visits every open `![`, so the product of the two numbers is limited
    /// too. Without that, 5,000 openers before 200,000 links (810 KB) take over 2 seconds.
    private static let bracketPairs =
        4 * Limits.imageOpenersInParagraph * Limits.imageOpenersInParagraph

    private var imageOpeners = 0
    private var brackets = 0

    mutating func check(_ line: ScannedLine, depth: Int, in text: MappedBytes) throws(Diagnostic) {
        guard depth <= Limits.nesting else {
            throw .tooDeep("lists, quotes and other blocks", at: text.span(at: line.start))
        }
        guard line.hasInlines else { return }
        if !line.continuesParagraph { (imageOpeners, brackets) = (0, 0) }
        var offset = line.textStart
        while let bracket = text.bytes.find(byte: "[", from: offset, to: line.end) {
            brackets += 1
            if text.bytes[at: bracket - 1] == "!" { imageOpeners += 1 }
            guard imageOpeners <= Limits.imageOpenersInParagraph,
                imageOpeners * brackets <= Self.bracketPairs
            else {
                let excess =
                    imageOpeners > Limits.imageOpenersInParagraph
                    ? "opens more than \(Limits.imageOpenersInParagraph) images"
                    : "has too many images and links"
                throw Diagnostic(
                    .limit, "this paragraph \(excess)", at: text.span(at: bracket),
                    fix: Fix("split it with blank lines"))
            }
            offset = bracket + 1
        }
    }
}

extension Diagnostic {
    static func tooDeep(_ things: String, at span: SourceSpan) -> Diagnostic {
        Diagnostic(.limit, "\(things) are nested more than \(Limits.nesting) deep", at: span)
    }
}
