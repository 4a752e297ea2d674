import BookBuilder
import BookModel

/// The unit in which the client counts columns. Ours is the byte.
enum ColumnEncoding: String {
    case utf8 = "utf-8"
    case utf16 = "utf-16"
    case utf32 = "utf-32"

    /// The units that a character has, given its first byte. Its other bytes count nothing.
    private func width(of byte: UInt8) -> Int {
        switch (self, byte) {
        case (.utf8, _): 1
        case (_, 0x80..<0xC0): 0
        case (.utf16, 0xF0...): 2
        default: 1
        }
    }

    /// A column past the end of its line is the start of the next, as in a fix's edits.
    func position(of place: SourcePosition, in lines: SourceLines) -> LSP.Position {
        let line = lines[place.line] ?? []
        if place.column - 1 > line.count, lines[place.line + 1] != nil {
            return LSP.Position(line: place.line, character: 0)
        }
        let character = line.prefix(max(0, place.column - 1)).reduce(0) { $0 + width(of: $1) }
        return LSP.Position(line: max(0, place.line - 1), character: character)
    }

    func range(of span: SourceSpan, in lines: SourceLines) -> LSP.Range {
        let start = position(of: span.start, in: lines)
        return LSP.Range(start: start, end: max(start, position(of: span.end, in: lines)))
    }

    /// A character past the end of its line is the end of that line.
    func place(of position: LSP.Position, in lines: SourceLines) -> SourcePosition {
        let number = Int(Int32(clamping: max(0, position.line))) + 1
        var units = 0
        let before = (lines[number] ?? []).prefix { byte in
            units += width(of: byte)
            return units <= position.character
        }
        return SourcePosition(line: number, column: before.count + 1)
    }
}
