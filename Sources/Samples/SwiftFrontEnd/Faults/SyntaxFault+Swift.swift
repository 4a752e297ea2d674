import BookModel
import SwiftScanner

extension SyntaxFault {
    /// Nothing for a flaw that can be repaired: see `RepairFindings`.
    init?(_ flaw: Flaw) {
        switch flaw.kind {
        case .unclosedString:
            self.init("this string is never closed", at: flaw.range, fix: "add the missing quote")
        case .unclosedComment:
            self.init("this comment is never closed", at: flaw.range, fix: "end it with '*/'")
        case .unclosedPlaceholder:
            self.init("this placeholder is never closed", at: flaw.range, fix: "end it with '#>'")
        case .curlyQuote, .wrappedString:
            return nil
        }
    }

    init(_ refusal: Refusal) {
        switch refusal {
        case .tooDeep:
            self.init(
                "this sample nests too deeply to check", at: 0..<0, rule: .limit,
                fix:
                    "the limit is \(Nesting.deepest) levels, "
                    + "and lower for long code and for arrays in arrays"
            )
        case .tooManyFaults(let offset):
            self.init(
                "this long sample has too many syntax errors to check, and they start here",
                at: offset..<offset,
                rule: .limit, fix: "fix them, or label the fence 'text' if this is not Swift")
        }
    }

    func finding(in passage: Passage) -> Diagnostic {
        var finding = finding(in: passage.layout)
        let part = passage.layout.part(at: range.lowerBound)
        let sample = passage.parts[part].sample
        // A comment in the style of a shell, `# like this`, is taken for a hidden line.
        let line = sample.code.lineRanges.firstIndex {
            $0.contains(range.lowerBound - passage.starts[part])
        }
        if rule == .sampleSyntax, let line, sample.hiddenLines.contains(line) {
            finding.notes.append(
                Diagnostic.Note(
                    "this line is hidden, but still code; a comment starts with '//'",
                    at: finding.span))
        }
        return finding
    }
}
