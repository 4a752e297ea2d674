import BookModel
import ByteText

/// Compares statements of an excerpt with those of a source file, lexeme by lexeme.
///
/// The excerpt may leave out annotations and the statements of a block. Dots stand for any part of
/// a statement. All ranges and positions are of lexemes.
final class CodeComparison {
    struct Difference {
        /// The first lexeme of the excerpt that does not match.
        var position: Int
        /// What the source has in its place. Nil if no statement there is like it.
        var sourcePosition: Int?
        /// The innermost statement of a block that holds it, and the one like it in the source.
        var statement: (own: Range<Int>, source: Range<Int>?)?
    }

    /// Dots can make the search quadratic at each level. This bounds it alike on every machine.
    private static let mostSteps = 3_000_000
    /// The share of their words that two statements must have in common to be versions of one.
    static let leastSimilarity = 0.4

    private let excerpt: LexedCode
    private let source: LexedCode
    private var steps = 0
    /// How many brackets are around what is being compared.
    private var depth = 0

    init(_ excerpt: DividedCode, with source: DividedCode) {
        (self.excerpt, self.source) = (excerpt.code, source.code)
    }

    var isExhausted: Bool { steps > Self.mostSteps }

    /// Nil if `own` is an excerpt of `other`. Annotations at the start may come in any order.
    func difference(of own: Range<Int>, from other: Range<Int>) -> Difference? {
        let (own, other) = (excerpt.withoutTerminator(own), source.withoutTerminator(other))
        let (shown, known) = (excerpt.annotations(in: own), source.annotations(in: other))
        for annotation in shown
        where !known.contains(where: { difference(ofSequence: annotation, from: $0) == nil }) {
            let namesake = known.first { isSame(annotation.lowerBound, $0.lowerBound) }
            return namesake.flatMap { difference(ofSequence: annotation, from: $0) }
                ?? Difference(position: annotation.lowerBound)
        }
        return difference(
            ofSequence: (shown.last?.upperBound ?? own.lowerBound)..<own.upperBound,
            from: (known.last?.upperBound ?? other.lowerBound)..<other.upperBound)
    }

    /// From 0 to 1: how many of their words and literals the two have in common.
    func similarity(of own: Range<Int>, to other: Range<Int>) -> Double {
        steps += own.count + other.count
        let (left, right) = (excerpt.vocabulary(of: own), source.vocabulary(of: other))
        return Double(left.intersection(right).count) / Double(max(1, left.union(right).count))
    }

    /// Matches as a shell's pattern does, with dots in place of `*`.
    private func difference(ofSequence own: Range<Int>, from other: Range<Int>) -> Difference? {
        let (pattern, text) = (excerpt.units(in: own), source.units(in: other))
        var (index, sourceIndex) = (0, 0)
        var retry: (index: Int, sourceIndex: Int)?
        var furthest: Difference?
        while !isExhausted {
            steps += 1
            let unit = index < pattern.count ? pattern[index] : nil
            let sourceUnit = sourceIndex < text.count ? text[sourceIndex] : nil
            if let unit, excerpt[unit].kind == .elision {
                index += 1
                retry = (index, sourceIndex)
                continue
            }
            var found = Difference(
                position: unit ?? own.upperBound, sourcePosition: sourceUnit ?? other.upperBound)
            if let unit, let sourceUnit, isSame(unit, sourceUnit) {
                guard let inner = difference(inside: unit, from: sourceUnit) else {
                    (index, sourceIndex) = (index + 1, sourceIndex + 1)
                    continue
                }
                found = inner
            } else if let sourceUnit,
                let end = source.endOfOptionalPart(at: sourceUnit, isLocal: depth > 0)
            {
                while sourceIndex < text.count, text[sourceIndex] < end { sourceIndex += 1 }
                continue
            } else if unit == nil, sourceUnit == nil {
                return nil
            }
            if found.position > furthest?.position ?? -1 { furthest = found }
            guard let last = retry, last.sourceIndex < text.count else { break }
            (index, sourceIndex) = (last.index, last.sourceIndex + 1)
            retry = (index, sourceIndex)
        }
        return furthest ?? Difference(position: own.lowerBound)
    }

