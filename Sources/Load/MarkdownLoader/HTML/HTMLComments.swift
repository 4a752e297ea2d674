import BookModel
import ByteText

/// A comment that stands by itself is the author's note, and is not published. One inside other
/// HTML stays with it.
enum HTMLComments {
    /// What is left after the whole comments that `markup` starts with.
    static func dropLeading(from markup: String) -> String {
        let bytes = Array(markup.utf8)
        var rest = 0
        while case let start = bytes.skipping(from: rest, while: \.isWhitespace),
            bytes.has("<!--", at: start),
            let close = bytes.find("-->", from: start + 2)
        {
            rest = bytes.skipping(from: close + 3, while: \.isWhitespace)
        }
        return bytes.string(rest..<bytes.count)
    }

    /// Asked of what `dropLeading` left.
    static func isUnclosed(_ markup: String) -> Bool {
        markup.utf8.drop(while: \.isWhitespace).starts(with: "<!--".utf8)
    }

    static func unclosed(at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .fenceUnclosed, "this comment is never closed, so what follows it is not shown",
            at: span,
            fix: Fix("end it with -->"))
    }
}
