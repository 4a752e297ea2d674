import BookModel
import ByteText
import CCMark
import SequenceAlgorithms

/// Where a code block of libcmark's tree stands, and what libcmark does not say of it: whether it
/// has its fences.
struct CodeBlockSource {
    let node: CMarkNode
    let range: Range<Int>
    /// The opening run of backticks or tildes.
    let fence: Range<Int>?
    let isClosed: Bool
    private let literal: [UInt8]
    private let firstLine: Int
    private let lines: LineTable

    init(_ node: CMarkNode, at start: Int, in bytes: [UInt8], lines: LineTable) {
        self.node = node
        self.lines = lines
        let literal = Array(node.literalBytes)
        self.literal = literal
        let run = start..<bytes.runEnd(from: start)
        // Indented code may start with what looks like a fence, but then its first line is that
        // fence.
        let isFenced =
            (bytes[at: start] == "`" || bytes[at: start] == "~") && run.count >= 3
            && (!node.info.isEmpty
                || !literal.starts(with: bytes[start...lines.end(of: node.startLine)]))
        fence = isFenced ? run : nil
        firstLine = node.startLine + (isFenced ? 1 : 0)
        let lineAfter = firstLine + literal.lineCount
        isClosed =
            isFenced && node.endLine == lineAfter && lineAfter <= node.parent?.endLine ?? lineAfter
        range = start..<max(start, lines.end(of: isClosed ? lineAfter : lineAfter - 1))
    }

    var followsCode: Bool { node.previous?.type == CMARK_NODE_CODE_BLOCK }

    func info(in mapped: MappedBytes) -> MappedText {
        let place = mapped.span(
            at: mapped.bytes.skippingSpaces(from: fence?.upperBound ?? range.lowerBound))
        return MappedText(node.info, file: place.file, at: place.start)
    }

    func code(in mapped: MappedBytes) -> MappedBytes {
        let start = lines.start(of: firstLine)
        let whole = start..<min(start + literal.count, mapped.bytes.count)
        let unindented = mapped[whole]
        if unindented.bytes == literal { return unindented }
        // Each line is the end of its line in the source, but for the spaces that a tab may have
        // become.
        var code = MappedBytes()
        for (line, number) in zip(literal.lines(in: literal.indices), firstLine...) {
            let source = lines.start(of: number)..<lines.start(of: number + 1)
            var shared = literal[line].reversed().sharedPrefixCount(
                with: mapped.bytes[source].reversed())
            while shared > 0, UTF8.isContinuation(literal[line.upperBound - shared]) { shared -= 1 }
            code.append(literal.string(line.dropLast(shared)), at: source.lowerBound, of: mapped)
            code.append(source.suffix(shared), of: mapped)
        }
        return code
    }
}
