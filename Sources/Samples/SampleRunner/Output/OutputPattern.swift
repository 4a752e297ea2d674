import ByteText

/// The lines of an `output` fence, which may have `...` for text or for lines that vary.
struct OutputPattern {
    /// Aligning takes a table of both line counts multiplied. Past this size, lines are paired by
    /// their position.
    private static let largestTable = 4_000_000

    private let lines: [LinePattern]

    init(_ lines: some Sequence<String>) {
        self.lines = lines.map(LinePattern.init)
    }

    func matches(_ printed: [String]) -> Bool {
        var (index, position) = (0, 0)
        // Where to try again with one more line in the latest gap.
        var retry: (index: Int, position: Int)?
        while position < printed.count {
            let line = index < lines.count ? lines[index] : nil
            if let line, line.isGap, line.text != printed[position] {
                index += 1
                retry = (index, position + 1)
            } else if line?.matches(printed[position]) == true {
                (index, position) = (index + 1, position + 1)
            } else if let next = retry {
                (index, position) = next
                retry = (next.index, next.position + 1)
            } else {
                return false
            }
        }
        return lines[index...].allSatisfy(\.isGap)
    }

    /// The printed lines, with the fence's own in place of those that they still match.
    func updated(to printed: [String]) -> [String] {
        guard lines.contains(where: \.hasWildcard) else { return printed }
        var (updated, index, position) = ([String](), 0, 0)
        for (nextIndex, nextPosition) in alignment(with: printed) + [(lines.count, printed.count)] {
            updated += Self.replacement(
                for: lines[index..<nextIndex], by: printed[position..<nextPosition])
            if nextIndex < lines.count { updated.append(lines[nextIndex].text) }
            (index, position) = (nextIndex + 1, nextPosition + 1)
        }
        return OutputPattern(updated).matches(printed) ? updated : printed
    }

    /// A gap among lines that no longer match is kept, with as many new lines on each side as there
    /// were old ones.
    private static func replacement(for old: ArraySlice<LinePattern>, by new: ArraySlice<String>)
        -> [String]
    {
        guard let gap = old.first(where: \.isGap) else { return Array(new) }
        let head = new.prefix(old.prefix { !$0.isGap }.count)
        let tail = new.dropFirst(head.count).suffix(old.reversed().prefix { !$0.isGap }.count)
        return Array(head) + [gap.text] + tail
    }

    /// The longest run of pairs, in order, of a fence's line and a printed line that it matches.
    private func alignment(with printed: [String]) -> [(Int, Int)] {
        func pairs(_ index: Int, _ position: Int) -> Bool {
            !lines[index].isGap && lines[index].matches(printed[position])
        }
        guard lines.count * printed.count <= Self.largestTable else {
            return zip(lines.indices, printed.indices).filter(pairs)
        }
        // The most pairs among the lines from each index and each position on.
        var most = [[Int32]](
            repeating: [Int32](repeating: 0, count: printed.count + 1), count: lines.count + 1)
        for index in lines.indices.reversed() {
            for position in printed.indices.reversed() {
                most[index][position] =
                    pairs(index, position)
                    ? most[index + 1][position + 1] + 1
                    : max(most[index + 1][position], most[index][position + 1])
            }
        }
        var (alignment, index, position) = ([(Int, Int)](), 0, 0)
        while index < lines.count, position < printed.count {
            if pairs(index, position) {
                alignment.append((index, position))
                (index, position) = (index + 1, position + 1)
            } else if most[index + 1][position] >= most[index][position + 1] {
                index += 1
            } else {
                position += 1
            }
        }
        return alignment
    }
}
