import BookModel
import ByteText
import SequenceAlgorithms

/// All the code that a chapter has in one language, as lexemes with their brackets matched.
struct LexedCode {
    struct Comment {
        var range: Range<Int>
        /// The lexeme after it.
        var next: Int
        /// The opening bracket around it.
        var parent: Int
        var startsLine: Bool
    }

    /// Bounds each search around a lexeme, so that the work grows only in step with the code.
    static let longestSearch = 200

    let rules: NameRules
    var bytes: [UInt8] = []
    var lexemes: [Lexeme] = []
    var words: [Word] = []
    var comments: [Comment] = []
    /// Each sample's index in the chapter, and where it starts in `bytes`.
    var samples: [(index: Int, start: Int)] = []

    /// Outside the code it is a boundary, so looking around needs no check of its own.
    subscript(index: Int) -> Lexeme { lexemes[max(0, min(index, lexemes.count - 1))] }

    func text(at index: Int) -> String { words[self[index].word].text }

    func word(at index: Int, is text: String) -> Bool {
        self[index].isWord && self.text(at: index) == text
    }

    func word(at index: Int, means meaning: NameRules.Meaning) -> Bool {
        self[index].isWord && words[self[index].word].meaning.contains(meaning)
    }

    /// Whether the lexeme is of that kind and on the line of the one before it.
    func continuesLine(at index: Int, as kind: Lexeme.Kind) -> Bool {
        self[index].kind == kind && !self[index].startsLine
    }

    func followsAccessor(_ index: Int) -> Bool { self[index - 1].kind == .accessor }

    /// Whether a variable names the member, as in PHP's `$gate->$action()` but not `Gate::$count`.
    func isComputedMember(_ member: Int) -> Bool {
        let start = self[member].range.lowerBound
        return bytes[at: start - 1] == "$" && bytes[at: start - 2] != ":"
    }

    /// The lexemes of a word, in order.
    func occurrences(of word: Int) -> some Sequence<Int> {
        sequence(first: words[word].first) { [lexemes] in
            lexemes[$0].next == Lexeme.none ? nil : lexemes[$0].next
        }
    }

    /// An index into `samples`.
    func samplePosition(of index: Int) -> Int {
        let offset = self[index].range.lowerBound
        return max(0, samples.partitionPoint { $0.start <= offset } - 1)
    }

    /// The chapter's sample that a lexeme is in, and where in that sample's code.
    func place(of index: Int) -> (sample: Int, range: Range<Int>) {
        let range = self[index].range
        let sample = samples[samplePosition(of: index)]
        return (sample.index, range.lowerBound - sample.start..<range.upperBound - sample.start)
    }

    /// The lexeme after this one, or after its brackets if it opens some.
    func after(_ index: Int) -> Int {
        guard self[index].opens else { return index + 1 }
        let partner = self[index].partner
        return self[partner].kind == .close ? partner + 1 : partner
    }

    /// The lexeme after the `<...>` that starts at `index`, or `index` if none starts there.
    func skippingGenerics(from index: Int) -> Int {
        guard continuesLine(at: index, as: .less) else { return index }
        var (position, depth) = (index, 0)
        for _ in 0..<Self.longestSearch {
            switch self[position].kind {
            case .less: depth += 1
            case .greater: depth -= 1
            case .brace, .close, .semicolon, .boundary: return index
            default: break
            }
            position = after(position)
            if depth == 0 { return position }
        }
        return index
    }

    /// The lexeme before the `<...>` that ends at `index`, or `index` if none ends there.
    func skippingGenerics(backFrom index: Int) -> Int {
        guard self[index].kind == .greater else { return index }
        let starts = (max(0, index - Self.longestSearch)..<index).reversed()
        for start in starts where self[start].kind == .less || self[start].startsLine {
            if skippingGenerics(from: start) == index + 1 { return start - 1 }
            if self[start].startsLine { break }
        }
        return index
    }

    /// The first lexeme of the line or the statement, not counting line breaks within parentheses.
    func statementStart(of index: Int) -> Int {
        var start = index
        for _ in 0..<Self.longestSearch where !self[start].startsLine {
            let before = self[start - 1]
            if before.opens || before.kind == .semicolon { break }
            if before.kind == .close, self[before.partner].kind == .brace { break }
            start = before.kind == .close ? before.partner : start - 1
        }
        return start
    }

    /// Whether an expression that stops before this lexeme is complete.
    func endsExpression(_ index: Int) -> Bool {
        switch self[index].kind {
        case .semicolon, .comma, .close, .boundary: true
        case .accessor, .operator, .brace, .colon, .other, .arrow, .pointer: false
        default: self[index].startsLine
        }
    }
}
