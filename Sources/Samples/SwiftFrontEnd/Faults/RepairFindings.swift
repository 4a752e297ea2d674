import BookModel
import ByteText
import SwiftScanner

/// Reports the curly quotes and wrapped strings of a sample, once for each line, with the edits
/// that fix them.
struct RepairFindings {
    private let input: ParserInput
    private var code: MappedText { input.sample.code }

    init(_ input: ParserInput) {
        self.input = input
    }

    /// The repairs by line of the repaired code, where a wrapped string is on one line.
    var lines: [(range: Range<Int>, repairs: [Flaw])] {
        input.repairs.reduce(into: []) { lines, repair in
            let endsMultiline = repair.kind == .curlyQuote(opens: false, count: 3)
            if let last = lines.last, endsMultiline || last.range.contains(repair.range.lowerBound)
            {
                lines[lines.count - 1].repairs.append(repair)
            } else {
                lines.append((input.bytes.line(at: repair.range.lowerBound), [repair]))
            }
        }
    }

    /// `areProven` says that the line parses once it is repaired. Only then may it be changed
    /// without asking.
    func finding(for repairs: [Flaw], areProven: Bool) -> Diagnostic? {
        guard let first = repairs.first else { return nil }
        let (message, fix) =
            if first.kind != .wrappedString {
                ("curly quotes cannot delimit a string", "use straight quotes (\")")
            } else if areProven {
                ("this string is broken across lines, as a PDF wraps them", "join the lines")
            } else {
                (
                    "this string is not closed on its line",
                    "add the missing quote, or join the lines"
                )
            }
        let edits = repairs.compactMap(edit)
        return Diagnostic(
            .sampleSyntax, message,
            at: first.kind == .wrappedString
                ? code.span(at: first.range.lowerBound) : code.span(of: first.range),
            fix: Fix(fix, edits: areProven && edits.count == repairs.count ? edits : []),
            isGuess: input.sample.isLanguageGuessed)
    }

    private func edit(for repair: Flaw) -> Fix.Edit? {
        if case .curlyQuote(_, let count) = repair.kind {
            return Fix.Edit(
                code.span(of: repair.range), replacement: String(repeating: "\"", count: count))
        }
        // From text to text, so that the marks of a quote or a list go with the line break.
        let (start, end) = (
            code.span(at: repair.range.lowerBound), code.span(at: repair.range.upperBound)
        )
        guard start.file == end.file, end.start.line == start.start.line + 1 else { return nil }
        return Fix.Edit(
            SourceSpan(file: start.file, start: start.start, end: end.start),
            replacement: joint(at: repair.range))
    }

    /// A line is wrapped at a space, after a hyphen, or between two characters of a script that has
    /// no spaces.
    private func joint(at lineBreak: Range<Int>) -> String {
        let bytes = input.bytes
        let followsHyphen =
            bytes[at: lineBreak.lowerBound - 1] == "-"
            && bytes[at: lineBreak.lowerBound - 2].isLetter
        let isCJK = [lineBreak.lowerBound - 3, lineBreak.upperBound].allSatisfy {
            (0xE3...0xE9).contains(bytes[at: $0])
        }
        return followsHyphen || isCJK ? "" : " "
    }
}
