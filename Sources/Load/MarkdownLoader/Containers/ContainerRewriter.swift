import BookModel
import ByteText

/// Rewrites each container as a quote whose first block is a heading, which holds the title.
///
/// So libcmark keeps what is inside together, whatever it is, and parses the title with the
/// chapter's link definitions.
struct ContainerRewriter {
    /// Four columns wide, so that a tab after it reaches as far as it did.
    static let quoteMarker = "  > "
    /// Ends whatever list or quote is open, and is not published.
    private static let separator = "<!---->"

    /// Those that wait for their closers, by the offset of the opening.
    private var unclosed: [Int: Container] = [:]
    private var unknown: [Diagnostic] = []

    /// `prefix` continues what is around the container.
    mutating func open(_ container: Container, prefix: String, with rewriter: inout Rewriter) {
        let (source, opening) = (rewriter.source, container.opening)
        let title = container.markdownTitle ?? opening.upperBound..<opening.upperBound
        rewriter.replace(
            opening.lowerBound..<title.lowerBound,
            with: "\(Self.separator)\n\(prefix)\(Self.quoteMarker)# ")
        rewriter.mark(rewriter.outputCount - "> # ".utf8.count, as: .container(container))
        var offset = title.lowerBound
        while let lineEnd = source.bytes.find(byte: "\n", from: offset, to: title.upperBound) {
            offset = source.bytes.skipping(from: lineEnd, to: title.upperBound) {
                $0.isWhitespace || $0 == ">"
            }
            rewriter.replace(lineEnd..<offset, with: " ")
        }
        let words = if case .text(let text) = container.title { text.escapedAsMarkdown } else { "" }
        end(
            title.upperBound..<opening.upperBound, as: words + " #",
            prefix: prefix + Self.quoteMarker, with: &rewriter)
        if container.closer != nil { unclosed[opening.lowerBound] = container }
        if case .unknown(let name) = container.kind {
            unknown.append(.unknownContainer(name, at: source.span(at: opening.lowerBound)))
        }
    }

    mutating func close(
        at range: Range<Int>, opening: Int, prefix: String, with rewriter: inout Rewriter
    ) {
        end(range, as: "\n" + prefix + Self.separator, prefix: prefix, with: &rewriter)
        unclosed[opening] = nil
    }

    func findings(in source: MappedBytes) -> [Diagnostic] {
        unknown
            + unclosed.sorted { $0.key < $1.key }.map { start, container in
                Diagnostic(
                    .fenceUnclosed,
                    "this block is never closed, so what follows it is shown inside it",
                    at: source.span(at: start),
                    fix: Fix("end it with a line of \(container.closer ?? "")"))
            }
    }

    /// What follows `range` on its line gets a line of its own.
    private func end(
        _ range: Range<Int>, as text: String, prefix: String, with rewriter: inout Rewriter
    ) {
        let rest = rewriter.source.bytes.skippingSpaces(from: range.upperBound)
        let isLast = rewriter.source.bytes[at: rest] == "\n"
        rewriter.replace(range.lowerBound..<rest, with: isLast ? text : text + "\n" + prefix)
    }
}

extension Diagnostic {
    static func unknownContainer(_ name: String, at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .directiveUnknown,
            "'\(name)' is not a directive that patternbook knows, so only its content is shown",
            at: span, fix: Fix("write it in Markdown, or as an aside, a fold or tabs"))
    }
}
