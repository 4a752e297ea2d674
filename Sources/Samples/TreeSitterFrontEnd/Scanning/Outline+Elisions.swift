import BookModel
import ByteText

extension Outline {
    /// The dots that plainly leave code out, in order. Dots in odder places are found when the
    /// parser stops at them.
    func elisions(by rules: SyntaxRules) -> [Elision] {
        guard bytes.find("...", from: 0) != nil else { return [] }
        var isCode = [Bool](repeating: false, count: bytes.count)
        for match in rules.dottedCode.flatMap({ $0.matches(in: bytes) }) {
            for offset in match.range { isCode[offset] = true }
        }
        var (found, searched) = ([Elision](), 0)
        while let start = bytes.find("...", from: searched) {
            let dots = start..<bytes.runEnd(from: start)
            let elision = isCode[start] ? nil : elision(at: dots)
            if let elision { found.append(elision) }
            searched = elision?.range.upperBound ?? dots.upperBound
        }
        return found
    }

    private func elision(at dots: Range<Int>) -> Elision? {
        let range = dots.lowerBound..<(endOfWords(after: dots) ?? dots.upperBound)
        let previous = token(endingAt: codeEnd(before: range.lowerBound))
        let (before, after) = (
            bytes[at: previous.upperBound - 1], bytes[at: codeStart(from: range.upperBound)]
        )
        let endsLine = bytes[at: endOfSpace(from: range.upperBound)] == .lineFeed || after == 0
        guard endsLine || after.isOne(of: ")]},;") else { return nil }

        let followsReturn =
            bytes.has("return", at: previous.lowerBound) && previous.count == "return".utf8.count
        let isAlone = startsLine(range.lowerBound) && endsLine
        if before.isOne(of: "=([") || (!isAlone && (followsReturn || before.isOne(of: ":>"))) {
            return Elision(.value, range)
        }
        if before == "," { return Elision(after == "," ? .value : .gap, range) }
        guard isAlone || before.isOne(of: "{;}") else { return nil }
        return Elision(after == "}" && before != "}" ? .body : .gap, range)
    }

    /// As in `... other methods ...`.
    private func endOfWords(after dots: Range<Int>) -> Int? {
        let end = bytes.skipping(from: dots.upperBound) { $0.isInWord || $0.isBlank }
        let hasWords =
            bytes[at: dots.upperBound] == .space
            && bytes.skippingSpaces(from: dots.upperBound) < end
        return hasWords && bytes.has("...", at: end) ? bytes.runEnd(from: end) : nil
    }

    private func endOfSpace(from offset: Int) -> Int {
        bytes.skipping(from: offset) { $0 <= .space && $0 != .lineFeed }
    }
}
