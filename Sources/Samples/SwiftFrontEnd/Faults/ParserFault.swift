import BookModel
import SwiftScanner

extension SyntaxFault {
    /// The parser's complaint, or a better one where the line shows a cause that is common in
    /// books.
    init(_ complaint: Parse.Complaint, in scan: Scan) {
        let lines = scan.lines
        let number = lines.lastIndex { scan.code[$0.startIndex].lineStart <= complaint.offset } ?? 0
        let line = Array(lines.dropFirst(number).first ?? [])
        // After an attribute, the parser misses a declaration where the next line has a misspelt
        // one.
        let nextLine =
            complaint.message.hasSuffix("after attribute") ? lines.dropFirst(number + 1).first : nil
        // What is missing at the very end is missing after the last code, not after the comments
        // that follow it.
        let offset = min(complaint.offset, line.last?.range.upperBound ?? 0)
        let next = line.firstIndex { $0.range.upperBound > offset }
        let range =
            next.map { max(offset, line[$0].range.lowerBound)..<line[$0].range.upperBound }
            ?? offset..<offset

        let old = OldSwift(
            complaint, onLine: lines.dropFirst(number).first?.indices ?? 0..<0, of: scan)
        if let cause = CommonCauses(in: line).fault ?? old.fault
            ?? CommonCauses(in: Array(nextLine ?? [])).wrongKeyword
        {
            self = cause
        } else if complaint.message.hasPrefix("consecutive "), let next, next > 0 {
            let message = "unexpected \(line[next].quoted) after \(line[next - 1].quoted)"
            self.init(
                message, at: range, fix: "look for a missing operator, comma, bracket or line break"
            )
        } else if complaint.message == "expected 'func' in function" {
            self.init(
                "only declarations may stand in a type's body", at: range,
                fix: "add 'func' if this declares a method, or else move it into one")
        } else if complaint.message.hasPrefix("unexpected code"), let next,
            line[next].text == "catch"
        {
            self.init(
                "this 'catch' follows no 'do' block", at: range,
                fix: "write 'do { ... } catch { ... }'")
        } else if complaint.message == "unexpected code in source file", let next {
            self.init("unexpected \(line[next].quoted)", at: range)
        } else {
            let message = complaint.message.replacing(" in source file", with: "").replacing(
                "\n", with: " ")
            // A fix that inserts a placeholder says no more than the message does.
            self.init(
                message, at: range, fix: complaint.fix.flatMap { $0.contains("'") ? $0 : nil })
        }
    }
}

extension Lexeme {
    fileprivate var quoted: String { kind == .literal ? "string" : "'\(text.prefix(40))'" }
}
