import BookModel
import ByteText

/// Steps through the places at which a directive may start, and rewrites the text on request.
struct ProseWalker {
    let expander: DirectiveExpander
    var rewriter: Rewriter
    var scanner: BlockScanner
    private(set) var line = ScannedLine(start: 0, content: 0, end: -1)
    /// The closing tags that were searched for and are not in the rest of the text.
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
    /// For each length, the last run of backticks in the paragraph. With it, a code span that is
    /// never closed needs no search.
    private var lastBackticks: [Int: Int]?
    /// The latest result of `find` for each text. With it, many openers without a closer cost only
    /// one search.
    private var searches: [String: (from: Int, found: Int?)] = [:]

    init(_ mapped: MappedBytes, expander: DirectiveExpander) {
        self.expander = expander
        rewriter = Rewriter(mapped)
        scanner = BlockScanner(mapped.bytes, reading: expander.reading)
    }

    var reading: ReadingMode { expander.reading }
    var mapped: MappedBytes { rewriter.source }
    var bytes: [UInt8] { rewriter.source.bytes }
    /// Each new text to find may cost a pass to the end of the chapter. So names that come from the
    /// chapter are searched for only while this is true.
    var maySearchAgain: Bool { searches.count < 1_000 }

    mutating func expandDirectives() throws(Diagnostic) {
        let (bytes, isFirstByte) = (bytes, Directive.isFirstByte)
        while offset < line.end || advanceLine() {
            let start = offset
            offset += 1
            switch bytes[start] {
            case "\\" where bytes[at: start + 1].isPunctuation: offset += 1
            case "`" where line.kind != .html: skipCodeSpan(at: start)
            case let byte where isFirstByte[Int(byte)]:
                let isExpanded = try expand(oneOf: Directive.byFirstByte[Int(byte)], at: start)
                if !isExpanded, bytes.has("<!--", at: start) { skipComment(at: start) }
            default: break
            }
        }
    }

    private mutating func expand(oneOf directives: [Directive], at start: Int) throws(Diagnostic)
        -> Bool
    {
        for directive in directives where !directive.startsLine || start == line.content {
            guard directive.triggers.contains(where: { bytes.has($0, at: start) }) else { continue }
            if try directive.expand(start, &self) { return true }
        }
        return false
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

    private mutating func skipComment(at start: Int) {
        let close = find("-->", from: start + 2) ?? bytes.count
        if line.kind == .html || close < paragraphEnd { offset = close }
    }
}
