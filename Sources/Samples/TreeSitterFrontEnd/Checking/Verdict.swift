import BookModel
import ByteText
import TreeSitter

/// What the syntax check makes of some code, and the parse that it rests on.
///
/// Most samples parse as they are, and need only that one parse. For the others, `Fitter` searches
/// for an abbreviation that explains them, and `Diagnosis` describes the mistake if there is none.
struct Verdict {

    /// Recovery from many errors is slow. A parse that takes longer than this loses its colours,
    /// but its findings stay the same.
    private static let timeLimit = Duration.seconds(2)

    private(set) var faults: [SyntaxFault] = []
    private(set) var tokens: [Token] = []
    private(set) var parse: (tree: Tree, draft: Draft)?
    private(set) var needsContext = false
    private let code: [UInt8]
    private let language: LoadedLanguage

    init(on code: [UInt8], in language: LoadedLanguage) {
        self.code = code
        self.language = language
        if CheckLimits.isBalancedAndShallow(code), let plain = tree(with: []),
            !plain.tree.root.hasError
        {
            mark(plain)
        } else {
            judge(Sketch(code, rules: language.rules))
        }
    }

    private mutating func judge(_ sketch: Sketch) {
        guard sketch.brackets.depth <= CheckLimits.deepestBrackets else {
            faults = [CheckLimits.tooDeep]
            return
        }
        var fitter = Fitter(sketch.outline, in: language)
        let (edits, splitPoints) = (sketch.standIns + sketch.missingStart, sketch.splitPoints)
        var fit = fitter.fit(sketch.range, edits: edits, splitPoints: splitPoints)
        needsContext = !sketch.missingStart.isEmpty

        if let failure = fit.failure {
            let closed =
                sketch.missingEnd.isEmpty
                ? fit
                : fitter.fit(
                    sketch.range, edits: edits + sketch.missingEnd, splitPoints: splitPoints)
            if closed.failure == nil { (fit, needsContext) = (closed, true) }
            if closed.failure != nil || !sketch.breaksOff {
                var diagnosis = Diagnosis(of: sketch, in: language, fitter: fitter)
                faults =
                    fitter.isExhausted
                    ? [CheckLimits.tooCostly]
                    : diagnosis.faults(of: failure, parsesOnceClosed: closed.failure == nil)
            }
        }
        if let comment = sketch.unclosedComment { faults = [comment] }
        if fit.pieces.count > 1
            || fit.pieces.contains(where: { $0.context != SyntaxRules.Context() })
        {
            needsContext = true
        }
        if let whole = tree(with: Self.edits(of: fit, in: sketch)) { mark(whole) }
    }

    /// Those that make one text of all the pieces.
    private static func edits(of fit: Fitter.Fit, in sketch: Sketch) -> [Draft.Edit] {
        let failure = fit.failure.map { [$0] } ?? []
        let pieces =
            fit.pieces.filter { $0.range.lowerBound < fit.failure?.range.lowerBound ?? .max }
            + failure
        let between = sketch.sessionText.filter { sessionText in
            !pieces.contains { $0.range.overlaps(sessionText) }
        }
        return pieces.flatMap(\.wrappedEdits) + between.map { Draft.Edit($0, "") }
    }

    private func tree(with edits: [Draft.Edit]) -> (tree: Tree, draft: Draft)? {
        let preface = language.rules.preface(for: code, at: 0)
        let draft = Draft(
            code, edits: preface.isEmpty ? edits : [Draft.Edit(inserting: preface, at: 0)] + edits)
        return Tree(parsing: draft.text, with: language.grammar, timeLimit: Self.timeLimit).map {
            ($0, draft)
        }
    }

    private mutating func mark(_ parse: (tree: Tree, draft: Draft)) {
        let marks = language.marker.marks(of: parse.tree, from: parse.draft)
        tokens = marks.tokens
        guard marks.depth <= CheckLimits.deepestTree else {
            faults = [CheckLimits.tooDeep]
            return
        }
        self.parse = parse
        guard faults.isEmpty else { return }
        let overlooked =
            marks.faults + (language.indentation?.faults(in: parse.tree, from: parse.draft) ?? [])
        faults = overlooked.min { $0.range.lowerBound < $1.range.lowerBound }.map { [$0] } ?? []
    }
}
