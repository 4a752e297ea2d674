import BookModel
import ByteText

// Divides code into statements and declarations by its punctuation and line breaks.
extension LexedCode {
    /// These continue the statement before them, even after its block or on a new line.
    private static let clauseWords: Set = [
        "else", "elif", "elsif", "elseif", "catch", "except", "rescue", "finally", "ensure", "end",
        "where",
    ]
    static let accessWords: Set = ["public", "protected", "private"]

    /// The lexemes between a bracket and its partner.
    func inside(_ bracket: Int) -> Range<Int> { bracket + 1..<self[bracket].partner }

    /// The lexeme as it is written.
    func spelling(at index: Int) -> ArraySlice<UInt8> { bytes[self[index].range] }

    /// Each includes its annotations, and the semicolon or comma that ends it. In a list, such as
    /// the cases of an enum, a comma ends an entry.
    func statements(in range: Range<Int>, isList: Bool = false) -> [Range<Int>] {
        var (found, start, isList) = ([Range<Int>](), range.lowerBound, isList)
        while start < range.upperBound {
            let first = min(endOfAnnotations(from: start), range.upperBound - 1)
            var end = endOfUnit(at: first, isList: isList)
            while end < range.upperBound, !endsStatement(first..<end, isList: isList) {
                end = endOfUnit(at: end, isList: isList)
            }
            end = min(end, range.upperBound)
            if self[end - 1].kind == .semicolon { isList = false }
            found.append(start..<end)
            start = end
        }
        return found
    }

    /// The lexeme after the annotation at `start`, or nil if none starts there.
    func endOfAnnotation(at start: Int) -> Int? {
        let bracket = self[start].kind == .other ? start + 1 : start
        if self[bracket].kind == .bracket, self[bracket + 1].kind == .annotation {
            return after(bracket)
        }
        guard self[start].kind == .annotation else { return nil }
        var end = start + 1
        // The lexer drops the signs within an attribute such as `#[cfg(feature = "fast")]`.
        while [.annotation, .literal, .quotedName].contains(self[end].kind), !self[end].startsLine,
            bytes[at: self[end].range.lowerBound - 1] != "@"
        {
            end += 1
        }
        return continuesLine(at: end, as: .paren) ? after(end) : end
    }

    func endOfAnnotations(from start: Int) -> Int {
        var end = start
        while let next = endOfAnnotation(at: end) { end = next }
        return end
    }

    /// A statement without the semicolon or comma that ends it.
    func withoutTerminator(_ statement: Range<Int>) -> Range<Int> {
        let last = self[statement.upperBound - 1].kind
        return last == .semicolon || last == .comma ? statement.dropLast() : statement
    }

    /// Whether a statement is nothing but a string, as Python's doc strings are.
    func isLoneString(_ statement: Range<Int>) -> Bool {
        let lexemes = withoutTerminator(statement)
        return !lexemes.isEmpty
            && lexemes.allSatisfy {
                self[$0].kind == .quotedName
                    || self[$0].kind == .literal && !bytes[self[$0].range.lowerBound].isDigit
            }
    }

    /// Whether it starts a line for the preprocessor, such as `#include` or `#if`.
    func isDirectiveLine(_ index: Int) -> Bool {
        self[index].kind == .directive && bytes[self[index].range.lowerBound].isOne(of: "#<?")
    }

    /// In a list, the commas between generic arguments must not be seen.
    private func endOfUnit(at index: Int, isList: Bool) -> Int {
        isList ? max(after(index), skippingGenerics(from: index)) : after(index)
    }

    /// `statement` starts after its annotations.
    private func endsStatement(_ statement: Range<Int>, isList: Bool) -> Bool {
        let (first, next) = (statement.lowerBound, statement.upperBound)
        let (last, following) = (self[next - 1], self[next])
        if isDirectiveLine(first) {
            return following.startsLine || bytes[self[first].range.lowerBound] != "#"
        }
        if following.kind == .semicolon || following.kind == .comma { return false }
        if continuesAsClause(next, from: first) { return false }
        switch last.kind {
        case .semicolon:
            // Go writes `for a; b; c {` without parentheses.
            return rules.typePosition != .after || following.startsLine
                || !["for", "if", "switch"].contains { word(at: first, is: $0) }
        case .comma where isList: return !word(at: first, means: .declares)
        case .colon where endsLabel(statement): return true
        case .elision where statement.count == 1: return following.kind != .accessor
        case .close where self[last.partner].kind == .brace:
            if following.isWord || following.kind == .annotation { return true }
        case .arrow, .keyword: if endsClosureParameters(statement) { return true }
        default: break
        }
        if following.kind == .elision, following.startsLine {
            return self[next + 1].kind != .accessor && !awaitsOperand(next - 1)
        }
        guard following.startsLine, !awaitsOperand(next - 1), !continuesOperand(next) else {
            return false
        }
        let endsBlock = last.kind == .close && self[last.partner].kind == .brace
        return !rules.needsSemicolons || endsBlock || last.kind == .elision
    }

    private func continuesAsClause(_ index: Int, from first: Int) -> Bool {
        guard self[index].kind == .keyword else { return false }
        let word = text(at: index)
        return Self.clauseWords.contains(word)
            || word == "while" && after(first + 1) == index
                && ["do", "repeat"].contains { self.word(at: first, is: $0) }
            || word == "when" && self.word(at: first, is: "case")
    }

    /// As `case .north:` and `public:` do.
    private func endsLabel(_ statement: Range<Int>) -> Bool {
        guard self[statement.lowerBound].isWord, !rules.usesIndentation else { return false }
        let word = text(at: statement.lowerBound)
        return word == "case"
            || statement.count == 2 && (word == "default" || Self.accessWords.contains(word))
    }

    /// As in `{ item in` and `{ item ->`.
    private func endsClosureParameters(_ statement: Range<Int>) -> Bool {
        let (first, last) = (statement.lowerBound, statement.upperBound - 1)
        return self[first - 1].kind == .brace && !self[first].startsLine
            && self[first].kind != .keyword
            && (self[last].kind == .arrow || word(at: last, is: "in"))
    }

    /// Whether a line that ends with this lexeme goes on.
    private func awaitsOperand(_ index: Int) -> Bool {
        let range = self[index].range
        switch self[index].kind {
        case .assign, .arrow, .comma, .accessor, .backslash: return true
        case .colon: return !rules.usesIndentation
        // `count++` and `import shop.*` are complete.
        case .operator:
            return range.count > 1 || bytes[at: range.lowerBound - 1] != bytes[range.lowerBound]
        case .pointer: return !followsAccessor(index) && self[index - 1].kind != .keyword
        default: return word(at: index, means: .inherits)
        }
    }

    /// Whether a line that starts with this lexeme continues the one before it.
    private func continuesOperand(_ index: Int) -> Bool {
        switch self[index].kind {
        case .accessor, .colon, .assign, .arrow: true
        case .brace: !rules.usesIndentation
        case .operator, .other, .pointer: bytes[at: self[index].range.upperBound].isWhitespace
        default: word(at: index, means: .inherits)
        }
    }
}
