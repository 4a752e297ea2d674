import ByteText

/// A buffer of Markdown that puts the marks of quotes and lists before each line.
struct MarkdownText {
    private(set) var bytes: [UInt8] = []
    /// One for each quote or list item that is open.
    var prefixes: [String] = []
    /// Nothing is written while an HTML comment is open, since it may span several blocks.
    var isInComment = false
    /// Nothing but the marks of a quote or a list item is on the current line.
    private(set) var isAtLineStart = true
    private var needsPrefixes = true
    private var needsBlankLine = false

    mutating func raw(_ text: String) {
        var text = text
        text.withUTF8 { raw($0) }
    }

    mutating func raw(_ text: UnsafeBufferPointer<UInt8>) {
        guard !isInComment else { return }
        var start = 0
        while start < text.count {
            let end = text[start...].firstIndex(of: .lineFeed).map { $0 + 1 } ?? text.count
            startLine(isBlank: text[start] == .lineFeed)
            bytes += UnsafeBufferPointer(rebasing: text[start..<end])
            isAtLineStart = text[end - 1] == .lineFeed
            (needsPrefixes, start) = (isAtLineStart, end)
        }
    }

    /// Escapes whatever Markdown could read as markup.
    mutating func text(_ text: String) {
        var text = text
        text.withUTF8 { text in
            let digits = isAtLineStart ? text.prefix(while: \.isDigit).count : -1
            var written = 0
            for index in text.indices where text[index].isPunctuation {
                guard Self.needsEscape(at: index, in: text, leadingDigits: digits) else { continue }
                raw(UnsafeBufferPointer(rebasing: text[written..<index]))
                raw("\\")
                written = index
            }
            raw(UnsafeBufferPointer(rebasing: text[written...]))
        }
    }

    /// Writes the mark that opens a list item. What follows it is still at the start of a line.
    mutating func open(item mark: String, indentation: Int) {
        raw(mark)
        prefixes.append(String(repeating: " ", count: indentation))
        isAtLineStart = true
    }

    mutating func openQuote() {
        if needsBlankLine { raw("\n") }
        prefixes.append("> ")
        if !needsPrefixes { bytes += "> ".utf8 }
    }

    mutating func endBlock(isTight: Bool = false) {
        if !needsPrefixes { raw("\n") }
        needsBlankLine = !isTight && !bytes.isEmpty
    }

    private mutating func startLine(isBlank: Bool) {
        guard needsPrefixes else { return }
        let prefix = prefixes.isEmpty ? [] : Array(prefixes.joined().utf8)
        let trimmed = prefix[..<prefix.skippingBack(from: prefix.count, while: \.isBlank)]
        if needsBlankLine, !isBlank { bytes += trimmed + [.lineFeed] }
        needsBlankLine = false
        bytes += isBlank ? trimmed : prefix[...]
    }

    /// `leadingDigits` is negative if the text does not start a line.
    private static func needsEscape(
        at index: Int, in text: UnsafeBufferPointer<UInt8>, leadingDigits: Int
    ) -> Bool {
        let next = index + 1 < text.count ? text[index + 1] : 0
        return switch text[index] {
        case "\\", "`", "*", "[", "]", "<", "~", "|", "$": true
        case "_": !(index > 0 && text[index - 1].isAlphanumeric && next.isAlphanumeric)
        case "&": next.isLetter || next == "#"
        case "#", ">", "-", "+", "=": index == 0 && leadingDigits == 0
        case ".", ")": index > 0 && index == leadingDigits
        default: false
        }
    }
}
