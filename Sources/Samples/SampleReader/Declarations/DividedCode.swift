import BookModel
import ByteText
import SequenceAlgorithms

/// A passage or a source file, divided into its declarations and statements.
///
/// It works in every language from the tokens of a front end, as `NameCheck` does:
///
///     tokens --Lexer--> lexemes --statements--> items
package struct DividedCode: Sendable {
    let text: MappedText
    let code: LexedCode
    let items: [CodeItem]

    /// Parses a whole source file.
    package init(sourceFile bytes: [UInt8], named file: String, frontEnd: any FrontEnd)
        throws(Obstacle)
    {
        if let obstacle = frontEnd.obstacle { throw obstacle }
        let advice = "include an anchor or a range of lines instead"
        let sample: CodeSample
        do { sample = try CodeSample(sourceFile: bytes, named: file, frontEnd: frontEnd) } catch {
            throw Obstacle(reason: error.message, remedy: advice)
        }
        guard let divided = DividedCode(parsing: sample, frontEnd: frontEnd) else {
            throw Obstacle(reason: "\(frontEnd.language.title) has no names.yml", remedy: advice)
        }
        self = divided
    }

    /// Nil if the language has no rules for names, or the code is too large.
    init?(parsing sample: CodeSample, frontEnd: any FrontEnd) {
        guard let rules = frontEnd.nameRules, sample.code.text.utf8.count <= Limits.sampleBytes
        else { return nil }
        let tokens = frontEnd.read([0], of: [sample], wantsFacts: false).tokens
        self.init([sample], tokens: tokens, rules: rules)
    }

    /// `passage` is a sample, or the samples that continue one another.
    init(_ passage: [CodeSample], tokens: [[Token]], rules: NameRules) {
        var (whole, all) = (passage[0], [Token]())
        whole.code = MappedText()
        for (sample, own) in zip(passage, tokens) {
            let start = whole.code.text.utf8.count
            all += Self.markingElisions(among: own, of: sample).map {
                Token($0.kind, start + $0.range.lowerBound..<start + $0.range.upperBound)
            }
            whole.code.append(sample.code)
        }
        text = whole.code
        code = Lexer.lex([[0]], of: [whole], tokens: [all], rules: rules)
        // The first and the last lexeme are boundaries.
        items = code.items(in: 1..<code.lexemes.count - 1)
    }

    /// Makes one token of each elision, and of each comment that starts with dots.
    private static func markingElisions(among tokens: [Token], of sample: CodeSample) -> [Token] {
        guard sample.code.text.hasBytes("...") || sample.code.text.hasBytes("…") else {
            return tokens
        }
        let bytes = Array(sample.code.text.utf8)
        let elisions = sample.elisions.map(\.range)
        let others = tokens.compactMap { token -> Token? in
            let next = elisions.partitionPoint { $0.upperBound <= token.range.lowerBound }
            if next < elisions.count, elisions[next].overlaps(token.range) { return nil }
            let start = bytes.skipping(from: token.range.lowerBound) { $0.isOne(of: "/*# \t") }
            let isDots = bytes.has("...", at: start) || bytes.has("…", at: start)
            return token.kind == .comment && isDots ? Token(.placeholder, token.range) : token
        }
        return (others + elisions.map { Token(.placeholder, $0) }).sorted {
            $0.range.lowerBound < $1.range.lowerBound
        }
    }

    var byteCount: Int { text.text.utf8.count }

    /// The lexemes joined by spaces, which is the same for any layout.
    func normalised(_ lexemes: Range<Int>) -> String {
        String(
            decoding: Array(lexemes.map(code.spelling).joined(separator: [.space])), as: UTF8.self)
    }

    /// The types and labels of a function's parameters tell it from its overloads.
    func signature(of item: CodeItem) -> String {
        // A modifier such as `pub(crate)` or a receiver may have parentheses too.
        let parameters = item.header.first { index in
            code[index].kind == .paren
                && (code[index - 1].kind != .keyword
                    || code.word(at: index - 1, is: item.name ?? ""))
        }
        return parameters.map { normalised(code.inside($0)) } ?? ""
    }

    /// The names that some lexemes use or declare.
    func names(in lexemes: Range<Int>) -> Set<String> {
        Set(lexemes.lazy.filter { code[$0].kind == .name }.map(code.text))
    }

    /// The bytes of some lexemes, with the quotes and signs that the lexer left out of them.
    func bytes(of lexemes: Range<Int>) -> Range<Int> {
        let written = lexemes.filter { !code[$0].range.isEmpty }
        guard let first = written.first, let last = written.last else {
            let start = min(code[lexemes.lowerBound].range.lowerBound, byteCount)
            return start..<start
        }
        let previous = (0..<first).last { !code[$0].range.isEmpty }
        let start = code.bytes.skippingBack(
            from: code[first].range.lowerBound, to: previous.map(end) ?? 0
        ) { $0.isOne(of: "@#![\"'`:$<") }
        return start..<max(start, min(end(of: last), byteCount))
    }

    private func end(of lexeme: Int) -> Int {
        let end = code[lexeme].range.upperBound
        guard code[lexeme].kind == .quotedName else { return end }
        // A symbol such as `:north` has no closing mark.
        let opener = code.bytes[code[lexeme].range.lowerBound - 1]
        return code.bytes[at: end] == (opener == "<" ? UInt8(ascii: ">") : opener) ? end + 1 : end
    }

    /// The bytes of an item with its comments: those directly above it, the one that ends its last
    /// line, and those directly below a statement, which may say what it prints. It has whole
    /// lines, unless other code shares them.
    func extent(of item: CodeItem) -> Range<Int> {
        let own = bytes(of: item.lexemes)
        var (start, end) = (own.lowerBound, own.upperBound)
        let comments = code.comments
        for comment in comments[..<comments.partitionPoint { $0.range.lowerBound < start }]
            .reversed()
        {
            guard comment.startsLine, isAdjacent(comment.range.upperBound, start) else { break }
            start = comment.range.lowerBound
        }
        var below = end
        let next = code.bytes.skipping(from: end, while: \.isWhitespace)
        for comment in comments[comments.partitionPoint { $0.range.lowerBound < next }...] {
            guard isAdjacent(below, comment.range.lowerBound) else { break }
            below = comment.range.upperBound
            if !comment.startsLine { end = below }
        }
        let following = code.bytes.skipping(from: below, while: \.isWhitespace)
        if item.kind == .statement, following >= byteCount || !isAdjacent(below, following) {
            end = below
        }
        let lineStart = code.bytes.skippingBack(from: start, while: \.isBlank)
        let lineEnd = code.bytes.skippingSpaces(
            from: code.bytes.skippingBack(from: end, while: \.isWhitespace))
        let isAlone =
            (lineStart == 0 || code.bytes[lineStart - 1] == .lineFeed)
            && code.bytes[at: lineEnd] == .lineFeed
        return isAlone ? lineStart..<min(lineEnd + 1, byteCount) : start..<min(end, byteCount)
    }

    /// As `extent`, without the indentation before it and the line break after it.
    func trimmedExtent(of item: CodeItem) -> Range<Int> {
        let extent = extent(of: item)
        let start = code.bytes.skipping(
            from: extent.lowerBound, to: extent.upperBound, while: \.isWhitespace)
        return
            start..<code.bytes.skippingBack(
                from: extent.upperBound, to: start, while: \.isWhitespace)
    }

    func indentation(of item: CodeItem) -> String {
        indentation(at: code[item.lexemes.lowerBound].range.lowerBound)
    }

    /// The blanks at the start of the line that holds `offset`.
    func indentation(at offset: Int) -> String {
        let start = code.bytes.line(at: offset).lowerBound
        return code.bytes.string(start..<code.bytes.skippingSpaces(from: start))
    }

    /// Some of the text, which starts after a line's indentation. In the later lines, `indentation`
    /// takes the place of that.
    func text(_ range: Range<Int>, indentedBy indentation: String) -> MappedText {
        let own = self.indentation(at: range.lowerBound)
        guard own != indentation else { return text[range] }
        let lines = code.bytes.lines(in: range).dropFirst().filter { line in
            code.bytes.has(own, at: line.lowerBound) && !code.bytes[line].allSatisfy(\.isWhitespace)
        }
        return text[range].replacing(
            lines.map { line in
                let start = line.lowerBound - range.lowerBound
                return (start..<start + own.utf8.count, indentation)
            })
    }

    /// Whether only white space, and no empty line, is between two offsets.
    private func isAdjacent(_ end: Int, _ start: Int) -> Bool {
        let gap = code.bytes[
            min(code.bytes.skippingBack(from: end, while: \.isWhitespace), start)..<start]
        return gap.allSatisfy(\.isWhitespace) && gap.count { $0 == .lineFeed } <= 1
    }
}
