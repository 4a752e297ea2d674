import BookModel
import ByteText
import SequenceAlgorithms

/// Decides which names are judged, and against which declarations, by the samples they are in.
struct NameScope {
    /// In a comment beside a name, these say that the author shows a mistake on purpose.
    private static let mistakeWords = [
        "error", "exception", "fail", "compile", "invalid", "illegal", "wrong", "typo", "undefined",
        "oops", "no such", "not ", "n't", "no longer", "❌", "💥", "🚫",
    ]

    /// A long chapter has unrelated examples that share a name such as `User`. So a declaration
    /// counts only for this many samples of its language after it and before it, and for its group.
    private static let samplesAfter = 15
    private static let samplesBefore = 8

    private let code: LexedCode
    private let samples: [CodeSample]
    private let judged: Set<Int>
    private let otherCode: [String]

    /// `judged` are the samples that are checked, parse, and are not meant to fail. `unseen` is
    /// code that may declare names too, such as a prelude.
    init(code: LexedCode, samples: [CodeSample], judged: Set<Int>, unseen: [String]) {
        self.code = code
        self.samples = samples
        self.judged = judged
        otherCode = samples.filter { $0.language == "diff" }.map(\.code.text) + unseen
    }

    /// Whether a finding may be reported at this lexeme.
    func isJudged(_ use: Int) -> Bool {
        guard judged.contains(code.place(of: use).sample), !isCalledAMistake(use) else {
            return false
        }
        // A session at a prompt shows its errors, and other code may declare the name.
        let line = code.bytes.line(at: code[use].range.lowerBound)
        return !code.bytes.has(">>", at: code.bytes.skippingSpaces(from: line.lowerBound))
            && !otherCode.contains { $0.contains(code.text(at: use)) }
    }

    /// Whether the lexeme's sample may hide or lose some of its code.
    func isPartial(_ index: Int) -> Bool {
        let sample = code.place(of: index).sample
        return !judged.contains(sample) || !samples[sample].hiddenLines.isEmpty
    }

    func isNear(_ declaration: Int, to use: Int) -> Bool {
        let (declaring, using) = (
            code.samplePosition(of: declaration), code.samplePosition(of: use)
        )
        if (-Self.samplesBefore...Self.samplesAfter).contains(using - declaring) { return true }
        let group = samples[code.samples[using].index].attributes.group
        return group != nil && group == samples[code.samples[declaring].index].attributes.group
    }

    /// Looks at the comment that ends the line, and at those that fill the lines next to it.
    private func isCalledAMistake(_ use: Int) -> Bool {
        let line = code.bytes.line(at: code[use].range.lowerBound)
        let above = code.bytes.line(at: max(0, line.lowerBound - 1)).lowerBound
        let below = code.bytes.lineEnd(from: line.upperBound + 1)
        let first = code.comments.partitionPoint { $0.range.upperBound <= above }
        return code.comments[first...].prefix { $0.range.lowerBound < below }.contains { comment in
            guard comment.startsLine || line.contains(comment.range.lowerBound) else {
                return false
            }
            let text = code.bytes.string(comment.range).lowercased()
            return Self.mistakeWords.contains { text.contains($0) }
        }
    }
}
