import BookModel
import ByteText

/// A file's lines as they lie on disk, for showing a place in it and for editing it in place.
package struct SourceLines: Sendable {
    let bytes: [UInt8]
    /// Without their line ends, or the byte-order mark.
    private var ranges: [Range<Int>] = []

    package init(_ bytes: [UInt8]) {
        self.bytes = bytes
        var start = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
        var nextReturn = bytes.find(byte: "\r", from: start)
        while let end = bytes.find(byte: "\n", from: start, to: nextReturn ?? .max) ?? nextReturn {
            ranges.append(start..<end)
            start = end + (end == nextReturn && bytes[at: end + 1] == "\n" ? 2 : 1)
            if end == nextReturn { nextReturn = bytes.find(byte: "\r", from: start) }
        }
        ranges.append(start..<bytes.count)
    }

    /// Counted from 1.
    package subscript(line: Int) -> ArraySlice<UInt8>? {
        ranges.indices.contains(line - 1) ? bytes[ranges[line - 1]] : nil
    }

    /// A column past the end of its line is the start of the next.
    package func offset(of position: SourcePosition) -> Int {
        guard let line = self[position.line] else { return bytes.count }
        return position.column - 1 <= line.count
            ? line.startIndex + position.column - 1
            : self[position.line + 1]?.startIndex ?? bytes.count
    }

    /// The edit's new text, with this file's line ends.
    package func replacement(for edit: Fix.Edit) -> [UInt8] {
        let lines = edit.replacement.utf8.split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return Array(lines.joined(separator: lineEnd(near: edit.span.start.line)))
    }

    /// The line end that this file uses at or before `line`.
    private func lineEnd(near line: Int) -> ArraySlice<UInt8> {
        guard ranges.count > 1 else { return [UInt8(ascii: "\n")] }
        let index = min(max(0, line - 1), ranges.count - 2)
        return bytes[ranges[index].upperBound..<ranges[index + 1].lowerBound]
    }
}
