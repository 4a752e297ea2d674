import BookModel

/// A word or a sign of a chapter's code. Its links to others are indices into `LexedCode`.
struct Lexeme {
    enum Kind: UInt8 {
        case name, keyword
        /// A word of an annotation, an attribute or a decorator.
        case annotation
        /// A string or a symbol that holds one word, which may name a member.
        case quotedName
        case literal, directive
        /// The sign between a value and its member.
        case accessor
        case assign, arrow, colon, comma, semicolon, less, greater, backslash
        /// `*` or `&`.
        case pointer
        /// `?` or `!`, directly after the lexeme before it.
        case suffix
        /// Dots or a placeholder that stand for code.
        case elision
        case `operator`, other
        /// An indented block also starts with a `brace`, in a language that has no braces.
        case paren, bracket, brace
        case close
        /// Stands between two passages, and at both ends of the code.
        case boundary
    }

    /// The value of a link that leads nowhere.
    static let none = -1

    var kind: Kind
    var colour: Token.Kind?
    var startsLine = false
    /// In `LexedCode.bytes`.
    var range: Range<Int>
    /// An index into `LexedCode.words`.
    var word = none
    /// The opening bracket around it.
    var parent = none
    /// A bracket's other half. One that is never closed has the end of its passage.
    var partner = none
    /// The neighbouring occurrences of its word.
    var previous = none
    var next = none

    var opens: Bool { kind == .paren || kind == .bracket || kind == .brace }
    var isWord: Bool { kind == .name || kind == .keyword }
}

/// One distinct word of a chapter's code.
struct Word {
    let text: String
    let meaning: NameRules.Meaning
    /// Its first and last lexemes.
    let first: Int
    var last: Int
}
