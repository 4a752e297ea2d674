import ByteText
import SequenceAlgorithms

/// The lines that show how a listing differs from an earlier one.
///
/// Hidden lines take part in the comparison and are left out of the result, so that code which is
/// only hidden is not shown as deleted, nor code which is only revealed as added.
struct ListingChange {
    /// One hidden line may stand for this many visible ones, as `enum Tide { case high }` does for
    /// three.
    private static let mostLinesJoined = 40

    typealias Row = (line: Listing.Line, listing: Listing)

    private(set) var lines: [Row] = []

    init(from old: Listing, to new: Listing) {
        let (oldLines, newLines) = (old.lines, new.lines)
        let changes = LineChange.all(
            from: oldLines.map { old.text(of: $0) }, to: newLines.map { new.text(of: $0) })
        var (removed, added) = ([Int](), [Int]())
        for change in changes {
            if case .removed(let index) = change { removed.append(index) }
            if case .added(let index) = change { added.append(index) }
        }
        let nowHidden = Self.lines(removed, of: old, hiddenAmong: added, of: new)
        let nowShown = Self.lines(added, of: new, hiddenAmong: removed, of: old)

        func show(_ line: Listing.Line, of listing: Listing, as style: Listing.Line.Style) {
            if line.style != .hidden {
                lines.append((Listing.Line(range: line.range, style: style), listing))
            }
        }
        for change in changes {
            switch change {
            case .kept(let index): show(newLines[index], of: new, as: .plain)
            case .added(let index):
                show(newLines[index], of: new, as: nowShown.contains(index) ? .plain : .inserted)
            case .removed(let index):
                if !nowHidden.contains(index) { show(oldLines[index], of: old, as: .deleted) }
            }
        }
    }

    /// Those of a listing's changed lines that the other listing has hidden, in another place or
    /// layout.
    private static func lines(
        _ changed: [Int], of listing: Listing, hiddenAmong others: [Int], of other: Listing
    )
        -> Set<Int>
    {
        guard !other.sample.hiddenLines.isEmpty else { return [] }
        let (texts, otherTexts) = (listing.linesWithoutLayout, other.linesWithoutLayout)
        var hidden: [[UInt8]: Int] = [:]
        for index in others where other.sample.hiddenLines.contains(index) {
            hidden[otherTexts[index], default: 0] += 1
        }

        var found: Set<Int> = []
        for (place, first) in changed.enumerated() where !found.contains(first) {
            if texts[first].isEmpty {
                if found.contains(first - 1) { found.insert(first) }
                continue
            }
            var joined: [UInt8] = []
            for (count, last) in changed[place...].prefix(mostLinesJoined).enumerated()
            where last == first + count {
                joined += texts[last]
                guard hidden[joined, default: 0] > 0 else { continue }
                hidden[joined]? -= 1
                found.formUnion(first...last)
                break
            }
        }
        return found
    }
}

extension Listing {
    fileprivate var linesWithoutLayout: [[UInt8]] {
        lines.map { code[$0.range].filter { !$0.isWhitespace && $0 != ";" } }
    }
}
