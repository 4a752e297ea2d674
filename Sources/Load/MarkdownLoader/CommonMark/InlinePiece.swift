import BookModel
import ByteText

/// An inline that the extensions may still cut up or join, with its place in the prepared text.
struct InlinePiece {
    var kind: Inline.Kind
    var range: Range<Int>
    /// Whether extensions must leave it alone, such as text written as an escape or an entity.
    var isEscaped: Bool

    init(_ kind: Inline.Kind, at range: Range<Int>, isEscaped: Bool = false) {
        self.kind = kind
        self.range = range
        self.isEscaped = isEscaped
    }

    /// The bytes of text in which an extension may look for its syntax.
    var plainBytes: [UInt8]? {
        if case .text(let text) = kind, !isEscaped { Array(text.utf8) } else { nil }
    }

    /// Where a part of this piece's text stands.
    func place(of part: Range<Int>) -> Range<Int> {
        (range.lowerBound + part.lowerBound..<range.lowerBound + part.upperBound).clamped(to: range)
    }
}

extension [InlinePiece] {
    /// Replaces the stretches of plain text that `next` finds, each at or after the offset that it
    /// is given.
    func replacingText(
        _ next: (_ text: [UInt8], _ from: Int, InlinePiece) -> (Range<Int>, Inline.Kind)?
    )
        -> [InlinePiece]
    {
        var result: [InlinePiece] = []
        for piece in self {
            guard let text = piece.plainBytes else {
                result.append(piece)
                continue
            }
            var done = 0
            func keep(upTo end: Int) {
                guard done < end else { return }
                result.append(
                    InlinePiece(.text(text.string(done..<end)), at: piece.place(of: done..<end)))
            }
            while let (found, kind) = next(text, done, piece) {
                keep(upTo: found.lowerBound)
                result.append(InlinePiece(kind, at: piece.place(of: found)))
                done = found.upperBound
            }
            keep(upTo: text.count)
        }
        return result
    }

    var hasAdjacentText: Bool {
        var followsText = false
        for piece in self {
            guard case .text = piece.kind else {
                followsText = false
                continue
            }
            if followsText { return true }
            followsText = true
        }
        return false
    }

    /// With each run of text as one piece again.
    func joiningText() -> [InlinePiece] {
        var result: [InlinePiece] = []
        var run: (text: String, range: Range<Int>)?
        for piece in self {
            if case .text(let text) = piece.kind {
                let start = run?.range.lowerBound ?? piece.range.lowerBound
                if run == nil { run = ("", piece.range) }
                run?.text += text
                run?.range = start..<Swift.max(start, piece.range.upperBound)
            } else {
                if let ended = run.take() {
                    result.append(InlinePiece(.text(ended.text), at: ended.range))
                }
                result.append(piece)
            }
        }
        if let run { result.append(InlinePiece(.text(run.text), at: run.range)) }
        return result
    }
}
