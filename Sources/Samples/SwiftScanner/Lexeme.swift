import ByteText

/// A coarse piece of Swift-like text. Unlike the parser's tokens, these mean the same in a broken
/// sample.
package struct Lexeme {
    package enum Kind {
        /// A name, a keyword or a number.
        case word
        /// A string with all of its interpolations, or a regex.
        case literal
        case comment, placeholder, opener, closer
        /// Two or more full stops, one that has a line to itself, or a character that draws an
        /// ellipsis.
        case dots
        /// A run of operator characters, or one punctuation mark.
        case symbol
    }

    package var kind: Kind
    package var range: Range<Int>
    /// The text of all but literals and comments.
    package var text: String
    /// Where its line starts.
    package var lineStart: Int
    /// The blanks at the start of its line.
    package var indentation: Int

    package var startsLine: Bool { range.lowerBound == lineStart + indentation }

    /// Whether an expression may end here.
    package var endsOperand: Bool {
        switch kind {
        case .word: !Vocabulary.beforeValue.contains(text)
        case .literal, .placeholder, .closer: true
        case .comment, .opener, .dots, .symbol: false
        }
    }

    package var isBrace: Bool { text == "{" || text == "}" }

    package func touches(_ next: Lexeme) -> Bool { range.upperBound == next.range.lowerBound }
    package func sharesLine(with other: Lexeme) -> Bool { lineStart == other.lineStart }
}

extension [Lexeme] {
    package subscript(at index: Int) -> Lexeme? {
        indices.contains(index) ? self[index] : nil
    }

    /// As in `Int?`, `x!` and `Set<Int>`.
    package func isPostfix(at index: Int) -> Bool {
        self[index].text.utf8.allSatisfy { $0.isOne(of: "?!>") }
            && self[at: index - 1]?.touches(self[index]) == true
    }

    /// The word here, if a `#` stands before it.
    package func directive(at index: Int) -> String? {
        self[index].kind == .word && self[at: index - 1]?.text == "#" ? self[index].text : nil
    }
}

extension UInt8 {
    /// Every byte outside ASCII counts, since nearly all such characters may stand in a name.
    @inlinable package var isWordPart: Bool {
        isAlphanumeric || self == "_" || self == "$" || self >= 0x80
    }
}
