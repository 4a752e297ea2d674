import ByteText
import SequenceAlgorithms
import TreeSitter

/// Searches for a way in which abbreviated code parses.
///
/// The parser says at which token it stops. An allowance near that token, or a context around the
/// code, is kept if the parser then gets further. Code that fits no one context is divided where
/// its author left a gap.
struct Fitter {
    struct Fit {
        /// The stretches that parse, in order.
        var pieces: [Attempt] = []
        /// The attempt that got furthest with the rest, if there is a rest.
        var failure: Attempt?
    }

    /// Counted in bytes, not seconds, so that every machine gives the same answer.
    private static let budget = 6 << 20
    private static let costOfStarting = 500
    /// How far, in bytes, an allowance may be from where the parser stopped.
    private static let neighbourhood = 400
    /// The parser may take a few tokens after an abbreviation before it stops.
    private static let tokensToLookBack = 3
    private static let mostMatchesTried = 4

    let outline: Outline
    private let language: LoadedLanguage
    private var spent = 0
    /// By the range that was searched, and then by allowance. Most attempts stop where an earlier
    /// one did.
    private var matches: [Range<Int>: [Int: [CodePattern.Match]]] = [:]

    init(_ outline: Outline, in language: LoadedLanguage) {
        self.outline = outline
        self.language = language
    }

    var isExhausted: Bool { spent > Self.budget }

    /// `edits` are made from the start. `splitPoints` are where the code may be divided.
    mutating func fit(_ range: Range<Int>, edits: [Draft.Edit], splitPoints: [Int]) -> Fit {
        var (fit, start) = (Fit(), range.lowerBound)
        while true {
            let rest = bestAttempt(at: start..<range.upperBound, edits: edits)
            guard let stop = rest.stop else { return Fit(pieces: fit.pieces + [rest]) }
            if stop > fit.failure?.reach ?? -1 { fit.failure = rest }

            let next = splitPoints.partitionPoint { $0 <= stop }
            let nearest =
                splitPoints[max(0, next - 2)..<next].reversed() + splitPoints[next...].prefix(1)
            var found: (piece: Attempt, splitPoint: Int)?
            for splitPoint in nearest
            where found == nil && outline.codeEnd(before: splitPoint) > start && !isExhausted {
                let piece = bestAttempt(
                    at: start..<outline.codeEnd(before: splitPoint), edits: edits)
                if piece.stop == nil { found = (piece, splitPoint) }
            }
            guard let found else { return fit }
            fit.pieces.append(found.piece)
            start = found.splitPoint
        }
    }

    /// Parses it, and goes on with allowances for as long as they help.
    mutating func pursue(_ attempt: Attempt) -> Attempt {
        var current = parse(attempt)
        while let stop = current.stop, !isExhausted {
            var best = current
            for edits in allowances(near: stop, in: current) where best.stop != nil && !isExhausted
            {
                let tried = parse(current.adding(edits))
                if tried.reach > best.reach { best = tried }
            }
            guard best.reach > stop else { break }
            current = best
        }
        return current
    }

    private mutating func bestAttempt(at range: Range<Int>, edits: [Draft.Edit]) -> Attempt {
        let edits = edits.filter {
            $0.range.lowerBound >= range.lowerBound && $0.range.upperBound <= range.upperBound
        }
        var best = Attempt(range: range, context: SyntaxRules.Context(), edits: edits, stop: -1)
        for context in language.rules.contexts where best.stop != nil {
            let tried = pursue(Attempt(range: range, context: context, edits: edits))
            if tried.reach > best.reach { best = tried }
            if isExhausted { break }
        }
        return best
    }

    private mutating func parse(_ attempt: Attempt) -> Attempt {
        let (range, code) = (attempt.range, outline.code)
        let preface = language.rules.preface(for: code, at: range.lowerBound)
        let draft = Draft(
            code,
            edits: [Draft.Edit(0..<range.lowerBound, preface)] + attempt.wrappedEdits
                + [Draft.Edit(range.upperBound..<code.count, "\n")])
        var parsed = attempt
        spent += Self.costOfStarting + code.count / 64 + attempt.edits.count * 8
        // A change may join the token before it, and the parser reports its position at the end of
        // the one before that.
        let sound = attempt.provenUpTo.map(lookBack) ?? 0
        let soundText = sound > range.lowerBound ? draft.textOffset(of: sound) : 0
        switch language.grammar.recognise(draft.text, soundUpTo: soundText) {
        case .accepted:
            spent += draft.text.count
            parsed.stop = nil
        case .stopped(let offset):
            spent += offset
            let token = draft.writtenOffset(
                of: draft.text.skipping(from: offset, while: \.isWhitespace))
            parsed.stop = min(
                outline.codeStart(from: max(token, range.lowerBound)), range.upperBound)
        case .outOfTime:
            spent += Self.budget
            parsed.stop = range.lowerBound
        }
        return parsed
    }

    /// The start of the few tokens before `offset`.
    private func lookBack(from offset: Int) -> Int {
        (0..<Self.tokensToLookBack).reduce(offset) { offset, _ in
            outline.token(endingAt: outline.codeEnd(before: offset)).lowerBound
        }
    }

    /// Each choice is a list of edits. They are looked for on the line of the stop, and just before
    /// it.
    private mutating func allowances(near stop: Int, in attempt: Attempt) -> [[Draft.Edit]] {
        let bytes = outline.bytes
        let earlier = lookBack(from: stop)
        let lines = bytes.line(at: earlier).lowerBound..<bytes.lineEnd(from: stop)
        let near = lines.clamped(to: stop - Self.neighbourhood..<stop + Self.neighbourhood).clamped(
            to: attempt.range)
        // A pattern may look a little further than it reaches.
        let visible = (near.lowerBound - Self.neighbourhood..<near.upperBound + Self.neighbourhood)
            .clamped(to: attempt.range)
        var choices: [[Draft.Edit]] = []
        for (number, allowance) in language.rules.allowances.enumerated() {
            let searched = allowance.isFarReaching ? attempt.range : visible
            spent += searched.count / 16
            let found =
                matches[searched]?[number]
                ?? allowance.pattern.matches(
                    in: allowance.isFarReaching ? outline.code : bytes, searched)
            matches[searched, default: [:]][number] = found
            let places = found.compactMap { match in
                let isNear =
                    match.range.upperBound >= near.lowerBound
                    && match.range.lowerBound <= near.upperBound
                return isNear || allowance.isFarReaching ? match.group ?? match.range : nil
            }
            let nearest = places.sorted { abs($0.lowerBound - stop) < abs($1.lowerBound - stop) }
            let groups =
                allowance.isFarReaching
                ? [places] : nearest.prefix(Self.mostMatchesTried).map { [$0] }
            for group in groups where !group.isEmpty {
                choices += allowance.replacements.map { replacement in
                    group.map { Draft.Edit($0, replacement) }
                }
            }
        }
        let made = Set(attempt.edits)
        return choices.filter { !made.isSuperset(of: $0) }.distinct()
    }
}

extension SyntaxRules {
    func preface(for code: [UInt8], at start: Int) -> String {
        code[at: code.skipping(from: start, while: \.isWhitespace)] == preface.utf8.first
            ? "" : preface
    }
}
