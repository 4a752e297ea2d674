import BookModel
import ByteText
import SequenceAlgorithms

/// A sample's code and colours, and the lines to show of it.
struct Listing {
    struct Line: Equatable {
        enum Style {
            case plain, marked, inserted, deleted, hidden
        }

        /// With its line feed.
        var range: Range<Int>
        var style: Style
    }

    let index: Int
    let sample: CodeSample
    let code: [UInt8]
    /// In order, apart and inside the code, whatever a highlighter or a cache handed over.
    private let tokens: [Token]
    /// The ids of the types that it declares, by the offsets of their names.
    var anchors: [Int: String] = [:]
    /// By the offset at which a line starts.
    var marks: [Int: [LineMark]] = [:]
    /// By the offset at which a line starts. A callout without a list is only left out.
    private(set) var callouts: [Int: (comment: CalloutComment, list: Int?)] = [:]

    init?(_ index: Int, in content: ChapterContent) {
        guard content.samples.indices.contains(index) else { return nil }
        let tokens = content.tokens.indices.contains(index) ? content.tokens[index] : []
        self.init(content.samples[index], tokens: tokens, at: index)
    }

    init(_ sample: CodeSample, tokens: [Token], at index: Int) {
        self.index = index
        self.sample = sample
        let code = Array(sample.code.text.utf8)
        func isBetweenScalars(_ offset: Int) -> Bool {
            offset == code.count || offset < code.count && !UTF8.isContinuation(code[offset])
        }
        var end = 0
        self.tokens = tokens.filter { token in
            let range = token.range
            guard range.lowerBound >= end, !range.isEmpty, isBetweenScalars(range.lowerBound),
                isBetweenScalars(range.upperBound)
            else { return false }
            end = range.upperBound
            return true
        }
        self.code = code
    }

    mutating func setCallouts(_ comments: [CalloutComment], list: (CalloutComment) -> Int?) {
        for comment in comments {
            callouts[code.line(at: comment.range.lowerBound).lowerBound] = (comment, list(comment))
        }
    }

    /// A line as a reader sees it, without its callouts.
    func text(of line: Line) -> String {
        guard let cut = callouts[line.range.lowerBound]?.comment.range else {
            return text(line.range)
        }
        return text(line.range.lowerBound..<cut.lowerBound)
            + text(cut.upperBound..<line.range.upperBound)
    }

    /// Most samples have no use for an element on each line, and are much smaller without.
    var needsLines: Bool {
        let attributes = sample.attributes
        return attributes.showsLineNumbers || !sample.hiddenLines.isEmpty
            || !attributes.markedLines.isEmpty || !marks.isEmpty || !callouts.isEmpty
            || !attributes.insertedLines.isEmpty || !attributes.deletedLines.isEmpty
    }

    var lines: [Line] {
        var lines = sample.code.lineRanges.enumerated().map { number, range in
            Line(range: range, style: sample.hiddenLines.contains(number) ? .hidden : .plain)
        }
        let visible = lines.indices.filter { lines[$0].style != .hidden }
        func apply(_ style: Line.Style, to ranges: [ClosedRange<Int>]) {
            var done = 0
            for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) {
                let (first, last) = (
                    max(range.lowerBound, done + 1), min(range.upperBound, visible.count)
                )
                for number in stride(from: first, through: last, by: 1) {
                    lines[visible[number - 1]].style = style
                }
                done = max(done, last)
            }
        }
        apply(.marked, to: sample.attributes.markedLines)
        apply(.inserted, to: sample.attributes.insertedLines)
        apply(.deleted, to: sample.attributes.deletedLines)
        return lines
    }

    /// The column at which a line goes on if it wraps: a little past its own indentation. Nil if it
    /// is too short to wrap.
    func hang(of line: Line) -> Int? {
        let (shortestWrapped, deepest, step, tab, number) = (24, 20, 2, 4, 5)
        guard line.range.count >= shortestWrapped else { return nil }
        let indentation = code[line.range].prefix(while: \.isBlank).reduce(0) {
            $0 + ($1 == .space ? 1 : tab)
        }
        return min(indentation, deepest) + step + (sample.attributes.showsLineNumbers ? number : 0)
    }

    /// The tokens that lie in `range`, wholly or in part.
    func tokens(in range: Range<Int>) -> ArraySlice<Token> {
        let first = tokens.partitionPoint { $0.range.upperBound <= range.lowerBound }
        return tokens[first...].prefix { $0.range.lowerBound < range.upperBound }
    }

    func text(_ range: Range<Int>) -> String {
        String(decoding: code[range], as: UTF8.self)
    }
}
