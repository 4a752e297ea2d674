import BookModel
import ByteText

extension ContentWriter {
    /// Shows a step as the change that it makes to the program. If the visible code stays the same,
    /// the fence is shown as it is written.
    mutating func write(_ step: StepChange, as own: Listing) {
        var before = Listing(step.before, tokens: step.beforeTokens, at: own.index)
        before.setCallouts(CalloutComment.all(in: step.before).filter(\.isWholeComment)) { _ in nil
        }
        var after = Listing(step.after, tokens: step.afterTokens, at: own.index)
        annotations.annotate(&after, atStep: own)
        var rows = ListingChange(from: before, to: after).lines
        // What the earlier fences of this step add has just been shown.
        let shownBefore = after.starts(ofLines: linesOfGroup(before: own.index))
        var isInShownCode = false
        for index in rows.indices where rows[index].line.style == .inserted {
            let line = rows[index].line.range
            if !after.code.trimming(line).isEmpty {
                isInShownCode = shownBefore.contains(line.lowerBound)
            }
            let precedesShownCode =
                shownBefore.contains(line.upperBound) && after.code.trimming(line).isEmpty
            if isInShownCode || precedesShownCode { rows[index].line.style = .plain }
        }
        guard rows.contains(where: { $0.line.style != .plain }) else { return write(own) }

        let marked = Set(
            zip(own.lines, own.sample.sourceLines).filter { $0.0.style == .marked }.map(\.1))
        let markedStarts = after.starts(ofLines: marked)
        for index in rows.indices
        where rows[index].line.style == .plain
            && markedStarts.contains(rows[index].line.range.lowerBound)
        {
            rows[index].line.style = .marked
        }
        let listsRoles = !annotations.patterns(shownAfter: own.index).isEmpty
        let needed = after.linesThatMustShow(withLabels: listsRoles).subtracting(shownBefore)
        let change = FoldedChange(rows) {
            $0.line.style != .deleted && needed.contains($0.line.range.lowerBound)
        }

        out += "<figure class=\"pb-sample pb-step\">"
        let shown = change.rows.filter { $0.line.style != .deleted }
        writeCaption(of: own, marks: shown.flatMap { after.marks[$0.line.range.lowerBound] ?? [] })
        startCode(of: own.sample)
        for part in change.parts {
            switch part {
            case .line(let row):
                write(row.line, of: row.listing, isFirstShowing: true)
            case .unchanged(let count):
                out.enclose(
                    "<span class=\"pb-line pb-unchanged\">",
                    words["unchanged", name: String(count)],
                    "\n</span>")
            }
        }
        out += "</code></pre>"
        if options.medium == .browser { writeWholeProgram(after) }
        out += "</figure>\n"
    }

    private func linesOfGroup(before index: Int) -> Set<SourceLine> {
        let own = content.samples[index]
        guard let group = own.attributes.group else { return [] }
        let earlier = content.samples[..<index].filter {
            $0.attributes.group == group && $0.languageName == own.languageName
        }
        return Set(earlier.flatMap(\.sourceLines))
    }

    private mutating func writeWholeProgram(_ program: Listing) {
        out.enclose(
            "<details class=\"pb-change pb-whole\"><summary>", words["whole-program"], "</summary>")
        startCode(of: program.sample)
        for line in program.lines {
            let style: Listing.Line.Style = line.style == .hidden ? .hidden : .plain
            write(Listing.Line(range: line.range, style: style), of: program, isFirstShowing: false)
        }
        out += "</code></pre></details>"
    }
}

extension Listing {
    fileprivate func starts(ofLines wanted: Set<SourceLine>) -> Set<Int> {
        Set(zip(lines, sample.sourceLines).filter { wanted.contains($1) }.map(\.0.range.lowerBound))
    }

    /// The starts of the lines with an id or a callout, of each smell's first visible line, and if
    /// asked of those with a role's label.
    fileprivate func linesThatMustShow(withLabels: Bool) -> Set<Int> {
        var starts = Set(anchors.keys.map { code.line(at: $0).lowerBound })
        starts.formUnion(callouts.filter { $1.list != nil }.keys)
        var smells: Set<String> = []
        for line in lines where line.style != .hidden {
            for mark in marks[line.range.lowerBound] ?? []
            where (withLabels && mark.label != nil)
                || mark.smell.map({ smells.insert($0).inserted }) == true
            {
                starts.insert(line.range.lowerBound)
            }
        }
        return starts
    }
}
