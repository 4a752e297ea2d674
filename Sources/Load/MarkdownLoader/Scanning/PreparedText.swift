import BookModel
import ByteText

/// A chapter as plain CommonMark that is within the limits. Tables, footnotes and containers have
/// been replaced by their stand-ins.
struct PreparedText {
    /// Every line in a container grows by its marker, so the text can be far larger than its
    /// source.
    private static let largestExpansion = 4 * Limits.chapterBytes

    let reading: ReadingMode
    private(set) var mapped: MappedBytes
    private(set) var findings: [Diagnostic] = []
    private var containerRewriter = ContainerRewriter()
    private var emptyCells = 0

    init(_ source: MappedBytes, reading: ReadingMode) throws(Diagnostic) {
        self.reading = reading
        mapped = source
        var scanner = BlockScanner(source.bytes, reading: reading, rewritesMargins: true)
        var limits = ParserLimits()
        var typos = LineTypos()
        var rewriter = Rewriter(source)
        var previous = ScannedLine(start: 0, content: 0, end: -1)
        var table: TableRewriter?
        while previous.end + 1 < source.bytes.count {
            let wasInElement = scanner.isInElement
            let line = scanner.line(at: previous.end + 1)
            try limits.check(line, depth: scanner.depth, in: source)
            if reading.hasExtensions {
                typos.check(line, after: previous, isInElement: wasInElement, in: source)
            }
            if line.kind != .tableRow, let ended = table.take() { finish(ended, with: &rewriter) }
            // A table writes its own margins, and any later line of a paragraph may turn out to be
            // a table's header.
            if previous.continuesParagraph, line.kind != .tableDelimiter {
                try rewriteMargin(of: previous, &rewriter)
            }
            if !line.continuesParagraph, !line.isInTable { try rewriteMargin(of: line, &rewriter) }
            rewriteMarkers(of: line, with: &rewriter)
            switch line.kind {
            case .headingWithoutSpace:
                findings.append(HeadingSpace.fix(line, with: &rewriter))
            case .tableDelimiter:
                table = try TableRewriter(
                    header: previous, delimiter: line, prefix: scanner.prefix,
                    emptyCells: emptyCells, with: &rewriter)
            case .tableRow: try table?.add(line, with: &rewriter)
            default: break
            }
            previous = line
        }
        if previous.continuesParagraph { try rewriteMargin(of: previous, &rewriter) }
        if let table { finish(table, with: &rewriter) }
        findings += typos.findings + containerRewriter.findings(in: source)
        mapped = rewriter.finish()
    }

    private mutating func finish(_ table: TableRewriter, with rewriter: inout Rewriter) {
        table.finish(&rewriter)
        emptyCells = table.emptyCells
        findings += table.findings
    }

    private mutating func rewriteMargin(of line: ScannedLine, _ rewriter: inout Rewriter)
        throws(Diagnostic)
    {
        guard let (range, text) = line.margin else { return }
        rewriter.replace(range, with: text)
        guard rewriter.outputCount <= Self.largestExpansion else {
            throw Diagnostic(
                .limit, "this chapter has too many lines inside tabs, asides and folds",
                at: rewriter.source.span(at: line.start), fix: Fix("split the chapter"))
        }
    }

    private mutating func rewriteMarkers(of line: ScannedLine, with rewriter: inout Rewriter) {
        for marker in line.markers {
            switch marker {
            case .bullet(let range): rewriter.replace(range, with: ListMarker.plainBullet)
            case .footnote(let definition):
                definition.rewrite(in: line, with: &rewriter)
            case .opening(let container, let prefix):
                containerRewriter.open(container, prefix: prefix, with: &rewriter)
            case .closer(let range, let opening, let prefix):
                containerRewriter.close(
                    at: range, opening: opening, prefix: prefix, with: &rewriter)
            }
        }
    }
}
