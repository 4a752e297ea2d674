import BookModel

extension [OutputComment] {
    private static let findingsShown = 10

    /// A warning for each comment whose lines were not printed. Spaces, commas and quotes do not
    /// count, because authors write `[1,2]` for `[ 1, 2 ]`, and `1, 2` for two lines.
    func differences(from printed: [String], errorOutput: [String]) -> [Diagnostic] {
        guard !isEmpty else { return [] }
        let printed = printed.filter { !$0.compacted.isEmpty }
        let compacted = printed.map(\.compacted)
        var (findings, position) = ([Diagnostic](), 0)
        for comment in self where findings.count < Self.findingsShown {
            let start = comment.followsPrevious ? position : 0
            position = start
            let unprinted = comment.lines.filter { line in
                let readings = OutputComment.readings(of: line)
                guard
                    let end = readings.lazy.compactMap({
                        compacted.end(of: $0.compacted, from: position)
                    }).first
                else {
                    return !errorOutput.contains { written in
                        readings.contains { LinePattern($0).occurs(in: written) }
                    }
                }
                position = end
                return false
            }
            guard !unprinted.isEmpty else { continue }
            findings.append(
                Diagnostic(
                    .sampleOutput, "the sample does not print what this comment says",
                    at: comment.span,
                    notes: [
                        LineDiff.note(expected: comment.lines, printed: [String](printed[start...]))
                    ], isGuess: true
                ))
        }
        return findings
    }
}

extension [String] {
    /// The index after the first run of whole lines, from `start` on, that is the claimed text.
    fileprivate func end(of claim: String, from start: Int) -> Int? {
        let pattern = LinePattern(claim)
        guard !claim.isEmpty, !pattern.isGap else { return start }
        // Without its spaces, a line that ended in a wildcard ends in a word and dots.
        let opening = claim.hasSuffix("...") ? String(claim.dropLast(3)) : nil
        for first in indices.dropFirst(start) {
            if pattern.matches(self[first]) || opening.map(self[first].hasPrefix) == true {
                return first + 1
            }
            var (rest, next) = (claim[...], first)
            while next < count, rest.hasPrefix(self[next]) {
                (rest, next) = (rest.dropFirst(self[next].count), next + 1)
            }
            if rest.isEmpty { return next }
        }
        return nil
    }
}

extension String {
    fileprivate var compacted: String {
        replacing("\\n", with: "").filter { !$0.isWhitespace && !",\"'`“”‘’".contains($0) }
    }
}
