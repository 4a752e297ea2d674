import ByteText

/// A step's change, with each long run of unchanged lines replaced by their count.
struct FoldedChange {
    enum Part {
        case line(ListingChange.Row)
        case unchanged(count: Int)
    }

    /// The unchanged lines that stay on each side of a change.
    private static let context = 2
    /// A shorter run is shown, since its count would take almost as much room.
    private static let shortestFolded = 3

    private(set) var parts: [Part] = []

    /// A line for which `isNeeded` is true is never folded.
    init(_ rows: [ListingChange.Row], isNeeded: (ListingChange.Row) -> Bool) {
        var isShown = rows.map(isNeeded)
        for index in rows.indices where rows[index].line.style != .plain {
            for near in max(0, index - Self.context)...min(index + Self.context, rows.count - 1) {
                isShown[near] = true
            }
        }
        // The lines that open the enclosing blocks say which type and method a shown line is in.
        var depth = 0
        for index in rows.indices.reversed() {
            guard let indentation = Self.indentation(of: rows[index]) else { continue }
            if isShown[index] || indentation < depth {
                (isShown[index], depth) = (true, indentation)
            }
        }
        var start = 0
        while start < rows.count {
            let end = isShown[start...].firstIndex(of: !isShown[start]) ?? rows.count
            if isShown[start] || end - start < Self.shortestFolded {
                parts += rows[start..<end].map(Part.line)
            } else {
                parts.append(.unchanged(count: end - start))
            }
            start = end
        }
    }

    var rows: [ListingChange.Row] {
        parts.compactMap { if case .line(let row) = $0 { row } else { nil } }
    }

    /// Nil for a line that opens no block: a blank one, or one that starts with a bracket.
    private static func indentation(of row: ListingChange.Row) -> Int? {
        let (code, start) = (row.listing.code, row.line.range.lowerBound)
        let first = code.skippingSpaces(from: start)
        return code[at: first].isOne(of: "\n{})]") ? nil : first - start
    }
}
