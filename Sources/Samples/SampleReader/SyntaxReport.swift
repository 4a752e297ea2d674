import BookModel

/// What the syntax check learnt about a chapter's samples.
package struct SyntaxReport: Sendable {
    package var findings: [Diagnostic] = []
    /// By sample; empty for one that no front end read.
    package var tokens: [[Token]]
    /// By sample: its code passes whatever stands around it, so its tokens and facts may be cached.
    package var isClean: [Bool]
    /// By sample: its passage does not parse.
    package var hasFaults: [Bool]
    /// Only if they were asked for.
    package var facts: [PassageFacts] = []

    init(sampleCount: Int) {
        tokens = Array(repeating: [], count: sampleCount)
        isClean = Array(repeating: false, count: sampleCount)
        hasFaults = isClean
    }
}
