import ByteText

/// The text after an opening fence, as a label and words.
struct FenceInfo {
    struct Word {
        /// Empty for a bare `{1,3-5}`.
        var name: String
        /// Without its quotes or braces.
        var value: String?
        var range: Range<Int>
        var isClosed = true
    }

    /// In lower case.
    private(set) var label: String?
    private(set) var labelRange = 0..<0
    private(set) var words: [Word] = []

    init(_ text: String) {
        // By far the commonest is a label alone.
        if !text.isEmpty, text.utf8.allSatisfy({ $0.isLetter && !$0.isUppercase }) {
            (label, labelRange) = (text, 0..<text.utf8.count)
            return
        }
        let bytes = Array(text.utf8)
        var (start, end) = (0, bytes.count)
        // Pandoc's `{.swift .numberLines}` and R Markdown's `{swift}`.
        let inner = bytes[at: bytes.skippingSpaces(from: 1)]
        if bytes[at: 0] == "{", bytes[at: end - 1] == "}", inner == "." || inner.isLetter {
            (start, end) = (1, end - 1)
        }
        words = Self.words(in: Array(bytes[..<end]), from: start)
        // VitePress joins `:line-numbers=7` to the label.
        if let first = words.first, let option = first.name.firstRange(of: ":line-numbers"),
            !first.name.hasPrefix(":")
        {
            words.insert(
                Word(
                    name: String(first.name[option.lowerBound...]), value: first.value,
                    range: first.range), at: 1)
            (words[0].name, words[0].value) = (String(first.name[..<option.lowerBound]), nil)
        }
        guard let first = words.first, !first.name.isEmpty,
            first.value?.isEmpty != false || first.name == "swift"
        else { return }
        words.removeFirst()
        labelRange = first.range
        // Qiita's `swift:Login.swift` and HackMD's `swift=`.
        let parts = first.name.split(separator: ":", maxSplits: 1)
        if parts.count == 2, parts[1].contains(".") {
            words.append(Word(name: "title", value: String(parts[1]), range: first.range))
        }
        if first.value != nil { words.append(Word(name: "linenos", range: first.range)) }
        label = parts.first.map {
            String($0.lowercased().trimmingPrefix(".").trimmingPrefix("language-"))
        }
    }

    /// For text that has no label.
    static func words(of text: String) -> [Word] { words(in: Array(text.utf8), from: 0) }

    private static func words(in bytes: [UInt8], from start: Int) -> [Word] {
        var words: [Word] = []
        var offset = bytes.skipping(from: start, while: isSeparator)
        while offset < bytes.count {
            let nameEnd = bytes.skipping(from: offset) {
                !isSeparator($0) && $0 != "=" && $0 != "{"
            }
            var word = Word(name: bytes.string(offset..<nameEnd), range: offset..<nameEnd)
            if bytes[at: nameEnd] == "=" || nameEnd == offset {
                let value = value(in: bytes, at: bytes[nameEnd] == "=" ? nameEnd + 1 : nameEnd)
                (word.value, word.range, word.isClosed) = (
                    bytes.string(value.range), offset..<value.end, value.isClosed
                )
            }
            words.append(word)
            offset = bytes.skipping(from: word.range.upperBound, while: isSeparator)
        }
        return words
    }

    private static func value(in bytes: [UInt8], at start: Int) -> (
        range: Range<Int>, end: Int, isClosed: Bool
    ) {
        let delimiters = [("\"", "\""), ("'", "'"), ("{", "}"), ("“", "”")]
        guard let (opening, closing) = delimiters.first(where: { bytes.has($0.0, at: start) })
        else {
            let end = bytes.skipping(from: start) { !isSeparator($0) }
            return (start..<end, end, true)
        }
        let rest = start + opening.utf8.count..<bytes.count
        guard let end = rest.first(where: { bytes.has(closing, at: $0) }) else {
            return (rest, bytes.count, false)
        }
        return (rest.lowerBound..<end, end + closing.utf8.count, true)
    }

    private static func isSeparator(_ byte: UInt8) -> Bool {
        byte.isBlank || byte == ","
    }
}
