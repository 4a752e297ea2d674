import BookModel
import TreeSitter

/// The best tree that a passage gave, which may have errors, and the way back from it to the
/// chapter.
///
/// All offsets are in `tree.source`, which has stand-ins and wrappers that the author did not
/// write.
struct ParsedPassage {
    let tree: Tree
    /// Where the author left code out with dots that are not in a comment, in order.
    let elisions: [Int]
    private let draft: Draft
    private let passage: JoinedSamples

    /// `elisions` are offsets in the passage.
    init(_ tree: Tree, of draft: Draft, in passage: JoinedSamples, elisions: [Int]) {
        self.tree = tree
        self.draft = draft
        self.passage = passage
        self.elisions = elisions.map(draft.textOffset)
    }

    /// False in a wrapper or a stand-in.
    func isWritten(at offset: Int) -> Bool {
        draft.isWritten(at: offset)
    }

    func span(of range: Range<Int>) -> SourceSpan {
        passage.layout.span(of: draft.writtenRange(of: range))
    }
}
