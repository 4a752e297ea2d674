import BookModel
import ByteText

/// Code as a recipe's patterns see it: in ASCII, so that their offsets are those of the bytes.
struct MaskedCode {
    let bytes: [UInt8]
    /// Comments are spaces and strings are all quotes, so no pattern mistakes them for code.
    let masked: [UInt8]
    private(set) var comments: [Range<Int>] = []

    init(_ code: String, readBy frontEnd: any FrontEnd) {
        bytes = Array(code.utf8)
        var masked = Self.ascii(bytes)
        for range in frontEnd.quotedRanges(in: bytes) {
            let isComment =
                bytes.has("//", at: range.lowerBound) || bytes.has("/*", at: range.lowerBound)
                || bytes.has("#", at: range.lowerBound)
            if isComment { comments.append(range) }
            // The line ends inside a string are masked too, so that none of them ends a piece.
            for offset in range where !isComment || masked[offset] != .lineFeed {
                masked[offset] = isComment ? .space : UInt8(ascii: "\"")
            }
        }
        self.masked = masked
    }

    var text: String { masked.string(masked.indices) }

    /// The matches that start in code or at a string's quote. They may go on into strings and
    /// comments.
    func matches(of pattern: TextPattern) -> [TextPattern.Match] {
        pattern.matches(in: Self.ascii(bytes).string(bytes.indices)).filter { match in
            masked[at: match.range.lowerBound] == bytes[at: match.range.lowerBound]
        }
    }

    /// How many braces are open at an offset.
    func depth(at offset: Int) -> Int {
        masked[..<offset].count { $0 == "{" } - masked[..<offset].count { $0 == "}" }
    }

    /// The declarations and statements at the top level, as whole lines. Together they are all of
    /// the code.
    func pieces(prefix: TextPattern?) -> [Range<Int>] {
        let lines = masked.lines(in: masked.indices).filter { !masked.trimming($0).isEmpty }
        var (pieces, start, depth) = ([Range<Int>](), 0, 0)
        for (line, next) in zip(lines, lines.dropFirst()) {
            depth +=
                masked[line].count { $0.isOne(of: "([{") }
                - masked[line].count { $0.isOne(of: ")]}") }
            guard depth <= 0, !continues(line, into: next, prefix: prefix) else { continue }
            pieces.append(start..<line.upperBound)
            start = line.upperBound
        }
        return pieces + [start..<masked.count]
    }

    private func continues(_ line: Range<Int>, into next: Range<Int>, prefix: TextPattern?) -> Bool
    {
        let (words, following) = (masked.trimming(line), masked.trimming(next))
        let (last, first) = (masked[words.upperBound - 1], masked[following.lowerBound])
        if last == ";" { return false }
        if first.isOne(of: "{.:=") || last.isOne(of: ",=:") { return true }
        if last == "}" { return false }
        return following.lowerBound - next.lowerBound > words.lowerBound - line.lowerBound
            || prefix?.match(atStartOf: masked.string(words))?.range.count == words.count
    }

    private static func ascii(_ bytes: [UInt8]) -> [UInt8] {
        bytes.map { $0 < 0x80 ? $0 : UInt8(ascii: "x") }
    }
}
