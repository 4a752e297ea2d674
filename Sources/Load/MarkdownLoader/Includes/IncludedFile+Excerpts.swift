import ByteText
import SequenceAlgorithms

extension IncludedFile {
    /// Markdown, without its front matter.
    func prose(_ numbers: Range<Int>, of part: IncludeDirective.Part) -> Excerpt {
        let whole = MappedBytes(source)
        guard part != .whole else {
            return Excerpt(
                mapped: whole[FrontMatterBlock(of: source).bodyStart..<whole.bytes.count])
        }
        var excerpt = Excerpt()
        for number in kept(numbers, of: part) {
            excerpt.mapped.append(range(ofLine: number), of: whole)
        }
        return excerpt
    }

    /// Declarations of one name, without what stands between them but for one empty line.
    func code(ofOverloads declarations: [Range<Int>]) -> Excerpt {
        let lines = declarations.flatMap { lines in
            let next = lines.upperBound
            let isFollowedByGap = allLines.contains(next) && indentation(ofLine: next) == nil
            return lines.lowerBound..<(isFollowedByGap ? next + 1 : next)
        }.distinct()
        return code(lines, showing: Set(lines), of: .named(""))
    }

    /// Code, without the indentation that all of its shown lines have.
    func code(
        _ numbers: some Sequence<Int>, showing shown: Set<Int>, of part: IncludeDirective.Part
    )
        -> Excerpt
    {
        let whole = MappedBytes(source)
        var lines = kept(numbers, of: part)[...]
        if case .named = part {
            // A slice runs to the next one, and so has the blank lines between them.
            while let first = lines.first, indentation(ofLine: first) == nil { lines.removeFirst() }
            while let last = lines.last, indentation(ofLine: last) == nil { lines.removeLast() }
        }
        let indents = lines.filter(shown.contains).compactMap(indentation)
        let common = indents.reduce(indents.first ?? []) {
            $0.prefix($0.sharedPrefixCount(with: $1))
        }
        var excerpt = Excerpt()
        for (index, number) in lines.enumerated() {
            let line = range(ofLine: number)
            excerpt.mapped.append(
                line.dropFirst(common.sharedPrefixCount(with: source.bytes[line])), of: whole)
            if !shown.contains(number) { excerpt.hiddenLines.insert(index) }
        }
        return excerpt
    }

    /// A named part loses the markers of the parts inside it.
    private func kept(_ numbers: some Sequence<Int>, of part: IncludeDirective.Part) -> [Int] {
        let markers: Set<Int> =
            switch part {
            case .named: markerLines
            case .region: regions.regionMarkers
            case .whole, .lines: []
            }
        var lines = Array(numbers)
        if case .region(let name) = part, let stretches = regions.lines[name], stretches.count > 1 {
            lines = lines.filter(Set(stretches.joined()).contains)
        }
        return lines.filter { !markers.contains($0) && !regions.sectionMarkers.contains($0) }
    }

    private func range(ofLine number: Int) -> Range<Int> {
        source.lines.start(of: number)..<source.lines.start(of: number + 1)
    }

    /// A blank line has none.
    private func indentation(ofLine number: Int) -> ArraySlice<UInt8>? {
        let line = range(ofLine: number)
        let end = source.bytes.skippingSpaces(from: line.lowerBound)
        return end == line.upperBound - 1 ? nil : source.bytes[line.lowerBound..<end]
    }
}
