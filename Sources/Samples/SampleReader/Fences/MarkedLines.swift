import BookModel
import ByteText

/// The lines that a sample's own comments mark, counted as `SampleAttributes` counts them.
struct MarkedLines {
    /// Prose about the marks has to be able to show them.
    private static let verbatim = ["markdown", "md", "mdx", "output"]

    private(set) var findings: [Diagnostic] = []
    private var ranges: [(style: LineMark.Style, lines: ClosedRange<Int>)] = []
    private var visible = 0

    /// Takes the marks out of the sample's code. Fails where there can be none, which is nearly
    /// everywhere.
    init?(takingFrom sample: inout CodeSample) {
        let code = sample.code
        guard code.text.hasBytes("!code ") || code.text.hasBytes("ghlight-"),
            !Self.verbatim.contains(sample.language)
        else { return nil }
        let bytes = Array(code.text.utf8)
        var (kept, hidden, keptLines) = (MappedText(), Set<Int>(), 0)
        var open: (line: Int, span: SourceSpan)?
        for (number, line) in code.lineRanges.enumerated() {
            let text = line.lowerBound..<bytes.lineEnd(from: line.lowerBound)
            let mark = LineMark(in: text, of: bytes)
            switch mark?.reach {
            case .lines(let count):
                add(mark?.style, from: visible + 1, to: visible + min(count, bytes.count))
            case .start: open = open ?? (visible + 1, code.span(of: bytes.trimming(text)))
            case .end:
                if let start = open.take() {
                    add(.marked, from: start.line, to: visible + (mark?.range == text ? 0 : 1))
                }
            case nil: break
            }
            guard mark?.range != text else { continue }
            kept.append(code[line.lowerBound..<(mark?.range.lowerBound ?? text.upperBound)])
            kept.append(code[text.upperBound..<line.upperBound])
            if sample.hiddenLines.contains(number) {
                hidden.insert(keptLines)
            } else {
                visible += 1
            }
            keptLines += 1
        }
        if let open {
            add(.marked, from: open.line, to: visible)
            findings.append(
                Diagnostic(
                    .fenceAttribute,
                    "this 'highlight-start' never ends, so it marks the rest of the sample",
                    at: open.span, fix: Fix("end it with a 'highlight-end' comment")))
        }
        // Even a sample with no line left has a place.
        (sample.code, sample.hiddenLines) = (keptLines > 0 ? kept : code[0..<0], hidden)
    }

    func add(to attributes: inout SampleAttributes) {
        for (style, lines) in ranges where lines.lowerBound <= visible {
            let shown = lines.clamped(to: 1...visible)
            switch style {
            case .marked: attributes.markedLines.append(shown)
            case .inserted: attributes.insertedLines.append(shown)
            case .deleted: attributes.deletedLines.append(shown)
            case .unmarked: break
            }
        }
    }

    private mutating func add(_ style: LineMark.Style?, from first: Int, to last: Int) {
        if let style, first <= last { ranges.append((style, first...last)) }
    }
}
