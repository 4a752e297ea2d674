import BookModel
import SequenceAlgorithms
import SwiftSyntax

/// Where the nodes of a parsed sample stood, and where its author left code out.
struct SampleSource {
    /// UTF-8 offsets, in order.
    private let elisions: [Int]
    private let locate: (Range<Int>) -> SourceSpan

    init(tree: SourceFileSyntax, elisions: [Int], locate: @escaping (Range<Int>) -> SourceSpan) {
        self.elisions = (elisions + Self.commentedElisions(in: tree)).sorted()
        self.locate = locate
    }

    func span(of node: some SyntaxProtocol) -> SourceSpan {
        let start = node.positionAfterSkippingLeadingTrivia.utf8Offset
        return locate(start..<max(start, node.endPositionBeforeTrailingTrivia.utf8Offset))
    }

    func elisionCount(in node: some SyntaxProtocol) -> Int {
        guard !elisions.isEmpty else { return 0 }
        let start = node.positionAfterSkippingLeadingTrivia.utf8Offset
        return max(
            0, count(before: node.endPositionBeforeTrailingTrivia.utf8Offset) - count(before: start)
        )
    }

    private func count(before offset: Int) -> Int {
        elisions.partitionPoint { $0 < offset }
    }

    /// `// ...`, `/* ... */` and `<#placeholders#>` are Swift, so the syntax check had no need to
    /// find them.
    private static func commentedElisions(in tree: SourceFileSyntax) -> [Int] {
        let bytes = tree.syntaxTextBytes
        let marks = ["...", "…"].map { Array($0.utf8) }
        return bytes.indices.dropLast().filter { index in
            if bytes[index] == UInt8(ascii: "<") { return bytes[index + 1] == UInt8(ascii: "#") }
            guard bytes[index] == UInt8(ascii: "/"), "/*".utf8.contains(bytes[index + 1]) else {
                return false
            }
            let text = bytes[(index + 2)...].drop { $0 == UInt8(ascii: " ") }
            return marks.contains { text.starts(with: $0) }
        }
    }
}
