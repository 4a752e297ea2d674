import BookModel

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
