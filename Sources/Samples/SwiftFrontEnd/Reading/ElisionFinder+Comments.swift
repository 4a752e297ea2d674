import BookModel
import ByteText
import SwiftScanner

extension ElisionFinder {
    /// What the comments that follow a lexeme leave out, if one has dots and the code does not
    /// parse without it.
    func elision(among comments: ArraySlice<Lexeme>, after index: Int, in scope: Scope) -> Elision?
    {
        guard let comment = comments.first(where: hasDots) else { return nil }
        // Outside brackets a list may not end in a comma, as `case a, b, /* ... */` would.
        if code[index].text == ",", scope != .list,
            ["{", "}", "case"].contains(code[at: index + 1]?.text)
        {
            return Elision(.gap, code[index].range)
        }
        return role(of: comment, after: index, in: scope).map { Elision($0, comment.range) }
    }

    private func hasDots(_ comment: Lexeme) -> Bool {
        comment.range.contains { scan.bytes.has("...", at: $0) || scan.bytes.has("…", at: $0) }
    }

    private func role(of comment: Lexeme, after index: Int, in scope: Scope) -> Elision.Role? {
        let (previous, next) = (code[index], code[at: index + 1])
        if previous.text == "{" { return scope == .result && next?.text == "}" ? .body : nil }
        if previous.endsOperand, comment.startsLine, startsElement(at: index + 1, in: scope) {
            return .separator
        }
        let isKeyword = previous.kind == .word && Vocabulary.beforeValue.contains(previous.text)
        let isOperator =
            previous.kind == .symbol && ![",", ";"].contains(previous.text)
            && !code.isPostfix(at: index)
        guard
            isOperator
                || (isKeyword && previous.sharesLine(with: comment)
                    && code[at: index - 1]?.text != ".")
        else { return nil }
        guard let next, !endsClause(at: index + 1) else {
            return previous.text == "in" ? nil : .value
        }
        if next.sharesLine(with: comment) { return next.text == "{" && isKeyword ? .value : nil }
        let valueMayFollow =
            next.indentation > previous.indentation || previous.text == ":" || previous.text == "in"
        return valueMayFollow || (previous.text != "=" && !isKeyword) ? nil : .value
    }
}
