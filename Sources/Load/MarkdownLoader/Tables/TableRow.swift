import BookModel
import ByteText

/// The syntax of one line of a GitHub table.
enum TableRow {
    /// The cells without their padding. A pipe after a backslash is part of its cell, even inside a
    /// code span.
    static func cells(of line: Range<Int>, in bytes: [UInt8]) -> [Range<Int>] {
        let line = bytes.trimming(line)
        var start = line.lowerBound + (bytes[at: line.lowerBound] == "|" ? 1 : 0)
        var cells: [Range<Int>] = []
        for offset in line.dropFirst() where bytes[offset] == "|" && bytes[offset - 1] != "\\" {
            cells.append(bytes.trimming(start..<offset))
            start = offset + 1
        }
        if start < line.upperBound { cells.append(bytes.trimming(start..<line.upperBound)) }
        return cells
    }

    /// In a row with more cells than `columns`, the pipes in code spans are taken for text.
    static func cells(of line: Range<Int>, in bytes: [UInt8], fitting columns: Int) -> [Range<Int>]
    {
        let written = cells(of: line, in: bytes)
        guard written.count > columns else { return written }
        var joined: [Range<Int>] = []
        var isInCode = false
        for cell in written {
            joined.append(isInCode ? joined.removeLast().lowerBound..<cell.upperBound : cell)
            if !bytes[cell].count(where: { $0 == "`" }).isMultiple(of: 2) { isInCode.toggle() }
        }
        return isInCode ? written : joined
    }

    /// Whether `line` is the row of dashes that makes a table of the line above it.
    static func delimits(_ line: Range<Int>, header: Range<Int>, in bytes: [UInt8]) -> Bool {
        let end = bytes.skipping(from: line.lowerBound) {
            $0 == "|" || $0 == ":" || $0 == "-" || $0.isBlank
        }
        guard end == line.upperBound else { return false }
        let columns = cells(of: line, in: bytes)
        return !columns.isEmpty && columns.count == cells(of: header, in: bytes).count
            && columns.allSatisfy { cell in
                let dashes = cell.dropFirst(bytes[cell.lowerBound] == ":" ? 1 : 0)
                    .dropLast(bytes[at: cell.upperBound - 1] == ":" ? 1 : 0)
                return !dashes.isEmpty && bytes[dashes].allSatisfy { $0 == "-" }
            }
    }

    static func alignments(of delimiter: Range<Int>, in bytes: [UInt8]) -> [Table.Alignment?] {
        cells(of: delimiter, in: bytes).map { cell in
            switch (bytes[cell.lowerBound] == ":", bytes[cell.upperBound - 1] == ":") {
            case (true, true): .center
            case (true, false): .left
            case (false, true): .right
            case (false, false): nil
            }
        }
    }
}
