import BookModel
import BracketMatching
import ByteText

/// What is known about abbreviated code before it is parsed: its brackets, elisions and prompts.
struct Sketch {
    let outline: Outline
    let brackets: Brackets
    let elisions: [Elision]
    /// A session's prompts and output.
    let sessionText: [Range<Int>]
    private let gap: String

    init(_ code: [UInt8], rules: SyntaxRules) {
        sessionText = Transcript.sessionText(in: code, rules: rules)
        outline = Outline(code, rules: rules, skipping: sessionText)
        brackets = Brackets(masked: outline.bytes)
        elisions = outline.elisions(by: rules)
        gap = rules.gap
    }

    /// Without the comments and blank lines at its end, so that a context can go on where the code
    /// stops.
    var range: Range<Int> { 0..<outline.codeEnd(before: outline.bytes.count) }

    var standIns: [Draft.Edit] {
        sessionText.map { Draft.Edit($0, "") }
            + elisions.map {
                Draft.Edit($0.range, $0.role == .value ? SyntaxRules.standInName : gap)
            }
    }

    /// Code that starts with dots, or with a closer as in `} else {`, may close what it did not
    /// open.
    var missingStart: [Draft.Edit] {
        let first = outline.codeStart(from: 0)
        guard
            brackets.unopened.first == first
                || outline.hasDots(in: 0..<min(first + 3, outline.bytes.count))
        else {
            return []
        }
        return brackets.unopened.map { closer in
            Draft.Edit(
                closer..<closer + (outline.bytes[at: closer + 1].isOne(of: ";,") ? 2 : 1), "")
        }
    }

    /// Closes whatever is open at the end.
    var missingEnd: [Draft.Edit] {
        let closers = brackets.unclosed.reversed().compactMap {
            outline.bytes[$0].closer?.character
        }
        return closers.isEmpty
            ? [] : [Draft.Edit(inserting: closers.joined(separator: "\n"), at: range.upperBound)]
    }

    /// Code need not close what it opened if it ends in dots or in the brace of an opening line, or
    /// is cut from the middle of a file.
    var breaksOff: Bool {
        let end = range.upperBound
        return outline.bytes[at: end - 1] == "{"
            || outline.hasDots(in: max(0, end - 3)..<outline.bytes.count)
            || bracketFaults.isCutFromFile
    }

    var bracketFaults: BracketFaults {
        BracketFaults(
            brackets, written: outline.code,
            allowedClosers: missingStart.isEmpty ? 0 : brackets.unopened.count)
    }

    /// The parser is not shown the comments at the end, so it cannot find this.
    var unclosedComment: SyntaxFault? {
        guard let comment = outline.comments.last, outline.code.has("/*", at: comment.lowerBound),
            !outline.code.has("*/", at: comment.upperBound - 2)
        else { return nil }
        let start = comment.lowerBound
        return SyntaxFault(
            "this comment is never closed", at: start..<start + 2, fix: "end it with '*/'")
    }

    /// The starts of the lines, outside all brackets, that follow a blank line, a comment or the
    /// end of a block.
    var splitPoints: [Int] {
        let bytes = outline.bytes
        let margin = outline.indentation(at: outline.codeStart(from: 0))
        var (splitPoints, depth, isApart) = ([Int](), 0, false)
        for line in bytes.lines(in: bytes.indices) {
            let start = bytes.skipping(from: line.lowerBound, to: line.upperBound) { $0 <= .space }
            guard start < line.upperBound else {
                isApart = true
                continue
            }
            let end = outline.codeEnd(before: line.upperBound)
            // As in `gate.isOpen() // true`.
            let isExplained = outline.code[end..<line.upperBound].contains { !$0.isWhitespace }
            let followsStatement = bytes[at: outline.codeEnd(before: start) - 1] == ";"
            if isApart || (isExplained && followsStatement), depth == 0,
                outline.indentation(at: start) <= margin
            {
                splitPoints.append(line.lowerBound)
            }
            for byte in bytes[line] {
                depth = max(0, depth + (byte.closer != nil ? 1 : byte.opener != nil ? -1 : 0))
            }
            isApart = isExplained || bytes[end - 1] == "}" || bytes.has("...", at: start)
        }
        return splitPoints
    }
}
