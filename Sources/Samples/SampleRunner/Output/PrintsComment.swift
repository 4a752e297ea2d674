import BookModel
import Foundation

/// A `// Prints "..."` comment, which claims one line of the output.
struct PrintsComment: Sendable {
    private static let quotes: Set<Character> = ["\"", "“", "”"]

    /// The text up to each later quotation mark, longest first: prose may follow, and the line may
    /// hold quotes itself.
    private var candidates: [String]
    var span: SourceSpan

    /// Nil for any other comment.
    init?(_ comment: MappedText) {
        let words = comment.text.drop { $0 == "/" || $0 == "#" }.drop(while: \.isWhitespace)
        guard words.prefix(6).lowercased() == "prints" else { return nil }
        let quoted = words.dropFirst(6).drop { $0 == ":" || $0.isWhitespace }
        guard let opening = quoted.first, Self.quotes.contains(opening) else { return nil }
        let text = quoted.dropFirst()
        candidates = text.indices.reversed().filter { Self.quotes.contains(text[$0]) }.map {
            String(text[..<$0])
        }
        guard !candidates.isEmpty else { return nil }
        span = comment.span(of: 0..<comment.text.utf8.count)
    }

    var claim: String { candidates.first ?? "" }

    func matches(_ line: String) -> Bool {
        candidates.contains { candidate in
            [candidate, candidate.replacingOccurrences(of: #"\""#, with: "\"")].contains {
                LinePattern($0.printedLines.joined()).matches(line)
            }
        }
    }
}

extension [PrintsComment] {
    /// The claimed lines must be printed in order. Others may come between them: few authors
    /// comment every `print`.
    func firstDifference(from printed: [String]) -> Diagnostic? {
        // Empty last lines have been dropped from `printed`, and a comment may claim one.
        var rest = (printed + [String](repeating: "", count: count))[...]
        for (index, comment) in enumerated() {
            guard let match = rest.firstIndex(where: comment.matches) else {
                let next = dropFirst(index + 1).first
                let instead = printed.dropFirst(rest.startIndex).prefix {
                    next?.matches($0) != true
                }
                return Diagnostic(
                    .sampleOutput, "the sample does not print what this comment says",
                    at: comment.span,
                    notes: [LineDiff.note(expected: [comment.claim], printed: [String](instead))])
            }
            rest = rest[(match + 1)...]
        }
        return nil
    }
}
