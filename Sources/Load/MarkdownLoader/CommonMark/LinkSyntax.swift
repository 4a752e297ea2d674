import ByteText

/// Measures the parts of links that leave no trace in libcmark's tree. Each answer is the offset
/// after the part.
struct LinkSyntax {
    let bytes: [UInt8]
    let limit: Int
    let quoteDepth: Int

    /// The start of the next line's text.
    func nextLine(after offset: Int) -> Int {
        var offset = bytes.skippingSpaces(from: bytes.lineEnd(from: offset) + 1)
        for _ in 0..<quoteDepth where bytes[at: offset] == ">" {
            offset = bytes.skippingSpaces(from: offset + 1)
        }
        return min(offset, limit)
    }

    /// What follows a link's `]`: a destination in parentheses, a label, or nothing.
    func tailEnd(from start: Int) -> Int {
        guard bytes[at: start] == "(" else { return labelEnd(from: start) ?? start }
        guard let destination = destinationEnd(from: skippingWhitespace(from: start + 1)) else {
            return start
        }
        let title = skippingWhitespace(from: destination)
        let close = skippingWhitespace(from: titleEnd(from: title) ?? title)
        return bytes[at: close] == ")" ? close + 1 : start
    }

    /// The line after a link definition, if one starts here.
    func definitionEnd(from start: Int) -> Int? {
        guard let label = labelEnd(from: start), bytes[at: label] == ":",
            !bytes.trimming(start + 1..<label - 1).isEmpty
        else { return nil }
        let destinationStart = skippingWhitespace(from: label + 1)
        guard let destination = destinationEnd(from: destinationStart),
            destination > destinationStart
        else {
            return nil
        }
        let title = skippingWhitespace(from: destination)
        let ends = [title > destination ? titleEnd(from: title) : nil, destination].compactMap(
            \.self)
        return ends.first { bytes[at: bytes.skippingSpaces(from: $0)] == "\n" }.map(nextLine)
    }

    private func skippingWhitespace(from start: Int) -> Int {
        let end = bytes.skippingSpaces(from: start)
        return end < limit && bytes[at: end] == "\n" ? nextLine(after: end) : end
    }

    private func labelEnd(from start: Int) -> Int? {
        bytes[at: start] == "[" ? end(from: start, closer: "]", forbidden: "[") : nil
    }

    private func titleEnd(from start: Int) -> Int? {
        switch bytes[at: start] {
        case "\"": end(from: start, closer: "\"", forbidden: "\"")
        case "'": end(from: start, closer: "'", forbidden: "'")
        case "(": end(from: start, closer: ")", forbidden: "(")
        default: nil
        }
    }

    private func destinationEnd(from start: Int) -> Int? {
        if bytes[at: start] == "<" { return end(from: start, closer: ">", forbidden: "<") }
        let deepestInCMark = 32
        var (offset, depth) = (start, 0)
        while offset < limit, !bytes[offset].isWhitespace, depth > 0 || bytes[offset] != ")" {
            if bytes[offset] == "(" { depth += 1 } else if bytes[offset] == ")" { depth -= 1 }
            guard depth <= deepestInCMark else { return nil }
            offset = step(from: offset)
        }
        return depth == 0 ? offset : nil
    }

    private func end(from opener: Int, closer: Unicode.Scalar, forbidden: Unicode.Scalar) -> Int? {
        var offset = opener + 1
        while offset < limit {
            if bytes[offset] == closer { return offset + 1 }
            if bytes[offset] == forbidden { return nil }
            offset = step(from: offset)
        }
        return nil
    }

    private func step(from offset: Int) -> Int {
        offset + (bytes[offset] == "\\" && bytes[at: offset + 1].isPunctuation ? 2 : 1)
    }
}
