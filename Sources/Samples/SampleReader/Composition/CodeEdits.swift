import BookModel
import ByteText

/// Changes to divided code, made item by item. The new text keeps its own source positions.
struct CodeEdits {
    let code: DividedCode
    private var edits: [(range: Range<Int>, text: MappedText)] = []
    private var bytes: [UInt8] { code.code.bytes }

    init(of code: DividedCode) {
        self.code = code
    }

    var isEmpty: Bool { edits.isEmpty }
    var result: MappedText { result(in: 0..<code.byteCount) }

    /// A part of the code with the edits made. Insertions at one place keep their order.
    func result(in range: Range<Int>) -> MappedText {
        var (result, copied) = (MappedText(), range.lowerBound)
        let ordered = edits.sorted {
            ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound)
        }
        for edit in ordered {
            if edit.range.lowerBound > copied {
                result.append(code.text[copied..<edit.range.lowerBound])
            }
            result.append(edit.text)
            copied = max(copied, edit.range.upperBound)
        }
        if copied < range.upperBound { result.append(code.text[copied..<range.upperBound]) }
        return result
    }

    mutating func replace(_ range: Range<Int>, with text: MappedText) {
        edits.append((range, text))
    }

    /// `text` has no indentation on its first line, and no line break after its last.
    mutating func replace(_ item: CodeItem, with text: MappedText) {
        let range = code.trimmedExtent(of: item)
        // The new text may end in a comment.
        let endsLine = bytes[at: bytes.skippingSpaces(from: range.upperBound)] == .lineFeed
        replace(range, with: endsLine ? text : text.wrapped(after: "\n"))
    }

    /// With the empty line that set it apart.
    mutating func remove(_ item: CodeItem) {
        var range = code.extent(of: item)
        if item.isListEntry, code.code[item.lexemes.upperBound - 1].kind == .semicolon {
            range = code.bytes(of: item.lexemes.dropLast())
        } else if bytes[at: range.upperBound - 1] == .lineFeed {
            if range.upperBound < code.byteCount, bytes[range.upperBound] == .lineFeed {
                range = range.lowerBound..<range.upperBound + 1
            } else if range.lowerBound > 1, bytes.has("\n\n", at: range.lowerBound - 2) {
                range = range.lowerBound - 1..<range.upperBound
            }
        }
        replace(range, with: MappedText())
    }

    mutating func insert(_ text: MappedText, before item: CodeItem) {
        insertLines(text, at: code.extent(of: item).lowerBound, beside: item, isBefore: true)
    }

    mutating func insert(_ text: MappedText, after item: CodeItem) {
        insertLines(text, at: code.extent(of: item).upperBound, beside: item, isBefore: false)
    }

    mutating func append(_ text: MappedText) {
        replace(code.byteCount..<code.byteCount, with: text.wrapped(after: "\n"))
    }

    /// An empty line sets the two apart if either has several lines.
    private mutating func insertLines(
        _ text: MappedText, at offset: Int, beside item: CodeItem, isBefore: Bool
    ) {
        let isLong =
            text.text.hasBytes("\n") || bytes[code.trimmedExtent(of: item)].contains(.lineFeed)
        let startsLine = offset == 0 || bytes[offset - 1] == .lineFeed
        let before = (startsLine ? "" : "\n") + (isLong && !isBefore ? "\n" : "")
        replace(
            offset..<offset,
            with: text.wrapped(
                before: before + code.indentation(of: item),
                after: isLong && isBefore ? "\n\n" : "\n"))
    }
}

extension MappedText {
    /// The added text stands where this text starts and ends.
    func wrapped(before: String = "", after: String = "") -> MappedText {
        let (start, end) = (span(at: 0), span(at: text.utf8.count))
        var wrapped = MappedText()
        // Byte by byte, so that a line break does not move the position on to the next line.
        for character in before {
            wrapped.append(String(character), file: start.file, at: start.start)
        }
        wrapped.append(self)
        for character in after { wrapped.append(String(character), file: end.file, at: end.start) }
        return wrapped
    }
}
