import BookModel
import ByteText
import SequenceAlgorithms

/// Something that a check says about one line of a listing.
struct LineMark {
    struct Label {
        var text: String
        var className: String
    }

    /// Names the role, the smell or the call in the page. marks.js lights all lines with one key.
    var key: String
    var label: Label?
    /// The name of the smell that the line shows.
    var smell: String?
}

/// The marks of a chapter's roles, smells and traced calls, by the lines that they are on.
struct LineMarks {
    /// A mark holds only in the samples of its program, since two samples may include one file.
    private var byLine: [SourceLine: [(mark: LineMark, samples: Set<Int>)]] = [:]
    private var markedSamples: Set<Int> = []

    static func key(ofRole role: Int, inPattern pattern: Int) -> String { "r\(pattern)-\(role)" }
    static func key(ofCall call: Int, inTrace drawing: Int) -> String { "t\(drawing)-\(call)" }
    static func key(ofSmell name: String, in program: [Int]) -> String {
        "s\(program.first ?? 0)-\(name.filter { !$0.isWhitespace })"
    }

    init(_ content: ChapterContent, colours: RoleColours) {
        for (number, pattern) in content.patterns.enumerated() {
            let samples = mark(pattern.samples)
            for (index, role) in pattern.roles.enumerated() {
                let key = Self.key(ofRole: index, inPattern: number)
                let label = LineMark.Label(
                    text: role.name.inWords.capitalisingFirst,
                    className: colours.className(of: role.name))
                add(LineMark(key: key, label: label), to: role.declarations, in: samples)
                add(LineMark(key: key), to: role.evidence, in: samples)
            }
        }
        for smell in content.smells {
            let key = Self.key(ofSmell: smell.name, in: smell.samples)
            add(LineMark(key: key, smell: smell.name), to: smell.lines, in: mark(smell.samples))
        }
        for trace in content.traces {
            let samples = mark(trace.samples)
            for (call, lines) in trace.lines.enumerated() {
                let key = Self.key(ofCall: call, inTrace: trace.drawing)
                add(LineMark(key: key), to: lines, in: samples)
            }
        }
    }

    /// By the offset at which a line starts. `code` is the sample at `index`, or the whole program
    /// at that step.
    func marks(in code: CodeSample, at index: Int) -> [Int: [LineMark]] {
        guard markedSamples.contains(index) else { return [:] }
        var marks: [Int: [LineMark]] = [:]
        let bytes = Array(code.code.text.utf8)
        // A blank line that composing added has the place of its neighbour.
        for (range, line) in zip(bytes.lines(in: bytes.indices), code.sourceLines)
        where !bytes.trimming(range).isEmpty {
            guard let found = byLine[line]?.filter({ $0.samples.contains(index) }), !found.isEmpty
            else { continue }
            marks[range.lowerBound] = found.map(\.mark)
        }
        return marks
    }

    private mutating func mark(_ samples: [Int]) -> Set<Int> {
        markedSamples.formUnion(samples)
        return Set(samples)
    }

    private mutating func add(_ mark: LineMark, to lines: [SourceLine], in samples: Set<Int>) {
        for line in lines.distinct() { byLine[line, default: []].append((mark, samples)) }
    }
}
