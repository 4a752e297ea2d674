import BookModel
import ByteText

/// Rewrites a table as one `# heading #` for each cell.
///
/// A heading holds inlines and nothing else, as a cell does. So libcmark parses each cell by
/// itself, yet in the same run as the chapter and with the chapter's link definitions.
struct TableRewriter {
    /// Short rows are filled up and every cell repeats the prefix, so a table can be far larger
    /// than its source.
    private static let largestExpansion = 4 * Limits.chapterBytes

    /// The offset of the first heading in the rewritten text.
    private let start: Int
    private let prefix: String
    private var shape: TableShape
    private var cellEnd: Int
    private var tableEnd: Int
    /// In all of the chapter's tables so far.
    private(set) var emptyCells: Int
    private(set) var findings: [Diagnostic] = []

    init(
        header: ScannedLine, delimiter: ScannedLine, prefix: String, emptyCells: Int,
        with rewriter: inout Rewriter
    )
        throws(Diagnostic)
    {
        self.prefix = prefix
        self.emptyCells = emptyCells
        shape = TableShape(
            alignments: TableRow.alignments(
                of: delimiter.content..<delimiter.end, in: rewriter.source.bytes))
        // Inside a paragraph a line may be indented further than a heading may.
        if header.continuesParagraph {
            rewriter.replace(header.start..<header.content, with: prefix)
        }
        rewriter.copy(upTo: header.content)
        start = rewriter.outputCount
        (cellEnd, tableEnd) = (header.content, delimiter.end)
        try add(header, with: &rewriter)
    }

    mutating func add(_ row: ScannedLine, with rewriter: inout Rewriter) throws(Diagnostic) {
        let bytes = rewriter.source.bytes
        let written = TableRow.cells(
            of: row.content..<row.end, in: bytes, fitting: shape.alignments.count)
        let cells = written.prefix(shape.alignments.count)
        if let lost = written.dropFirst(cells.count).first(where: { !$0.isEmpty }) {
            findings.append(
                Diagnostic(
                    .tableCells, "this cell is past the table's last column, so it is not shown",
                    at: rewriter.source.span(of: lost),
                    fix: Fix("add a column to the header, or write \\| for a pipe inside a cell")))
        }
        emptyCells += shape.alignments.count - cells.count
        for cell in cells {
            let isFirst = rewriter.outputCount == start
            rewriter.replace(cellEnd..<cell.lowerBound, with: isFirst ? "# " : " #\n\(prefix)# ")
            for escape in cell where bytes[escape] == "\\" && bytes[escape + 1] == "|" {
                rewriter.replace(escape..<escape + 1, with: "")
            }
            cellEnd = cell.upperBound
            guard
                rewriter.outputCount + emptyCells * MemoryLayout<Inline>.size
                    <= Self.largestExpansion
            else {
                throw Diagnostic(
                    .limit, "this chapter's tables have too many cells",
                    at: rewriter.source.span(at: row.content),
                    fix: Fix("split the chapter, and give each row all of its cells"))
            }
        }
        shape.rowLengths.append(cells.count)
        tableEnd = max(tableEnd, row.end)
    }

    func finish(_ rewriter: inout Rewriter) {
        rewriter.replace(cellEnd..<tableEnd, with: "")
        rewriter.insert(" #", at: tableEnd)
        rewriter.mark(start, as: .table(shape))
    }
}

/// What it takes to make a table of its cells again.
struct TableShape {
    var alignments: [Table.Alignment?]
    /// How many cells each row was written with, starting with the header.
    var rowLengths: [Int] = []

    var cellCount: Int { rowLengths.reduce(0, +) }

    func table(of cells: [[Inline]]) -> Table {
        var rest = cells[...]
        let rows = rowLengths.map { length in
            let written = rest.prefix(length)
            rest = rest.dropFirst(length)
            return Array(written) + repeatElement([], count: alignments.count - written.count)
        }
        return Table(alignments: alignments, header: rows[0], rows: Array(rows.dropFirst()))
    }
}
