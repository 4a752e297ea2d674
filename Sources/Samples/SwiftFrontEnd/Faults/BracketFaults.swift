import BookModel
import SwiftScanner

/// Says which bracket is the odd one out.
///
/// Counting blames the outermost one, which may be pages from the mistake. Indentation shows what
/// the author meant.
struct BracketFaults {
    private let scan: Scan
    private let brackets: Brackets
    private let unopened: ArraySlice<Int>
    private var code: [Lexeme] { scan.code }

    init(_ scan: Scan, skipsFirstCloser: Bool) {
        self.scan = scan
        brackets = Brackets(scan.code)
        unopened = brackets.unopened.dropFirst(skipsFirstCloser ? 1 : 0)
    }

    var unclosedCount: Int { brackets.unclosed.count }

    /// Whether the code is one line that is quoted for the block that it opens, as
    /// `for i in 0..<n {` or `run(then: {`.
    var onlyOpensBlock: Bool {
        guard let last = code.last, last.sharesLine(with: code[0]), brackets.mismatched.isEmpty,
            unopened.isEmpty,
            let block = brackets.unclosed.last, block > 0, code[block].isBrace,
            block == code.count - 1 || last.text == "in"
        else { return false }
        // In `f(a {` it is the parenthesis that was forgotten.
        return brackets.unclosed.allSatisfy { code[$0].isBrace }
            || ["(", ",", ":"].contains(code[block - 1].text)
    }

    /// The first fault that is more than a brace left open.
    var mismatch: SyntaxFault? {
        if onlyOpensBlock { return nil }
        let odd = brackets.mismatched + unopened + brackets.unclosed.filter { !code[$0].isBrace }
        guard let first = odd.min() else { return nil }
        guard code[first].kind == .opener else { return closesNothing(first) }
        // In `f(1, { g() )` it is the brace that is open, and in `[1, 2)` the closer that is wrong.
        if let stray = odd.filter({ $0 > first && code[$0].kind == .closer }).min(),
            code[stray].sharesLine(with: code[first])
        {
            let message = "this '\(code[stray].text)' does not match the bracket that is open"
            return SyntaxFault(
                message, at: code[stray].range, note: ("this is still open", code[first].range))
        }
        let opener = code[culprit(for: first)]
        return SyntaxFault(
            "this '\(opener.text)' is never closed", at: opener.range,
            fix: "add the missing '\(opener.partner)'")
    }

    var unclosedBrace: SyntaxFault? {
        guard let innermost = brackets.unclosed.last, !onlyOpensBlock else { return nil }
        let opener = culprit(for: innermost)
        let braces = unclosedCount == 1 ? "'}'" : "\(unclosedCount) braces"
        return SyntaxFault(
            "this '{' is never closed, in this sample or a later one", at: code[opener].range,
            rule: .sampleUnclosed,
            fix: "add the missing \(braces); a line that starts with '# ' is checked but not shown",
            note: endByIndentation(of: opener).map {
                ("by its indentation, the block ends before this", code[$0].range)
            })
    }

    /// The ways to supply the braces that are left open, the likeliest first. With none open, that
    /// is to add nothing.
    var closings: [Scaffold] {
        func closing(_ count: Int) -> Scaffold {
            Scaffold().adding(String(repeating: "\n}", count: count), at: scan.bytes.count)
        }
        if onlyOpensBlock {
            let closers = brackets.unclosed.reversed().map { code[$0].partner }.joined()
            return [Scaffold().adding("\n" + closers, at: scan.bytes.count)]
        }
        let braces = brackets.unclosed.filter { code[$0].isBrace }
        guard let innermost = braces.last, let end = endByIndentation(of: culprit(for: innermost))
        else {
            return [closing(braces.count)]
        }
        return [
            closing(braces.count - 1).adding("}\n", at: code[end].lineStart), closing(braces.count),
        ]
    }

    /// The first bracket inside `opener` that took a closer meant for an outer one; else `opener`
    /// itself.
    private func culprit(for opener: Int) -> Int {
        let thief = brackets.pairs.first { pair in
            let (open, next, close) = (code[pair.opener], code[pair.opener + 1], code[pair.closer])
            return pair.opener > opener && open.text == code[opener].text && close.startsLine
                && close.indentation < open.indentation
                && (next.indentation > open.indentation || next.sharesLine(with: open)
                    || next.text == "case"
                    || pair.closer == pair.opener + 1)
        }
        return thief?.opener ?? opener
    }

    /// The first lexeme that is no longer indented under `opener`.
    private func endByIndentation(of opener: Int) -> Int? {
        let open = code[opener]
        guard let next = code[at: opener + 1],
            next.indentation > open.indentation || next.sharesLine(with: open)
                || next.text == "case"
        else { return nil }
        let labels =
            next.text == "case" && next.indentation == open.indentation
            ? ["#", "case", "default"] : ["#"]
        return code[(opener + 1)...].firstIndex {
            $0.startsLine && $0.indentation <= open.indentation && !labels.contains($0.text)
        }
    }

    private func closesNothing(_ stray: Int) -> SyntaxFault {
        let thief = brackets.pairs.first { pair in
            let (open, next, close) = (code[pair.opener], code[pair.opener + 1], code[pair.closer])
            guard pair.closer < stray, close.text == code[stray].text, code[stray].startsLine else {
                return false
            }
            // A closer that ends a line of the body, or stands deeper than its opener, belongs to
            // something inside.
            return close.indentation > open.indentation && !next.sharesLine(with: open)
                && open.indentation >= code[stray].indentation
        }
        let index = thief?.closer ?? stray
        let closer = code[index]
        let message = "this '\(closer.text)' closes nothing"
        guard let head = headByIndentation(of: index) else {
            return SyntaxFault(
                message, at: closer.range,
                fix: "remove it, or add the '\(closer.partner)' that it should close")
        }
        return SyntaxFault(
            "a '\(closer.partner)' is missing on this line",
            at: head.range.upperBound..<head.range.upperBound,
            note: (message, closer.range))
    }

    /// The end of the line that the code before `closer` is indented under, if that line opens
    /// nothing.
    private func headByIndentation(of closer: Int) -> Lexeme? {
        let close = code[closer]
        guard close.startsLine,
            let head = code[..<closer].lastIndex(where: { $0.indentation <= close.indentation }),
            head < closer - 1, code[head].indentation == close.indentation,
            code[head].text != close.text
        else { return nil }
        let line = code[...head].reversed().prefix { $0.sharesLine(with: code[head]) }
        let opensNothing = !line.contains { $0.text == close.partner }
        return opensNothing && !["case", "default"].contains(line.last?.text) ? code[head] : nil
    }
}
