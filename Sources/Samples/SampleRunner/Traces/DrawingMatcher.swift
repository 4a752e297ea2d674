import BookModel

/// Holds a drawing to a trace: each call that it shows must have happened, in that order.
struct DrawingMatcher {
    /// The first arrow that the trace does not have after the arrows before it.
    private struct Unmatched: Error {
        var arrow: SequenceDrawing.Arrow
        /// It was found in an earlier pass of its loop.
        var isRepeat: Bool
    }

    private static let constructorNames: Set = [
        "new", "init", "__init__", "__construct", "initialize", "constructor", "create",
    ]

    private let trace: Trace
    private let outline: ProgramOutline
    /// By type. A drawing may name an interface in place of the type that implements it.
    private let families: [String: Set<String>]

    init(_ trace: Trace, of outline: ProgramOutline) {
        self.trace = trace
        self.outline = outline
        families = Dictionary(
            uniqueKeysWithValues: outline.declaredTypes.map { ($0, outline.family(of: $0)) })
    }

    /// Nil if the drawing holds.
    func finding(for drawing: SequenceDrawing) -> Diagnostic? {
        do {
            _ = try end(of: drawing.items, from: 0, isRepeat: false)
            return nil
        } catch {
            return finding(for: error)
        }
    }

    /// The index after the call that the last of the items shows.
    private func end(of items: [SequenceDrawing.Item], from start: Int, isRepeat: Bool)
        throws(Unmatched) -> Int
    {
        var position = start
        for item in items {
            switch item {
            case .arrow(let arrow):
                guard let found = trace.calls[position...].firstIndex(where: { shows(arrow, $0) })
                else { throw Unmatched(arrow: arrow, isRepeat: isRepeat) }
                position = found + 1
            case .block(let repeats, let branches):
                for pass in 0..<max(repeats, 1) {
                    let before = position
                    for branch in branches {
                        position = max(
                            position,
                            try end(of: branch, from: before, isRepeat: isRepeat || pass > 0))
                    }
                    if position == before { break }
                }
            }
        }
        return position
    }

    private func shows(_ arrow: SequenceDrawing.Arrow, _ call: Call) -> Bool {
        let isMethod =
            arrow.method == nil || arrow.method == call.method
            || call.method == Call.constructor && isConstructor(arrow)
        guard isMethod, names(arrow.to, call.receiver) else { return false }
        return switch call.sender {
        case .type(let type): names(arrow.from, type)
        case .background: true
        case .topLevel:
            arrow.from.contains(where: outline.entryTypes.contains)
                || !arrow.from.contains(where: outline.declaredTypes.contains)
        }
    }

    private func names(_ names: [String], _ type: String) -> Bool {
        families[type]?.isDisjoint(with: names) == false
    }

    private func isConstructor(_ arrow: SequenceDrawing.Arrow) -> Bool {
        arrow.method.map { Self.constructorNames.contains($0) || arrow.to.contains($0) } == true
    }

    private func finding(for unmatched: Unmatched) -> Diagnostic {
        let arrow = unmatched.arrow
        let (from, to) = (arrow.from[0], arrow.to[0])
        let claim = "'\(from)' calls " + (arrow.method.map { "'\($0)' on " } ?? "") + "'\(to)'"
        let isType = outline.declaredTypes.contains { names(arrow.to, $0) }
        let hasConstructor = outline.methods.contains { method in
            names(arrow.to, method.owner) && [Call.constructor, arrow.method].contains(method.name)
        }
        if isType, isConstructor(arrow), !hasConstructor {
            return Diagnostic(
                .sampleUnchecked,
                "the drawing is not checked from here on: '\(to)' has no constructor of its own, "
                    + "so a trace does not show when one is created",
                at: arrow.span, fix: Fix("make this arrow a note"))
        }
        if isType, trace.isCut {
            return Diagnostic(
                .limit,
                "the drawing says that \(claim), which does not happen in the \(trace.calls.count) "
                    + "calls that a trace has room for",
                at: arrow.span, fix: Fix("trace a shorter run"))
        }
        let reason =
            if !isType {
                "the program declares no type '\(to)'"
            } else if unmatched.isRepeat {
                "in the run that happens less often than its loop says"
            } else if trace.calls.contains(where: { shows(arrow, $0) }) {
                "in the run that does not happen after the calls above"
            } else {
                "in the run that never happens"
            }
        return Diagnostic(
            .diagramMismatch, "the drawing says that \(claim), but \(reason)", at: arrow.span)
    }
}
