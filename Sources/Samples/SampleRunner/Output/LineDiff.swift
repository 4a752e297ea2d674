import BookModel
import SequenceAlgorithms

/// Shows how a sample's output differs from the book's.
enum LineDiff {
    private static let context = 2
    /// The limit for each of the two texts.
    private static let linesShown = 40

    static func note(expected: [String], printed: [String]) -> Diagnostic.Note {
        let skipped = max(0, expected.sharedPrefixCount(with: printed) - context)
        let sharedEnd = expected[skipped...].reversed().sharedPrefixCount(
            with: printed[skipped...].reversed())
        let dropped = max(0, sharedEnd - context)
        let (old, new) = (
            expected[skipped...].dropLast(dropped), printed[skipped...].dropLast(dropped)
        )
        let lines = merged(Array(old.prefix(linesShown)), Array(new.prefix(linesShown)))
        let cut = max(old.count, new.count) > linesShown ? ["  …"] : []
        return Diagnostic.Note(
            (["the book says (-), and the sample prints (+):"] + lines + cut).joined(
                separator: "\n"))
    }

    private static func merged(_ old: [String], _ new: [String]) -> [String] {
        LineChange.all(from: old, to: new).map { change in
            switch change {
            case .kept(let index): "  " + new[index]
            case .removed(let index): "- " + old[index]
            case .added(let index): "+ " + new[index]
            }
        }
    }
}
