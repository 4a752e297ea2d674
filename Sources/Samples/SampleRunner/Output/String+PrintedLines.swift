import ByteText

extension String {
    /// Without what a reader cannot see and editors remove: a terminal's codes, spaces at the ends
    /// of lines, and empty last lines.
    var printedLines: [String] {
        var bytes = Array(utf8)
        bytes.removeSubranges(RangeSet(bytes.terminalCodes))
        var (lines, start) = ([String](), 0)
        while start < bytes.count {
            let end = bytes.skipping(from: start) { $0 != "\n" && $0 != "\r" }
            var line = bytes.string(start..<end)
            while line.last?.isWhitespace == true { line.removeLast() }
            lines.append(line)
            start = end + (bytes.has("\r\n", at: end) ? 2 : 1)
        }
        while lines.last == "" { lines.removeLast() }
        return lines
    }
}
