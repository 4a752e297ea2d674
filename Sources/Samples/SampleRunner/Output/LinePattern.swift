import ByteText

/// One line of expected output, in which `...` stands for any text.
struct LinePattern: Sendable {
    let text: String
    /// The text before, between and after the wildcards. Empty if there is none.
    private var pieces: [[UInt8]] = []
    /// How many runs of dots are text: those of more than three, and those that end the line after
    /// a word.
    private var literalRuns = 0

    init(_ text: String) {
        self.text = text
        guard text.hasBytes("...") else { return }
        let bytes = Array(text.utf8)
        var start = 0
        for run in Self.dotRuns(in: bytes) {
            if run.count > 3 || run.upperBound == bytes.count && Self.endsInWord(text.dropLast(3)) {
                literalRuns += 1
            } else {
                pieces.append(Array(bytes[start..<run.lowerBound]))
                start = run.upperBound
            }
        }
        if !pieces.isEmpty { pieces.append(Array(bytes[start...])) }
    }

    var hasWildcard: Bool { !pieces.isEmpty }

    /// A line of only `...` stands for any number of lines.
    var isGap: Bool { hasWildcard && text.trimmed == "..." }

    /// A wildcard never stands for dots that the program printed itself.
    func matches(_ line: String) -> Bool {
        if line == text { return true }
        guard let first = pieces.first, let last = pieces.last else { return false }
        let bytes = Array(line.utf8)
        guard Self.dotRuns(in: bytes).count == literalRuns, bytes.starts(with: first) else {
            return false
        }
        var rest = bytes.dropFirst(first.count)
        for piece in pieces.dropFirst().dropLast() {
            guard let found = rest.firstRange(of: piece) else { return false }
            rest = rest[found.upperBound...]
        }
        return rest.reversed().starts(with: last.reversed())
    }

    /// Whether it matches some part of `line`.
    func occurs(in line: String) -> Bool {
        var rest = Array(line.utf8)[...]
        for piece in hasWildcard ? pieces : [Array(text.utf8)] where !piece.isEmpty {
            guard let found = rest.firstRange(of: piece) else { return false }
            rest = rest[found.upperBound...]
        }
        return true
    }

    /// The `0x` of a memory address does not count as a word.
    private static func endsInWord(_ text: Substring) -> Bool {
        text.last.map { $0.isLetter || $0.isNumber } == true && !text.hasSuffix("0x")
    }

    private static func dotRuns(in bytes: [UInt8]) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        while let start = bytes.find("...", from: runs.last?.upperBound ?? 0) {
            runs.append(start..<bytes.skipping(from: start) { $0 == "." })
        }
        return runs
    }
}
