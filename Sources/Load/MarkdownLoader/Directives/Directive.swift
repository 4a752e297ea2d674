import BookModel
import ByteText

/// Syntax in prose that is replaced by Markdown before the chapter is parsed.
struct Directive: Sendable {
    /// Called at the offset of a trigger. Returns false to let the next directive try.
    typealias Expand = @Sendable (Int, inout ProseWalker) throws(Diagnostic) -> Bool

    static let all = MarkdownExtension.all.flatMap(\.directives)
    /// For each byte, the directives that have a trigger which starts with it.
    static let byFirstByte = all.byByte { $0.triggers.compactMap(\.utf8.first) }
    /// For each byte, whether `byFirstByte` has any. The walker asks this of every byte of prose.
    static let isFirstByte = byFirstByte.map { !$0.isEmpty }

    /// The texts that it may start with.
    let triggers: [String]
    /// Whether only quote markers, list markers and indentation may come before it on its line.
    let startsLine: Bool
    /// A quick test of a whole text. Most chapters pass no directive's test, and are not walked.
    let mayOccur: @Sendable ([UInt8], ReadingMode) -> Bool
    let expand: Expand

    init(
        _ triggers: String..., startsLine: Bool = false, expand: @escaping Expand,
        mayOccur: @escaping @Sendable ([UInt8], ReadingMode) -> Bool
    ) {
        (self.triggers, self.startsLine) = (triggers, startsLine)
        (self.expand, self.mayOccur) = (expand, mayOccur)
    }

    /// A directive that may occur in any text that has one of its triggers. For a trigger that is
    /// common in code or prose, `isLikely` looks closer at the offset.
    init(
        _ triggers: String..., startsLine: Bool = false, expand: @escaping Expand,
        isLikely: @escaping @Sendable (Int, [UInt8]) -> Bool = { _, _ in true }
    ) {
        (self.triggers, self.startsLine, self.expand) = (triggers, startsLine, expand)
        mayOccur = { bytes, _ in
            triggers.contains { bytes.has($0, in: bytes.indices) { isLikely($0, bytes) } }
        }
    }
}
