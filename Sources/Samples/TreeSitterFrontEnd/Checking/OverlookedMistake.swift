import BookModel
import ByteText
import YAML

/// An entry of `mistakes`: something that a grammar takes and its language does not.
struct OverlookedMistake: Sendable {
    private let message: String
    private let fix: String?
    /// Text that the node must have. It spares most nodes the pattern, which is far slower.
    private let text: String?
    private let pattern: CodePattern?

    init(_ node: YAMLNode) throws(Diagnostic) {
        message = try node.required("say").text()
        fix = try node["fix"]?.text()
        text = try node["has"]?.text()
        pattern = try node["match"].map { pattern throws(Diagnostic) in try CodePattern(pattern) }
    }

    /// `node` is a range of the draft's text.
    func fault(in node: Range<Int>, of draft: Draft) -> SyntaxFault? {
        if let text, draft.text.find(text, from: node.lowerBound, to: node.upperBound) == nil {
            return nil
        }
        var start = node.lowerBound
        if let pattern {
            guard let match = pattern.matches(in: draft.text, node).first else { return nil }
            start = (match.group ?? match.range).lowerBound
        }
        guard draft.isWritten(at: start) else { return nil }
        return SyntaxFault(message, at: draft.writtenRange(of: start..<start), fix: fix)
    }
}