    private func difference(inside bracket: Int, from other: Int) -> Difference? {
        guard excerpt[bracket].opens else { return nil }
        depth += 1
        defer { depth -= 1 }
        let (own, theirs) = (excerpt.inside(bracket), source.inside(other))
        guard excerpt[bracket].kind == .brace else {
            return difference(ofSequence: own, from: theirs)
        }
        guard let found = difference(ofBlock: own, from: theirs) else { return nil }
        // Braces may also hold a literal, whose entries are no statements.
        let hasDots = excerpt.units(in: own).contains { excerpt[$0].kind == .elision }
        return hasDots && difference(ofSequence: own, from: theirs) == nil ? nil : found
    }

    /// The statements that are shown must be in the source in the same order.
    private func difference(ofBlock own: Range<Int>, from other: Range<Int>) -> Difference? {
        let shown = excerpt.statements(in: own).filter { !excerpt.isFiller($0) }
        var left = source.statements(in: other).filter { !source.isLoneString($0) }[...]
        for (number, statement) in shown.enumerated() {
            if let match = left.firstIndex(where: { difference(of: statement, from: $0) == nil }) {
                left = left[(match + 1)...]
                continue
            }
            // With as many statements left on both sides, the next one is its counterpart.
            let best =
                mostSimilar(to: statement, among: left)
                ?? (left.count == shown.count - number ? left.first : nil)
            var found =
                best.flatMap { difference(of: statement, from: $0) }
                ?? Difference(position: statement.lowerBound)
            found.statement = found.statement ?? (statement, best)
            return found
        }
        return nil
    }

    func mostSimilar(to statement: Range<Int>, among others: some Sequence<Range<Int>>) -> Range<
        Int
    >? {
        // An excerpt of a long statement has few of its words, but starts as it does.
        func score(_ other: Range<Int>) -> Double {
            let opening = statement.prefix { excerpt[$0].kind != .brace }.count
            let heads = (statement.prefix(opening), other.prefix { source[$0].kind != .brace })
            return max(similarity(of: statement, to: other), similarity(of: heads.0, to: heads.1))
        }
        return others.map { ($0, score($0)) }.filter { $0.1 >= Self.leastSimilarity }
            .max { $0.1 < $1.1 }?.0
    }

    private func isSame(_ own: Int, _ other: Int) -> Bool {
        let (left, right) = (excerpt[own], source[other])
        if left.opens || right.opens { return left.kind == right.kind }
        guard (left.kind == .quotedName) == (right.kind == .quotedName) else { return false }
        let (text, sourceText) = (excerpt.spelling(at: own), source.spelling(at: other))
        if text == sourceText { return true }
        // A string of several lines is indented with the code around it.
        func lines(_ text: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
            text.split(separator: .lineFeed).map { $0.drop(while: \.isBlank) }
        }
        return left.kind == .literal && text.contains(.lineFeed) && lines(text) == lines(sourceText)
    }
}

extension LexedCode {
    /// Whether a statement only stands for others, or only documents them.
    func isFiller(_ statement: Range<Int>) -> Bool {
        withoutTerminator(statement).allSatisfy { self[$0].kind == .elision }
            || isLoneString(statement)
    }

    /// The lexemes outside brackets, with each opening bracket. A comma at the end or beside dots
    /// is only layout.
    fileprivate func units(in range: Range<Int>) -> [Int] {
        sequence(first: range.lowerBound, next: after).prefix { $0 < range.upperBound }.filter {
            self[$0].kind != .comma
                || $0 + 1 < range.upperBound && self[$0 - 1].kind != .elision
                    && self[$0 + 1].kind != .elision
        }
    }

    fileprivate func annotations(in range: Range<Int>) -> [Range<Int>] {
        var (found, start) = ([Range<Int>](), range.lowerBound)
        while let end = endOfAnnotation(at: start), end < range.upperBound {
            found.append(start..<end)
            start = end
        }
        return found
    }

    /// An excerpt may leave out an annotation and all the statements of an indented block. It may
    /// also leave out two modifiers that change nothing for its reader: the one that makes a
    /// declaration public, and the `final` of a parameter or a local variable.
    fileprivate func endOfOptionalPart(at index: Int, isLocal: Bool) -> Int? {
        let modifiers = ["public", "pub", "export"] + (isLocal ? ["final"] : [])
        if self[index].kind == .keyword, modifiers.contains(text(at: index)) { return index + 1 }
        return self[index].kind == .brace && self[index].range.isEmpty
            ? after(index) : endOfAnnotation(at: index)
    }

    fileprivate func vocabulary(of range: Range<Int>) -> Set<ArraySlice<UInt8>> {
        Set(
            range.lazy.filter { self[$0].word != Lexeme.none || self[$0].kind == .literal }.map(
                spelling))
    }
}
