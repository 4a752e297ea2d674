import BookModel
import ByteText

/// Splits samples into lexemes. Their tokens say what is a string, a comment or a keyword, so this
/// needs no syntax of any one language.
struct Lexer {
    private let rules: NameRules
    private let accessors: [[UInt8]]
    private var code: LexedCode
    private var wordIndices: [String: Int] = Dictionary(minimumCapacity: 128)
    /// The brackets that are open, innermost last.
    private var open: [Int] = []
    /// The width of the indentation of each open block, where indentation marks blocks.
    private var indents: [Int] = []
    private var startsLine = true

    /// `passages` are indices into `samples` and `tokens`.
    static func lex(
        _ passages: [[Int]], of samples: [CodeSample], tokens: [[Token]], rules: NameRules
    )
        -> LexedCode
    {
        var lexer = Lexer(rules: rules)
        let size = passages.joined().reduce(0) { $0 + samples[$1].code.text.utf8.count + 1 }
        lexer.code.bytes.reserveCapacity(size)
        lexer.code.lexemes.reserveCapacity(size / 4)
        lexer.endPassage()
        for passage in passages {
            for index in passage { lexer.read(samples[index], at: index, tokens: tokens[index]) }
            lexer.endPassage()
        }
        return lexer.code
    }

    private init(rules: NameRules) {
        self.rules = rules
        accessors = rules.accessors.map { Array($0.utf8) }
        code = LexedCode(rules: rules)
    }

    private mutating func read(_ sample: CodeSample, at index: Int, tokens: [Token]) {
        let base = code.bytes.count
        code.samples.append((index, base))
        code.bytes += sample.code.text.utf8
        code.bytes.append(.lineFeed)
        var offset = base
        for token in tokens {
            let range = base + token.range.lowerBound..<base + token.range.upperBound
            guard range.lowerBound >= offset, range.upperBound < code.bytes.count else { continue }
            scan(offset..<range.lowerBound, colour: nil)
            read(token.kind, in: range)
            offset = range.upperBound
        }
        scan(offset..<code.bytes.count, colour: nil)
    }

    private mutating func read(_ colour: Token.Kind, in range: Range<Int>) {
        switch colour {
        case .comment:
            code.comments.append(
                LexedCode.Comment(
                    range: range, next: code.lexemes.count, parent: open.last ?? Lexeme.none,
                    startsLine: startsLine))
            if code.bytes[at: range.upperBound - 1] == .lineFeed { startsLine = true }
        case .string:
            let start = range.lowerBound + 1
            let end = code.bytes.skipping(
                from: start, to: range.upperBound, while: \.isInIdentifier)
            let isName = end > start && range.upperBound - end <= 1
            if isName { addWord(.quotedName, start..<end) } else { add(.literal, range) }
        case .number: add(.literal, range)
        case .directive: add(.directive, range)
        case .placeholder: add(.elision, range)
        // Rust's lifetimes have the colour of attributes.
        case .attribute where code.bytes[range.lowerBound] == "'": break
        default: scan(range, colour: colour)
        }
    }

    private mutating func scan(_ range: Range<Int>, colour: Token.Kind?) {
        var offset = range.lowerBound
        while offset < range.upperBound {
            let byte = code.bytes[offset]
            var end = offset + 1
            if byte.isWhitespace {
                if byte == .lineFeed { startsLine = true }
            } else if byte == 0xE2, code.bytes.has("…", at: offset) {
                end = offset + "…".utf8.count
                add(.elision, offset..<end)
            } else if byte.isInIdentifier || colour != .attribute && startsNameWithSign(offset) {
                end = code.bytes.skipping(from: end, to: range.upperBound, while: \.isInIdentifier)
                readWord(offset..<end, colour: colour)
            } else if colour != .attribute {
                let sign = sign(at: offset)
                end = offset + sign.length
                if sign.kind == .close {
                    close(at: offset..<end)
                } else {
                    add(sign.kind, offset..<end)
                }
            }
            offset = end
        }
    }

    /// As `$0`, `@count` and `#secret` do.
    private func startsNameWithSign(_ offset: Int) -> Bool {
        let byte = code.bytes[offset]
        guard byte == "$" || byte == "@" || byte == "#" else { return false }
        return code.bytes[at: offset + 1].isInIdentifier
    }

    private mutating func readWord(_ range: Range<Int>, colour: Token.Kind?) {
        let first = code.bytes[range.lowerBound]
        if first.isDigit { return add(.literal, range) }
        let start = range.lowerBound + (rules.dropsDollar && first == "$" ? 1 : 0)
        let kind: Lexeme.Kind =
            colour == .keyword ? .keyword : colour == .attribute ? .annotation : .name
        addWord(kind, start..<range.upperBound, colour: colour)
    }

