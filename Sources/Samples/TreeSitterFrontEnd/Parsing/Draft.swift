import SequenceAlgorithms

/// An author's code as the parser is given it: with stand-ins for what is left out, and wrappers
/// around fragments.
struct Draft {
    struct Edit: Hashable {
        /// In the author's code.
        var range: Range<Int>
        var replacement: String

        init(_ range: Range<Int>, _ replacement: String) {
            self.range = range
            self.replacement = replacement
        }

        init(inserting text: String, at offset: Int) {
            self.init(offset..<offset, text)
        }

        func overlaps(_ other: Edit) -> Bool {
            range.lowerBound < other.range.upperBound && other.range.lowerBound < range.upperBound
        }
    }

    /// In order. Insertions at one place stay in the order in which they were given.
    let edits: [Edit]
    let text: [UInt8]
    /// Where each edit's replacement is in `text`.
    private let replacements: [Range<Int>]

    /// Of two edits that overlap, the one that starts later is dropped.
    init(_ written: [UInt8], edits: [Edit] = []) {
        var (kept, text, replacements) = ([Edit](), [UInt8](), [Range<Int>]())
        var copied = 0
        let ordered = edits.sorted {
            ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound)
        }
        for edit in ordered where edit.range.lowerBound >= copied {
            text += written[copied..<edit.range.lowerBound]
            replacements.append(text.count..<text.count + edit.replacement.utf8.count)
            text += edit.replacement.utf8
            kept.append(edit)
            copied = edit.range.upperBound
        }
        self.edits = kept
        self.text = kept.isEmpty ? written : text + written[copied...]
        self.replacements = replacements
    }

    /// Whether the byte at this offset of `text` is the author's.
    func isWritten(at offset: Int) -> Bool {
        lastEdit(startingBy: offset).map { !replacements[$0].contains(offset) } ?? true
    }

    /// Where an offset of `text` is in the author's code. All of a replacement is at the start of
    /// what it replaces.
    func writtenOffset(of offset: Int) -> Int {
        guard let index = lastEdit(startingBy: offset) else { return offset }
        let beyond = offset - replacements[index].upperBound
        return beyond < 0 ? edits[index].range.lowerBound : edits[index].range.upperBound + beyond
    }

    func writtenRange(of range: Range<Int>) -> Range<Int> {
        let start = writtenOffset(of: range.lowerBound)
        guard let last = range.last else { return start..<start }
        return
            start..<max(
                start,
                isWritten(at: last) ? writtenOffset(of: last) + 1 : writtenOffset(of: last + 1))
    }

    /// Where an offset of the author's code is in `text`.
    func textOffset(of offset: Int) -> Int {
        let index = edits.partitionPoint { $0.range.lowerBound <= offset } - 1
        guard index >= 0 else { return offset }
        let beyond = offset - edits[index].range.upperBound
        return beyond < 0 ? replacements[index].lowerBound : replacements[index].upperBound + beyond
    }

    private func lastEdit(startingBy offset: Int) -> Int? {
        let count = replacements.partitionPoint { $0.lowerBound <= offset }
        return count == 0 ? nil : count - 1
    }
}
