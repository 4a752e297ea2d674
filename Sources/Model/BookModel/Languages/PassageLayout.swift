import SequenceAlgorithms

/// Where the samples of a passage lie in the text that is parsed, and the way back from that text
/// to each.
package struct PassageLayout: Sendable {
    package private(set) var samples: [CodeSample] = []
    package private(set) var ranges: [Range<Int>] = []

    package init() {}

    package mutating func add(_ sample: CodeSample, at start: Int) {
        samples.append(sample)
        ranges.append(start..<start + sample.code.text.utf8.count)
    }

    package func span(of range: Range<Int>) -> SourceSpan {
        let part = part(at: range.lowerBound)
        return samples[part].code.span(of: local(range, in: part))
    }

    /// The position of the sample that holds `offset`.
    package func part(at offset: Int) -> Int {
        max(0, ranges.partitionPoint { $0.lowerBound <= offset } - 1)
    }

    /// A range that runs on into the next sample is cut at the end of its own.
    private func local(_ range: Range<Int>, in part: Int) -> Range<Int> {
        let (inside, start) = (range.clamped(to: ranges[part]), ranges[part].lowerBound)
        return inside.lowerBound - start..<inside.upperBound - start
    }

    /// The tokens of the whole text, by sample.
    package func divide(_ tokens: [Token]) -> [[Token]] {
        var divided = [[Token]](repeating: [], count: ranges.count)
        for token in tokens {
            for part in part(at: token.range.lowerBound)...part(at: token.range.upperBound - 1) {
                let range = local(token.range, in: part)
                if !range.isEmpty { divided[part].append(Token(token.kind, range)) }
            }
        }
        return divided
    }
}
