import BookModel
import ByteText

/// A forgiving reading of Swift-like text, in one pass.
///
/// The parser judges a sample. This says what the parser cannot: where the elisions are, which
/// brackets are left over, and what a word processor or a PDF did to the strings.
package struct Scan {
    package let bytes: [UInt8]
    /// Everything but the comments.
    package private(set) var code: [Lexeme] = []
    package private(set) var comments: [Lexeme] = []
    package private(set) var flaws: [Flaw] = []

    package init(_ text: String) {
        self.init(Array(text.utf8))
    }

    package init(_ bytes: [UInt8]) {
        self.bytes = bytes
        var lineStart = 0
        var offset = bytes.skippingSpaces(from: 0)
        var indentation = offset
        while offset < bytes.count {
            if bytes[offset] == .lineFeed {
                lineStart = offset + 1
                offset = bytes.skippingSpaces(from: lineStart)
                indentation = offset - lineStart
            } else if bytes[offset].isBlank {
                offset += 1
            } else if bytes[offset] >= 0x80, bytes.has("\u{A0}", at: offset) {
                offset += 2
            } else {
                let (kind, end) = lexeme(at: offset)
                let text = kind == .literal || kind == .comment ? "" : bytes.string(offset..<end)
                let lexeme = Lexeme(
                    kind: kind, range: offset..<end, text: text, lineStart: lineStart,
                    indentation: indentation)
                if kind == .comment { comments.append(lexeme) } else { code.append(lexeme) }
                offset = end
            }
        }
    }

    /// The code, line by line.
    package var lines: [ArraySlice<Lexeme>] {
        let starts = code.indices.filter { $0 == 0 || !code[$0].sharesLine(with: code[$0 - 1]) }
        return zip(starts, starts.dropFirst() + [code.count]).map { code[$0..<$1] }
    }

    /// The same code with each interpolation, however deep, standing in place of its string. No
    /// offset moves.
    package var unquotingInterpolations: Scan {
        var scan = self
        for _ in 0..<Limits.nesting {
            var bytes = scan.bytes
            for literal in scan.code where literal.kind == .literal {
                let inner = StringScanner(bytes: scan.bytes).interpolations(in: literal.range)
                guard !inner.isEmpty else { continue }
                for offset in literal.range { bytes[offset] = .space }
                for range in inner { bytes[range] = scan.bytes[range] }
            }
            if bytes == scan.bytes { break }
            scan = Scan(bytes)
        }
        return scan
    }

    private mutating func lexeme(at start: Int) -> (Lexeme.Kind, end: Int) {
        if bytes[start].isAlphanumeric { return (.word, endOfWord(at: start)) }
        if let end = endOfComment(at: start) { return (.comment, end) }
        if let end = StringScanner(bytes: bytes).endOfString(at: start, flaws: &flaws)
            ?? endOfRegex(at: start)
        {
            return (.literal, end)
        }
        if bytes.has("<#", at: start) { return (.placeholder, endOfPlaceholder(at: start)) }
        if let end = endOfDots(at: start) { return (.dots, end) }
        let byte = bytes[start]
        if byte.isOne(of: "([{") { return (.opener, start + 1) }
        if byte.isOne(of: ")]}") { return (.closer, start + 1) }
        if byte.isWordPart { return (.word, endOfWord(at: start)) }
        if byte == "#" { return (.symbol, bytes.skipping(from: start) { $0 == "#" }) }
        var end = start + 1
        if continuesOperator(at: start) {
            while continuesOperator(at: end) { end += 1 }
        }
        return (.symbol, end)
    }

    private func endOfWord(at start: Int) -> Int {
        var end = start + 1
        while bytes[at: end].isWordPart, !interruptsWord(at: end) { end += 1 }
        return end
    }

    private func interruptsWord(at offset: Int) -> Bool {
        bytes[offset] >= 0x80
            && (bytes.has("…", at: offset) || bytes.has("\u{A0}", at: offset)
                || bytes.hasCurlyQuote(at: offset))
    }

    private func continuesOperator(at offset: Int) -> Bool {
        bytes[at: offset].isOne(of: "+-*/%=<>!&|^~?") && !bytes.has("//", at: offset)
            && !bytes.has("/*", at: offset)
            && !bytes.has("<#", at: offset)
    }

    private func endOfDots(at start: Int) -> Int? {
        var end = start
        while bytes.has("…", at: end) || bytes.has("⋯", at: end) || bytes.has("⋮", at: end) {
            end += 3
        }
        if end > start { return end }
        if bytes.has(". . .", at: start) { return start + 5 }
        if bytes.has(".\n", at: start),
            bytes[at: bytes.skippingBack(from: start, while: \.isBlank) - 1] == .lineFeed
        {
            return start + 1
        }
        return bytes.has("..", at: start) ? bytes.skipping(from: start) { $0 == "." } : nil
    }

    private mutating func endOfComment(at start: Int) -> Int? {
        if let end = bytes.endOfComment(at: start) { return end }
        guard bytes.has("/*", at: start) else { return nil }
        flaws.append(Flaw(kind: .unclosedComment, range: start..<start + 2))
        return bytes.count
    }

    private mutating func endOfPlaceholder(at start: Int) -> Int {
        var end = start + 2
        while end < bytes.count, bytes[end] != .lineFeed, !bytes.has("<#", at: end) {
            if bytes.has("#>", at: end) { return end + 2 }
            end += 1
        }
        end = bytes.skipping(from: start + 2) { $0.isWordPart || $0 == ">" }
        flaws.append(Flaw(kind: .unclosedPlaceholder, range: start..<end))
        return end
    }

    private func endOfRegex(at start: Int) -> Int? {
        let slash = bytes.skipping(from: start) { $0 == "#" }
        guard bytes[at: slash] == "/", bytes[at: start - 1] != "\\" else { return nil }
        let isBare = slash == start
        if isBare, code.last?.endsOperand == true || bytes[at: slash + 1].isOne(of: " \n),=") {
            return nil
        }
        var offset = slash + 1
        while offset < bytes.count, !(isBare && bytes[offset] == .lineFeed) {
            if bytes[offset] == "/", isBare || bytes[at: offset + 1] == "#" {
                return bytes.skipping(from: offset + 1) { !isBare && $0 == "#" }
            }
            offset += bytes[offset] == "\\" ? 2 : 1
        }
        return isBare ? nil : bytes.count
    }
}

extension [UInt8] {
    /// The end of the comment that starts here, if one does and it is closed. Block comments nest.
    package func endOfComment(at start: Int) -> Int? {
        guard self[start] == "/" else { return nil }
        if self[at: start + 1] == "/" { return lineEnd(from: start) }
        guard self[at: start + 1] == "*" else { return nil }
        var (offset, depth) = (start + 2, 1)
        while offset < count, depth > 0 {
            let step = has("/*", at: offset) ? 1 : has("*/", at: offset) ? -1 : 0
            depth += step
            offset += step == 0 ? 1 : 2
        }
        return depth == 0 ? offset : nil
    }
}
