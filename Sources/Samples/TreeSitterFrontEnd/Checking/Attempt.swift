/// One way to give a stretch of a passage to the parser, and how far the parser got with it.
struct Attempt {
    /// From the start of a line to the end of some code.
    var range: Range<Int>
    var context: SyntaxRules.Context
    /// Within `range`.
    var edits: [Draft.Edit]
    /// The offset, in the passage, of the token that the parser could not take. Nil if it took them
    /// all.
    var stop: Int?

    /// Before this offset it is the same as an attempt that got at least so far.
    var provenUpTo: Int?

    var reach: Int { stop ?? .max }

    /// Its edits, and those that put its context around it.
    var wrappedEdits: [Draft.Edit] {
        let opening = Draft.Edit(inserting: context.before, at: range.lowerBound)
        let closing = Draft.Edit(inserting: context.after, at: range.upperBound)
        return ([opening] + edits + [closing]).filter {
            !$0.range.isEmpty || !$0.replacement.isEmpty
        }
    }

    /// With more edits, which take the place of those that they overlap.
    func adding(_ added: [Draft.Edit]) -> Attempt {
        var changed = self
        changed.edits = edits.filter { !added.contains(where: $0.overlaps) } + added
        let replaced = edits.filter { added.contains(where: $0.overlaps) }
        changed.provenUpTo = ((added + replaced).map(\.range.lowerBound) + [reach]).min()
        return changed
    }
}
