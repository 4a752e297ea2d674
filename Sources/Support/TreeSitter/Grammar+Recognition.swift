import CTreeSitter
import Foundation

extension Grammar {
    package enum Recognition: Equatable, Sendable {
        case accepted
        /// The text up to this offset begins a program, and with the next token it does not.
        case stopped(at: Int)
        case outOfTime
    }

    /// Reads `source` as far as its first error.
    ///
    /// A tree cannot say where that is: recovery wraps whatever is cheapest, often all of the text.
    /// The parser's log does say, and lets us stop before recovery, which is most of the cost of a
    /// faulty parse. Writing the log is slow too, so it starts only at `sound`, which is an offset
    /// up to which the text is known to have no error.
    package func recognise(
        _ source: [UInt8], soundUpTo sound: Int = 0, timeLimit: Duration = .seconds(5)
    )
        -> Recognition
    {
        let (parser, log) = (Parser(self, timeLimit: timeLimit), ParseLog())
        parser.listen(from: sound, with: log.read)
        guard let tree = parser.parse(source) else { return .outOfTime }
        defer { ts_tree_delete(tree) }

        if !log.hasFailed {
            guard !parser.wasCutShort else { return .outOfTime }
            if !ts_node_has_error(ts_tree_root_node(tree)) { return .accepted }
        }
        var lineStart = 0
        for _ in 0..<log.furthest.row {
            lineStart =
                source[lineStart...].firstIndex(of: UInt8(ascii: "\n")).map { $0 + 1 }
                ?? source.count
        }
        return .stopped(at: min(source.count, lineStart + log.furthest.column))
    }
}

/// Follows the parser's log, until the last of the parses that it tries in parallel has failed.
private final class ParseLog {
    private(set) var furthest = (row: 0, column: 0)
    private(set) var hasFailed = false
    private var hasAccepted = false

    /// Returns false when the rest of the log is not needed.
    func read(_ line: UnsafePointer<CChar>) -> Bool {
        guard !hasAccepted else { return true }
        if Self.has("process ", at: line), let row = strstr(line, "row:"),
            let column = strstr(row, "col:")
        {
            let place = (row: strtol(row + 4, nil, 10), column: strtol(column + 4, nil, 10))
            if place > furthest { furthest = place }
        }
        hasFailed = Self.has("resume ", at: line)
        hasAccepted = Self.has("accept", at: line)
        return !hasFailed
    }

    private static func has(_ word: StaticString, at line: UnsafePointer<CChar>) -> Bool {
        strncmp(
            line, UnsafeRawPointer(word.utf8Start).assumingMemoryBound(to: CChar.self),
            word.utf8CodeUnitCount) == 0
    }
}
