import BookModel
import ByteText
import SequenceAlgorithms

/// Text made of pieces of files and of bytes that the loader adds, with a map back to the files.
///
/// Unlike `MappedText`, it stores nothing for each line, and added bytes have no length in the
/// author's file.
struct MappedBytes: Sendable {
    private struct Segment {
        var offset: Int
        var file: SourceFile
        var origin: Int
        /// False for added text, all of which maps to `origin`.
        var isCopied: Bool

        func origin(of position: Int) -> Int {
            isCopied ? origin + position - offset : origin
        }
    }

    private(set) var bytes: [UInt8] = []
    private var segments: [Segment] = []
    /// Sorted by offset. They move with their text when it is copied.
    private(set) var standIns: [(offset: Int, standIn: StandIn)] = []

    init() {}

    init(_ file: SourceFile) {
        bytes = file.bytes
        segments = [Segment(offset: 0, file: file, origin: 0, isCopied: true)]
    }

    subscript(range: Range<Int>) -> MappedBytes {
        if range == bytes.indices { return self }
        var slice = MappedBytes()
        slice.append(range, of: self)
        return slice
    }

    mutating func append(_ range: Range<Int>, of other: MappedBytes) {
        other.forEachSegment(in: range) { segment, part in
            let offset = bytes.count + part.lowerBound - range.lowerBound
            let origin = segment.origin(of: part.lowerBound)
            segments.append(
                Segment(
                    offset: offset, file: segment.file, origin: origin, isCopied: segment.isCopied))
        }
        let first = other.standInCount(before: range.lowerBound)
        for (offset, standIn) in other.standIns[first...] {
            guard offset < range.upperBound else { break }
            standIns.append((bytes.count + offset - range.lowerBound, standIn))
        }
        bytes += other.bytes[range]
    }

    mutating func mark(_ offset: Int, as standIn: StandIn) {
        standIns.insert((offset, standIn), at: standInCount(before: offset))
    }

    func standIn(at offset: Int) -> StandIn? {
        let index = standInCount(before: offset)
        return index < standIns.count && standIns[index].offset == offset
            ? standIns[index].standIn : nil
    }

    private func standInCount(before offset: Int) -> Int {
        standIns.partitionPoint { $0.offset < offset }
    }

    /// Adds text of our own, which findings will place at `offset` of `other`.
    mutating func append(_ text: String, at offset: Int, of other: MappedBytes) {
        guard !text.isEmpty, !other.segments.isEmpty else { return }
        let segment = other.segments[other.segmentIndex(at: offset)]
        segments.append(
            Segment(
                offset: bytes.count, file: segment.file, origin: segment.origin(of: offset),
                isCopied: false))
        bytes += text.utf8
    }

    /// Where `range` stood. A range that runs on into another file is cut down to its start.
    func span(of range: Range<Int>) -> SourceSpan {
        guard !segments.isEmpty else { return SourceSpan(file: "") }
        let first = segmentIndex(at: range.lowerBound)
        let last = segmentIndex(at: max(range.lowerBound, range.upperBound - 1))
        let start = segments[first].origin(of: range.lowerBound)
        let isOneFile = first == last || segments[first].file === segments[last].file
        return segments[first].file.span(
            from: start, to: isOneFile ? segments[last].origin(of: range.upperBound) : start)
    }

    func origin(of offset: Int) -> (file: SourceFile, offset: Int) {
        let segment = segments[segmentIndex(at: offset)]
        return (segment.file, segment.origin(of: offset))
    }

    func span(at offset: Int) -> SourceSpan {
        span(of: offset..<offset)
    }

    func mappedText(of range: Range<Int>) -> MappedText {
        var text = MappedText()
        forEachSegment(in: range) { segment, part in
            let start = segment.file.position(of: segment.origin(of: part.lowerBound))
            text.append(bytes.string(part), file: segment.file.name, at: start)
        }
        return text
    }

    private func forEachSegment(in range: Range<Int>, _ body: (Segment, Range<Int>) -> Void) {
        var index = segmentIndex(at: range.lowerBound)
        var start = range.lowerBound
        while start < range.upperBound {
            let end =
                index + 1 < segments.count
                ? min(segments[index + 1].offset, range.upperBound) : range.upperBound
            body(segments[index], start..<end)
            start = end
            index += 1
        }
    }

    private func segmentIndex(at offset: Int) -> Int {
        segments.count == 1
            ? 0 : max(0, segments.partitionPoint(where: { $0.offset <= offset }) - 1)
    }
}
