import BookModel
import ByteText

/// Makes one file of samples as books write them: imports in the middle, many public types,
/// statements with no `main`.
struct SourceFileMaker {
    private let layout: RunRecipe.Layout
    private let code: MappedText
    private var slots: [RunRecipe.Slot: MappedText] = [:]
    /// Whether there are statements or variables outside any declaration.
    private(set) var hasLooseCode = false

    init(_ written: MappedText, recipe: RunRecipe, layout: RunRecipe.Layout) {
        self.layout = layout
        code = Self.withoutRepeatedHeaders(written, by: recipe)
        guard !layout.text.contains("{code}") else { return }
        let view = MaskedCode(code.text, readBy: recipe.frontEnd)
        let place = code.span(at: 0)
        for supply in recipe.supplies
        where supply.used.occurs(in: view.text) && view.matches(of: supply.unless).isEmpty {
            slots[.imports, default: MappedText()].append(
                supply.line + "\n", file: place.file, at: place.start)
        }
        for range in view.pieces(prefix: recipe.prefix) {
            add(code[range], seenAs: view.masked.string(range), by: recipe)
        }
    }

    /// The lines that the layout adds are mapped to `whole`.
    func file(at whole: SourceSpan) -> MappedText {
        var file = MappedText()
        for line in layout.text.split(separator: "\n") {
            if line == "{code}" {
                file.append(code)
            } else if let slot = RunRecipe.Slot.allCases.first(where: { line == "{\($0.rawValue)}" }
            ) {
                file.append(slots[slot] ?? MappedText())
            } else {
                file.append(line + "\n", file: whole.file, at: whole.start)
            }
        }
        return file
    }

    /// Removes lines that each sample may have but one file may not repeat, such as a `package`
    /// line or an import.
    private static func withoutRepeatedHeaders(_ code: MappedText, by recipe: RunRecipe)
        -> MappedText
    {
        guard !recipe.blanks.isEmpty || recipe.once != nil else { return code }
        let view = MaskedCode(code.text, readBy: recipe.frontEnd)
        var seen: Set<String> = []
        let repeats = (recipe.once.map(view.matches) ?? []).filter { match in
            !seen.insert(view.bytes.string(match.range(of: "text") ?? match.range)).inserted
        }
        return code.replacing(
            (recipe.blanks.flatMap { $0.matches(in: view.text) } + repeats).map { ($0.range, "") })
    }

    private mutating func add(_ piece: MappedText, seenAs masked: String, by recipe: RunRecipe) {
        let annotations = recipe.prefix?.match(atStartOf: masked)?.range.count ?? 0
        let head = String(masked.dropFirst(annotations).drop(while: \.isWhitespace))
        func firstSlot(among candidates: [(slot: RunRecipe.Slot, pattern: TextPattern)])
            -> RunRecipe.Slot?
        {
            candidates.first { layout.has($0.slot) && $0.pattern.match(atStartOf: head) != nil }?
                .slot
        }
        let declared = firstSlot(among: recipe.pieces)
        let slot =
            declared ?? firstSlot(among: slots[.statements] == nil ? recipe.variables : [])
            ?? .statements
        hasLooseCode = hasLooseCode || (declared == nil && !head.isEmpty)
        var piece = piece
        if slot == .declarations,
            let range = recipe.blankInDeclarations?.matches(in: masked).first?.range(of: "text")
        {
            piece = piece.replacing([(range, "")])
        }
        slots[slot, default: MappedText()].append(piece)
    }
}
