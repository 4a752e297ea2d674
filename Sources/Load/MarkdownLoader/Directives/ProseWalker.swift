import ByteText

/// Steps through the places at which a directive may start, and rewrites the text on request.
struct ProseWalker {
    var rewriter: Rewriter
    var scanner: BlockScanner
    private(set) var line = ScannedLine(start: 0, content: 0, end: -1)
    /// The closing tags that the rest of the text is known to lack.
    var unclosedTags: Set<String> = []
    /// The `{% endraw %}` ahead. Until then, Liquid is text.
    var rawEnd: Range<Int>? {
        didSet { scanner.rawEnd = rawEnd?.lowerBound ?? 0 }
    }
    /// The Markdown files that MDX has imported, by the names of their components.
    var partials: [String: String] = [:]
    /// The components whose opening tags were dropped from a line of text.
    var openComponents: Set<String> = []
    /// The runs of `*` and `_` that have opened emphasis in the paragraph.
    var openEmphasis: Set<ArraySlice<UInt8>> = []
    /// Bytes before this are known not to start a directive.
    private var offset = 0
    /// The end of the current paragraph, or of the line outside one.
    private(set) var paragraphEnd = -1
    /// The last run of each length in the paragraph, which tells at once whether a code span
    /// closes.
    private var lastBackticks: [Int: Int]?
    /// The latest answer for each text sought, so that many openers without a closer take no more
    /// time than one.
    private var searches: [String: (from: Int, found: Int?)] = [:]

    init(_ mapped: MappedBytes, reading: ReadingMode) {
        rewriter = Rewriter(mapped)
        scanner = BlockScanner(mapped.bytes, reading: reading)
    }

    var mapped: MappedBytes { rewriter.source }
    var bytes: [UInt8] { rewriter.source.bytes }
    /// Each text that is sought may cost a pass to the end of the chapter, so names from the text
    /// are sought only so often.
    var maySearchAgain: Bool { searches.count < 1_000 }

    mutating func nextCandidate() -> Int? {
        let bytes = bytes
        while offset < line.end || advanceLine() {
            let start = offset
            offset += 1
            switch bytes[start] {
            case "\\" where bytes[at: start + 1].isPunctuation: offset += 1
            case "`" where line.kind != .html: skipCodeSpan(at: start)
            case "{", "}", "<", "]", "*", "$": return start
            case "_" where bytes[at: start + 1] == "_": return start
            case "@", "-", ";": if start == line.content { return start }
            case "i", "e": if start == line.start { return start }
            case "!" where bytes[at: start + 1] == "[": return start
            default: break
            }
        }
        return nil
    }

    /// Goes on at `end`. The lines on the way still count for the block structure.
    mutating func skip(to end: Int) {
        offset = max(offset, end)
    }

    /// Reads the rest of the line as a line of its own.
    mutating func startLine(at start: Int) {
        line = scanner.line(of: start..<line.end)
        (offset, paragraphEnd) = (line.content, max(paragraphEnd, line.end))
    }

    /// Goes on after `range`, whose later lines are gone from the block structure too.
    mutating func replace(_ range: Range<Int>, with text: String) {
        rewriter.replace(range, with: text)
        skip(to: range.upperBound)
        if range.upperBound > line.end { line.end = bytes.lineEnd(from: range.upperBound) }
        paragraphEnd = max(paragraphEnd, line.end)
    }

    mutating func find(_ text: String, from start: Int) -> Int? {
        if let (from, found) = searches[text], from <= start, start <= found ?? .max {
            return found
        }
        let found = bytes.find(text, from: start)
        searches[text] = (start, found)
        return found
    }

    /// The end of the `closer` of what opens at `start`, unless the paragraph ends or `opener`
    /// comes again before it.
    mutating func end(ofTagAt start: Int, opener: String, closer: String) -> Int? {
        let inside = start + opener.utf8.count
        guard let close = find(closer, from: inside), close < max(paragraphEnd, line.end),
            close < find(opener, from: inside) ?? .max
        else { return nil }
        return close + closer.utf8.count
    }

    /// The lines of a directive's body, without the markers of the containers that the directive is
    /// in.
    func contentLines(in body: Range<Int>) -> [Range<Int>] {
        bytes.lines(in: body).map { line in
            let isFirst = line.lowerBound == body.lowerBound
            let start =
                isFirst
                ? bytes.skippingSpaces(from: line.lowerBound)
                : scanner.contentStart(ofLineAt: line.lowerBound)
            return min(start, line.upperBound)..<line.upperBound
        }
    }

    private mutating func advanceLine() -> Bool {
        while line.end + 1 < bytes.count {
            line = scanner.line(at: line.end + 1)
            guard line.hasInlines || line.kind == .html else { continue }
            if line.end > paragraphEnd { measureParagraph() }
            offset = max(offset, line.textStart)
            if offset < line.end { return true }
        }
        return false
    }

    private mutating func measureParagraph() {
        (paragraphEnd, lastBackticks, openEmphasis) = (line.end, nil, [])
        guard line.kind == .paragraphStart || line.continuesParagraph else { return }
        var ahead = scanner
        while paragraphEnd + 1 < bytes.count, case let next = ahead.line(at: paragraphEnd + 1),
            next.continuesParagraph
        {
            paragraphEnd = next.end
        }
    }

    private mutating func skipCodeSpan(at start: Int) {
        offset = bytes.runEnd(from: start)
        let length = offset - start
        if lastBackticks == nil {
            lastBackticks = Dictionary(backtickRuns(from: start).map { ($0.count, $0.lowerBound) })
            { $1 }
        }
        guard lastBackticks?[length] ?? 0 > start else { return }
        offset = backtickRuns(from: offset).first { $0.count == length }?.upperBound ?? offset
    }

    private func backtickRuns(from start: Int) -> some Sequence<Range<Int>> {
        sequence(state: start) { [bytes, paragraphEnd] offset in
            guard let run = bytes.find(byte: "`", from: offset, to: paragraphEnd) else {
                return nil
            }
            offset = bytes.runEnd(from: run)
            return run..<offset
        }
    }

    mutating func skipComment(at start: Int) {
        let close = find("-->", from: start + 2) ?? bytes.count
        if line.kind == .html || close < paragraphEnd { offset = close }
    }
}
