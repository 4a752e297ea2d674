import BookModel
import ByteText
import SequenceAlgorithms

/// The text behind a sample's terms: what they are called, where they stood, and where code is left
/// out.
struct TermSource {
    let root: Term
    let rules: FactRules
    /// A book may declare a `List` or a `Function` of its own.
    private(set) var declaredNames: Set<String> = []
    /// Those of them that are classes.
    private(set) var classNames: Set<String> = []
    /// A book may also have a `check()` or a `logger` of its own.
    private var memberNames: Set<String> = []
    /// What is looked into by a key, as `prices` is in `prices[name]`.
    private(set) var indexedNames: Set<String> = []
    private let bytes: [UInt8]
    /// The offsets of elisions and of whatever cannot be read, in order.
    private let gaps: [Int]
    private let isWritten: (Int) -> Bool
    private let locate: (Range<Int>) -> SourceSpan

    init(
        _ tree: TermTree, rules: FactRules, elisions: [Int], isWritten: @escaping (Int) -> Bool,
        locate: @escaping (Range<Int>) -> SourceSpan
    ) {
        root = tree.root
        bytes = tree.bytes
        gaps = (elisions + tree.gaps).sorted()
        self.rules = rules
        self.isWritten = isWritten
        self.locate = locate
        var waiting = [root]
        while let term = waiting.popLast() {
            waiting += term.children
            if term.construct == .index, let table = term[.receiver]?.bare, table.construct.isName {
                indexedNames.insert(name(of: table))
            }
            guard term.construct.takesMarks, term.construct != .extension, let name = term[.name]
            else { continue }
            if term.construct == .class { classNames.insert(self.name(of: name)) }
            if term.construct.declaresType {
                declaredNames.insert(self.name(of: name))
            } else if term.construct == .function || term.construct == .variable {
                memberNames.insert(self.name(of: name))
            }
        }
    }

    func span(of term: Term) -> SourceSpan { locate(term.range) }

    /// False for what the syntax check has put around a fragment.
    func isAuthored(_ term: Term) -> Bool { isWritten(term.range.lowerBound) }

    func gapCount(in term: Term) -> Int {
        gaps.partitionPoint { $0 < term.range.upperBound }
            - gaps.partitionPoint { $0 < term.range.lowerBound }
    }

    func lineCount(of term: Term) -> Int { bytes[term.range].count { $0 == .lineFeed } + 1 }

    /// The last part of a qualified name, without its arguments or the signs that make it a name.
    func name(of term: Term) -> String {
        if let part = term.bare[.name] { return name(of: part) }
        let range = term.bare.range
        let start = bytes.skipping(from: range.lowerBound, to: range.upperBound) {
            $0.isOne(of: "`'\"") || rules.sigils.contains($0)
        }
        let end = bytes.skippingBack(from: range.upperBound, to: start) { $0.isOne(of: "`'\"") }
        return bytes.string(start..<end)
    }

    /// On one line.
    func spelling(of term: Term) -> String {
        let words = bytes[term.range].split(whereSeparator: \.isWhitespace)
        return String(decoding: Array(words.joined(separator: [UInt8.space])), as: UTF8.self)
    }

    /// What the library's function of that name gives; nil if the name is the sample's own.
    func outcome(ofFunction name: String) -> FactRules.Outcome? {
        guard let outcome = rules.functions[name], !declaredNames.contains(name) else { return nil }
        return outcome == .ignored && memberNames.contains(name) ? nil : outcome
    }

    /// The names that a string interpolates, in a language whose grammar leaves them as text.
    func interpolatedNames(in string: Term) -> [String] {
        guard let sign = rules.interpolationSign else { return [] }
        return string.range.filter { bytes[$0] == sign }.compactMap { offset in
            let end = bytes.skipping(from: offset + 1, to: string.range.upperBound) {
                $0.isInName && $0 != "-"
            }
            return end > offset + 1 ? bytes.string(offset + 1..<end) : nil
        }
    }

    /// Whether the code in a term uses any of these names by itself.
    func mentions(_ names: Set<String>, in term: Term) -> Bool {
        !names.isEmpty
            && term.contains {
                if $0.construct == .string {
                    return interpolatedNames(in: $0).contains(where: names.contains)
                }
                let isName =
                    $0.construct == .identifier || $0.construct == .variable && $0.children.isEmpty
                return isName && names.contains(name(of: $0))
            }
    }

    func shape(ofType name: String) -> FactRules.Shape? {
        rules.types[name].flatMap { declaredNames.contains(name) ? nil : $0 }
    }
}
