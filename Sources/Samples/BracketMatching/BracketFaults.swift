import BookModel
import ByteText
import SequenceAlgorithms

/// Decides which bracket to report when brackets do not balance, in any language.
///
/// Counting finds the outermost one, which may be far from the mistake. Indentation shows what the
/// author meant.
package struct BracketFaults {
    private let brackets: Brackets
    private let unopened: ArraySlice<Int>
    /// Each line's start, where its code starts, and its indentation as written.
    private let lines: [(start: Int, codeStart: Int, indentation: Int)]
    private var bytes: [UInt8] { brackets.bytes }

    /// `written` is the code before it was masked. The first `allowedClosers` closers without an
    /// opener are no mistake, as in a sample that starts with `} else {`.
    package init(_ brackets: Brackets, written: [UInt8], allowedClosers: Int) {
        self.brackets = brackets
        unopened = brackets.unopened.dropFirst(allowedClosers)
        let bytes = brackets.bytes
        lines = bytes.lines(in: bytes.indices).map { line in
            let code = bytes.skipping(from: line.lowerBound, to: line.upperBound) { $0 <= .space }
            return (line.lowerBound, code, written.indentation(ofLineAt: line.lowerBound))
        }
    }

    /// The first fault that is more than a brace left open. `stop` is where a parser stopped.
    package func mismatch(stop: Int = 0) -> SyntaxFault? {
        let odd = brackets.mismatched + unopened + brackets.unclosed.filter { bytes[$0] != "{" }
        guard let first = odd.min() else { return nil }
        guard bytes[first].closer != nil else { return closesNothing(first) }
        // In `f(1, { g() )` it is the brace that is open, and in `[1, 2)` the closer that is wrong.
        if let stray = odd.filter({ $0 > first && bytes[$0].opener != nil }).min(),
            line(of: stray) == line(of: first)
        {
            return SyntaxFault(
                "this '\(bytes[stray].character)' does not match the bracket that is open",
                at: stray..<stray + 1, note: ("this is still open", first..<first + 1))
        }
        let openAtStop = brackets.pairs.first {
            $0.opener > first && $0.opener < stop && $0.closer > stop
                && bytes[$0.opener] == bytes[first] && bytes[first] != "{"
        }
        return neverClosed(openAtStop?.opener ?? first)
    }

    /// The error for an opener, or for the bracket inside it that really lacks its closer.
    package func neverClosed(_ opener: Int) -> SyntaxFault {
        let blamed = reallyUnclosed(opener)
        return SyntaxFault(
            "this '\(bytes[opener].character)' is never closed", at: blamed..<blamed + 1,
            fix: "add the missing '\(bytes[opener].closer?.character ?? "")'")
    }

    /// The warning for code that lacks nothing but closing braces. `advice` ends its fix.
    package func unclosedBrace(advice: String) -> SyntaxFault? {
        guard let innermost = brackets.unclosed.last else { return nil }
        let (opener, count) = (reallyUnclosed(innermost), brackets.unclosed.count)
        return SyntaxFault(
            "this '{' is never closed, in this sample or a later one", at: opener..<opener + 1,
            rule: .sampleUnclosed,
            fix: "add the missing \(count == 1 ? "'}'" : "\(count) braces")" + advice,
            note: lineAfterBlock(of: innermost).map { start in
                let word = word(at: nextCode(from: start))
                return ("by its indentation, the block ends before this", word)
            })
    }

    /// Whether the code is lines from the middle of a file: it starts indented, and is still
    /// indented under the last open brace when it ends.
    package var isCutFromFile: Bool {
        guard let innermost = brackets.unclosed.last, brackets.mismatched.isEmpty else {
            return false
        }
        return indentation(at: nextCode(from: 0)) > 0
            && brackets.unclosed.allSatisfy { bytes[$0] == "{" }
            && reallyUnclosed(innermost) == innermost && hasIndentedBody(innermost)
            && lineAfterBlock(of: innermost) == nil
    }

    /// The start of the first line that is no longer indented under an unclosed opener.
    package func lineAfterBlock(of unclosed: Int) -> Int? {
        let opener = reallyUnclosed(unclosed)
        let (next, margin) = (nextCode(from: opener + 1), indentation(at: opener))
        guard next < bytes.count, hasIndentedBody(opener) else { return nil }
        let hasLevelCases = text(at: next) == "case" && indentation(at: next) == margin
        let labels = hasLevelCases ? ["#", "case", "default"] : ["#"]
        return (line(of: opener) + 1..<lines.count).first { number in
            let start = lines[number].codeStart
            return start < bytes.count && line(of: start) == number
                && lines[number].indentation <= margin && !labels.contains(text(at: start))
        }.map { lines[$0].start }
    }

    /// The first bracket inside `opener` that took a closer meant for an outer one. If there is
    /// none, `opener` itself.
    private func reallyUnclosed(_ opener: Int) -> Int {
        let inner = brackets.pairs.first { pair in
            pair.opener > opener && bytes[pair.opener] == bytes[opener] && startsLine(pair.closer)
                && indentation(at: pair.closer) < indentation(at: pair.opener)
                && (hasIndentedBody(pair.opener) || nextCode(from: pair.opener + 1) == pair.closer)
                && indentation(at: pair.closer) < statementIndentation(at: pair.opener)
        }
        return inner?.opener ?? opener
    }

    /// Whether the layout shows what is inside the bracket. Cases are often level with `switch`.
    private func hasIndentedBody(_ opener: Int) -> Bool {
        let next = nextCode(from: opener + 1)
        return indentation(at: next) > statementIndentation(at: opener)
            || line(of: next) == line(of: opener) || text(at: next) == "case"
    }

    /// A brace after wrapped parameters belongs to the line on which they start.
    private func statementIndentation(at opener: Int) -> Int {
        let start = lines[line(of: opener)].start
        let onLine = brackets.pairs[brackets.pairs.partitionPoint { $0.closer < start }...]
        let wrapped = onLine.prefix { $0.closer < opener }.last { $0.opener < start }
        return indentation(at: wrapped?.opener ?? opener)
    }

    private func closesNothing(_ stray: Int) -> SyntaxFault {
        // A closer that ends a line of the body, or is indented more than its opener, belongs to
        // something inside.
        let earlier = brackets.pairs.first { pair in
            pair.closer < stray && bytes[pair.closer] == bytes[stray] && startsLine(stray)
                && indentation(at: pair.closer) > indentation(at: pair.opener)
                && line(of: nextCode(from: pair.opener + 1)) != line(of: pair.opener)
                && indentation(at: pair.opener) >= indentation(at: stray)
                && (bytes[stray] == "}" || startsLine(pair.closer))
        }
        let closer = earlier?.closer ?? stray
        let message = "this '\(bytes[closer].character)' closes nothing"
        let opener = bytes[closer].opener?.character ?? ""
        guard let end = endOfHeader(of: closer) else {
            return SyntaxFault(
                message, at: closer..<closer + 1,
                fix: "remove it, or add the '\(opener)' that it should close")
        }
        return SyntaxFault(
            "a '\(opener)' is missing on this line", at: end..<end,
            note: (message, closer..<closer + 1))
    }

    /// The end of the line that the code before `closer` is indented under, if that line opens
    /// nothing.
    private func endOfHeader(of closer: Int) -> Int? {
        let (own, margin) = (line(of: closer), indentation(at: closer))
        guard startsLine(closer),
            let header = (0..<own).last(where: {
                lines[$0].codeStart < lines[$0 + 1].start && lines[$0].indentation <= margin
            }),
            lines[header].indentation == margin, nextCode(from: lines[header + 1].start) < closer
        else { return nil }
        let start = lines[header].codeStart
        let end = bytes.skippingBack(from: lines[header + 1].start) { $0 <= .space }
        let opensNothing = !bytes[start..<end].contains { $0.closer == bytes[closer] }
        return opensNothing && bytes[end - 1] != bytes[closer]
            && !["case", "default"].contains(text(at: start)) ? end : nil
    }

    private func line(of offset: Int) -> Int { lines.partitionPoint { $0.start <= offset } - 1 }
    private func indentation(at offset: Int) -> Int { lines[line(of: offset)].indentation }
    private func startsLine(_ offset: Int) -> Bool { lines[line(of: offset)].codeStart == offset }
    private func nextCode(from offset: Int) -> Int { bytes.skipping(from: offset) { $0 <= .space } }
    private func text(at offset: Int) -> String { bytes.string(word(at: offset)) }

    /// The word or the single character at `offset`.
    private func word(at offset: Int) -> Range<Int> {
        let end = bytes.skipping(from: offset) { $0.isAlphanumeric || $0 == "_" || $0 >= 0x80 }
        return offset..<min(max(end, offset + 1), bytes.count)
    }
}
