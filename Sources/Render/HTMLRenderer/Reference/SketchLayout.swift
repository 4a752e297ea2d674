import BookModel

/// Places a pattern's roles on a small grid, so that all of the catalogue's sketches have one size
/// and one scale.
struct SketchLayout {
    struct Cell: Hashable {
        var column: Int
        var row: Int
    }

    struct Line: Equatable {
        var source: Int
        var target: Int
        var kind: PatternDescription.RoleRelation.Kind
        var isMany: Bool
    }

    /// There are so few cells that every arrangement can be tried.
    private static let grid = (0..<2).flatMap { row in (0..<3).map { Cell(column: $0, row: row) } }

    let roles: [String]
    let lines: [Line]
    /// One for each role.
    private(set) var cells: [Cell] = []

    /// Where any roles are related, the rest belong to the pattern's other forms, and are left out.
    init(_ pattern: PatternDescription) {
        let related = Set(pattern.relations.flatMap { [$0.source, $0.target] })
        let roles = Array(
            pattern.roles.filter { related.isEmpty || related.contains($0) }.prefix(Self.grid.count)
        )
        self.roles = roles
        lines = pattern.relations.compactMap { relation in
            guard let source = roles.firstIndex(of: relation.source),
                let target = roles.firstIndex(of: relation.target)
            else {
                return nil
            }
            return Line(
                source: source, target: target, kind: relation.kind, isMany: relation.isMany)
        }
        var least = Int.max
        arrange(after: [], least: &least)
    }

    private mutating func arrange(after placed: [Cell], least: inout Int) {
        let cost = cost(of: placed)
        guard cost < least else { return }
        guard placed.count < roles.count else {
            (cells, least) = (placed, cost)
            return
        }
        for cell in Self.grid where !placed.contains(cell) {
            arrange(after: placed + [cell], least: &least)
        }
    }

    /// The cost of the lines between the roles that have a place. It never falls as more are
    /// placed.
    private func cost(of placed: [Cell]) -> Int {
        var middles: [Cell: Set<Int>] = [:]
        return lines.filter { max($0.source, $0.target) < placed.count }.reduce(0) { cost, line in
            let (from, to) = (placed[line.source], placed[line.target])
            let (across, down) = (to.column - from.column, to.row - from.row)
            let passesBox =
                down == 0 && abs(across) > 1 && placed.contains(Cell(column: 1, row: from.row))
            // On this grid, lines that cross mostly do so at their middles.
            let middle = Cell(column: from.column + to.column, row: from.row + to.row)
            middles[middle, default: []].formUnion([line.source, line.target])
            let crosses = middles[middle, default: []].count > 2
            // A supertype belongs above, and whatever else an arrow points at, ahead or below.
            let isBackward =
                line.kind == .descends ? down >= 0 : down < 0 || (down == 0 && across < 0)
            return cost + 2 * across * across + 3 * abs(down) + (passesBox ? 100 : 0)
                + (crosses ? 20 : 0)
                + (isBackward ? (line.kind == .descends ? 12 : 2) : 0)
        }
    }
}
