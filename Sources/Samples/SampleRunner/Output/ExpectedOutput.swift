import BookModel
import Foundation

/// What the text says that a program prints.
///
/// In a group, each output fence is compared with what was printed since the fence before. To tell
/// those sections apart, the output gets a mark where each of them ends.
struct ExpectedOutput: Sendable {
    private struct Section {
        /// Several only where no mark can stand between them.
        var fences: [CodeBlock]
        /// The last of its samples.
        var sample: SourceSpan
        /// Where in the program's code the mark goes. A section without one takes all the rest.
        var end: Int?
    }

    /// Every language can write it in a string as it is.
    static let mark = "~~end of section~~"

    private var sections: [Section] = []
    private let comments: [PrintsComment]
    private let looseComments: [OutputComment]

    /// `endsProgram` says that no code follows the last of `parts`. `starts` are the offsets of the
    /// entry points of a program that has its own, where a mark can stand only between two of them.
    init(of parts: [TestCase.Part], endsProgram: Bool, starts: [Int]?) {
        comments = parts.flatMap { part in
            part.comments.compactMap { PrintsComment(part.sample.code[$0]) }
        }
        looseComments = parts.flatMap { OutputComment.all(among: $0.comments, in: $0.sample.code) }
        var (pending, offset, lastEnd) = (Section?.none, 0, 0)
        for (index, part) in parts.enumerated() {
            offset += part.code.text.utf8.count
            if !part.outputs.isEmpty {
                pending = Section(
                    fences: (pending?.fences ?? []) + part.outputs, sample: part.sample.span)
            }
            let canMark = starts.map {
                $0.contains(where: (lastEnd..<offset).contains) && $0.last ?? 0 >= offset
            }
            if canMark ?? true, !part.isContinued, index < parts.count - 1 || !endsProgram,
                var section = pending.take()
            {
                (section.end, lastEnd) = (offset, offset)
                sections.append(section)
            }
        }
        if let pending { sections.append(pending) }
    }

    /// The comments are part of the code, so they are not repeated here.
    var identity: [String] {
        sections.map { "\($0.end ?? -1) " + $0.fences.map(\.code.text).joined() }
    }

    /// Offsets in the program's code.
    var sectionEnds: [Int] { sections.compactMap(\.end) }

    /// What to put between the outputs of two entry points.
    func marks(between start: Int, and next: Int) -> String {
        String(repeating: Self.mark + "\n", count: sectionEnds.count { start < $0 && $0 <= next })
    }

    /// `errorOutput` is what a program that fails on purpose wrote to standard error.
    func differences(from output: String, errorOutput: String = "", readSource: (String) -> String?)
        -> [Diagnostic]
    {
        let pieces =
            sectionEnds.isEmpty ? [output] : output.components(separatedBy: Self.mark + "\n")
        let errorOutput = errorOutput.printedLines
        let fenceFindings = sections.enumerated().compactMap { index, section in
            let printed = (pieces.dropFirst(index).first ?? "").printedLines
            return FenceComparison(section.fences, printed: printed, errorOutput: errorOutput)
                .finding(for: section.sample, readSource: readSource)
        }
        guard !comments.isEmpty || !looseComments.isEmpty else { return fenceFindings }
        let printed = pieces.joined().printedLines
        return fenceFindings + [comments.firstDifference(from: printed)].compactMap(\.self)
            + looseComments.differences(from: printed, errorOutput: errorOutput)
    }
}