    private func sign(at offset: Int) -> (kind: Lexeme.Kind, length: Int) {
        let (byte, next) = (code.bytes[offset], code.bytes[at: offset + 1])
        switch byte {
        case "(": return (.paren, 1)
        case "[": return (.bracket, 1)
        case "{": return (.brace, 1)
        case ")", "]", "}": return (.close, 1)
        case ",": return (.comma, 1)
        case ";": return (.semicolon, 1)
        case "\\": return (.backslash, 1)
        case "." where next == ".":
            // Dots that touch a word are a range, a spread or a variadic parameter.
            let end = code.bytes.runEnd(from: offset)
            let touches =
                code.bytes[at: offset - 1].isInIdentifier || code.bytes[at: end].isInIdentifier
            return (touches || end - offset < 3 ? .other : .elision, end - offset)
        default: break
        }
        for accessor in accessors
        where accessor[0] == byte && code.bytes[offset...].starts(with: accessor) {
            return (.accessor, accessor.count)
        }
        switch byte {
        case "-" where next == ">", "=" where next == ">": return (.arrow, 2)
        case ":": return next == "=" ? (.assign, 2) : (.colon, 1)
        case _ where next == "=": return (.operator, code.bytes.runEnd(from: offset + 1) - offset)
        case "=": return (.assign, 1)
        case "<": return next == "<" ? (.operator, 2) : (.less, 1)
        case ">": return (.greater, 1)
        case "&" where next == "&", "|" where next == "|", "?" where next == "?":
            return (.operator, 2)
        case "*", "&": return (.pointer, 1)
        case "?", "!":
            let before = code.bytes[at: offset - 1]
            return (before.isInIdentifier || before.isOne(of: ")]>") ? .suffix : .operator, 1)
        case "+", "-", "/", "%", ".": return (.operator, 1)
        default: return (.other, 1)
        }
    }

    private mutating func addWord(
        _ kind: Lexeme.Kind, _ range: Range<Int>, colour: Token.Kind? = nil
    ) {
        add(kind, range)
        let (index, text) = (code.lexemes.count - 1, code.bytes.string(range))
        code.lexemes[index].colour = colour
        if let word = wordIndices[text] {
            let last = code.words[word].last
            code.lexemes[index].word = word
            code.lexemes[index].previous = last
            code.lexemes[last].next = index
            code.words[word].last = index
        } else {
            code.lexemes[index].word = code.words.count
            wordIndices[text] = code.words.count
            code.words.append(
                Word(text: text, meaning: rules.meaning(of: text), first: index, last: index))
        }
    }

    private mutating func add(_ kind: Lexeme.Kind, _ range: Range<Int>) {
        if startsLine, rules.usesIndentation, kind != .accessor {
            followIndentation(to: range.lowerBound)
        }
        append(Lexeme(kind: kind, startsLine: startsLine, range: range))
        startsLine = false
    }

    private mutating func append(_ lexeme: Lexeme) {
        var lexeme = lexeme
        lexeme.parent = open.last ?? Lexeme.none
        if lexeme.opens { open.append(code.lexemes.count) }
        code.lexemes.append(lexeme)
    }

    private mutating func close(at range: Range<Int>) {
        let isIndentedBlock = open.last.map { code.lexemes[$0].range.isEmpty } ?? true
        if isIndentedBlock { return add(.other, range) }
        closeInnermost(with: Lexeme(kind: .close, startsLine: startsLine, range: range))
        startsLine = false
    }

    private mutating func closeInnermost(with closer: Lexeme) {
        var closer = closer
        closer.partner = open.removeLast()
        code.lexemes[closer.partner].partner = code.lexemes.count
        append(closer)
    }

    /// Opens or closes blocks at the first lexeme of a line, unless it is between brackets.
    private mutating func followIndentation(to offset: Int) {
        guard open.last.map({ code.lexemes[$0].range.isEmpty }) ?? true else { return }
        let lineStart = code.bytes.skippingBack(from: offset) { $0 != .lineFeed }
        let width = code.bytes.skippingSpaces(from: lineStart) - lineStart
        closeBlocks(deeperThan: width, at: offset)
        guard width > indents.last ?? -1 else { return }
        if !indents.isEmpty { append(Lexeme(kind: .brace, range: offset..<offset)) }
        indents.append(width)
    }

    private mutating func closeBlocks(deeperThan width: Int, at offset: Int) {
        while let innermost = indents.last, innermost > width {
            indents.removeLast()
            guard let block = open.last, code.lexemes[block].range.isEmpty else { continue }
            closeInnermost(with: Lexeme(kind: .close, startsLine: true, range: offset..<offset))
        }
    }

    private mutating func endPassage() {
        let end = code.bytes.count
        closeBlocks(deeperThan: -1, at: end)
        for bracket in open { code.lexemes[bracket].partner = code.lexemes.count }
        (open, startsLine) = ([], true)
        append(Lexeme(kind: .boundary, startsLine: true, range: end..<end))
    }
}

extension UInt8 {
    fileprivate var isInIdentifier: Bool { isAlphanumeric || self == "_" || self >= 0x80 }
}
