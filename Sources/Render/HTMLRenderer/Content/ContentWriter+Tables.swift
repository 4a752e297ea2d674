import BookModel

extension ContentWriter {
    /// Paper cannot scroll, so the styles make a wider table's text small enough that no word has
    /// to break.
    private static let lettersThatAlwaysFit = 48
    /// Past this the text would be too small to read, and words do break.
    private static let lettersThatEverFit = 115

    mutating func write(_ table: Table) {
        if !isCommonMark {
            let letters = table.narrowestWidth
            out +=
                letters > Self.lettersThatEverFit
                ? "<div class=\"pb-table pb-crowded\"" : "<div class=\"pb-table\""
            if letters > Self.lettersThatAlwaysFit {
                out.attribute("style", "--letters:\(letters)")
            }
            makeScrollable()
            out += ">"
        }
        out += "<table>\n<thead>\n"
        writeRow(table.header, alignments: table.alignments, isHeader: true)
        out += "</thead>\n"
        if !table.rows.isEmpty {
            out += "<tbody>\n"
            for row in table.rows { writeRow(row, alignments: table.alignments, isHeader: false) }
            out += "</tbody>\n"
        }
        out += isCommonMark ? "</table>" : "</table></div>"
    }

    private mutating func writeRow(
        _ cells: [[Inline]], alignments: [Table.Alignment?], isHeader: Bool
    ) {
        out += "<tr>\n"
        for (cell, alignment) in zip(cells, alignments) {
            // A screen reader would announce an empty header before every cell under it.
            let isHeading = isHeader && (isCommonMark || !cell.isEmpty)
            out += isHeading ? "<th" : "<td"
            if let alignment {
                out.enclose(
                    isCommonMark ? " align=\"" : " style=\"text-align:", alignment.rawValue, "\"")
            }
            write(">", cell, isHeading ? "</th>\n" : "</td>\n")
        }
        out += "</tr>\n"
    }
}

extension Table {
    /// In letters: the longest word of each column, and its padding.
    fileprivate var narrowestWidth: Int {
        header.indices.reduce(0) { width, column in
            let cells = ([header] + rows).lazy.filter { column < $0.count }.map {
                $0[column].plainText
            }
            // Ideographs break anywhere.
            let words = cells.flatMap {
                $0.unicodeScalars.split { $0 == " " || $0.value >= 0x2E80 }
            }
            return width + (words.map(\.count).max() ?? 0) + 2
        }
    }
}
