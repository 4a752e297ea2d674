import ByteText
import SequenceAlgorithms

/// Text that was derived from source files, and knows where each of its bytes came from.
///
/// All offsets count UTF-8 bytes.
package struct MappedText: Equatable, Sendable {
    /// Bytes that stood together on one line of one file.
    private struct Run: Equatable {
        var offset: Int
        var file: String
        var origin: SourcePosition
    }

    package private(set) var text: String = ""
    private var runs: [Run] = []

    package init() {}

    package init(_ text: String, file: String, at start: SourcePosition = SourcePosition(line: 1)) {
        append(text, file: file, at: start)
    }

    /// Adds text whose first byte stood at `start`, and whose later lines began at `laterColumn`.
    package mutating func append(
        _ added: String, file: String, at start: SourcePosition, laterColumn: Int = 1
    ) {
        let base = text.utf8.count
        runs.append(Run(offset: base, file: file, origin: start))
        var added = added
        added.withUTF8 { bytes in
            var line = start.line
            for index in bytes.indices.dropLast() where bytes[index] == UInt8(ascii: "\n") {
                line += 1
                let origin = SourcePosition(line: line, column: laterColumn)
                runs.append(Run(offset: base + index + 1, file: file, origin: origin))
            }
        }
        text += added
    }

    package mutating func append(_ other: MappedText) {
        let base = text.utf8.count
        runs += other.runs.lazy.map {
            Run(offset: base + $0.offset, file: $0.file, origin: $0.origin)
        }
        text += other.text
    }

    package subscript(range: Range<Int>) -> MappedText {
        var slice = MappedText()
        let bytes = text.utf8
        let lower = bytes.index(bytes.startIndex, offsetBy: range.lowerBound)
        slice.text = String(
            decoding: bytes[lower..<bytes.index(lower, offsetBy: range.count)], as: UTF8.self)
        guard let first = runIndex(at: range.lowerBound) else { return slice }
        slice.runs = [
            Run(
                offset: 0, file: runs[first].file,
                origin: position(of: range.lowerBound, in: runs[first]))
        ]
        for run in runs[(first + 1)...].prefix(while: { $0.offset < range.upperBound }) {
            slice.runs.append(
                Run(offset: run.offset - range.lowerBound, file: run.file, origin: run.origin))
        }
        return slice
    }

    /// Where `range` stood. A range that runs on into another file is cut down to its start.
    package func span(of range: Range<Int>) -> SourceSpan {
        guard let first = runIndex(at: range.lowerBound) else { return SourceSpan(file: "") }
        let start = position(of: range.lowerBound, in: runs[first])
        let last = runs[runIndex(at: max(range.lowerBound, range.upperBound - 1)) ?? first]
        let end = last.file == runs[first].file ? position(of: range.upperBound, in: last) : start
        return SourceSpan(file: runs[first].file, start: start, end: max(start, end))
    }

    package func span(at offset: Int) -> SourceSpan {
        span(of: offset..<offset)
    }

    /// The range of each line, with its line feed.
    package var lineRanges: [Range<Int>] {
        let bytes = Array(text.utf8)
        return bytes.lines(in: bytes.indices)
    }

    private func position(of offset: Int, in run: Run) -> SourcePosition {
        SourcePosition(line: run.origin.line, column: run.origin.column + offset - run.offset)
    }

    /// The last run that starts at or before `offset`.
    private func runIndex(at offset: Int) -> Int? {
        let count = runs.partitionPoint { $0.offset <= offset }
        return count == 0 ? nil : count - 1
    }
}

extension MappedText {
    package mutating func replace(_ range: Range<Int>, with text: String) {
        self = replacing([(range, text)])
    }

    /// Each new text stands where the old one did. One that overlaps an earlier one is left out.
    package func replacing(_ changes: [(range: Range<Int>, text: String)]) -> MappedText {
        var (changed, start) = (MappedText(), 0)
        for (range, text) in changes.sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
        where range.lowerBound >= start {
            let place = span(of: range)
            changed.append(self[start..<range.lowerBound])
            changed.append(text, file: place.file, at: place.start)
            start = range.upperBound
        }
        changed.append(self[start..<text.utf8.count])
        return changed
    }
}
