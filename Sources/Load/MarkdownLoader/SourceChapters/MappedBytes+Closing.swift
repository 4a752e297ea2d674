import BookModel
import ByteText

extension MappedBytes {
    /// Ends a fence or a block of HTML that is still open, so that it cannot take the text which is
    /// added next. Returns a finding if there was one.
    mutating func closeOpenBlock(reading: ReadingMode = ReadingMode()) -> [Diagnostic] {
        guard !bytes.isEmpty else { return [] }
        if bytes.last != .lineFeed { append("\n", at: bytes.count - 1, of: self) }
        var scanner = BlockScanner(bytes, reading: reading)
        var (start, opening) = (0, 0)
        while start < bytes.count {
            let wasOpen = scanner.literalCloser != nil
            let line = scanner.line(at: start)
            if !wasOpen { opening = line.content }
            start = line.end + 1
        }
        guard let closer = scanner.literalCloser else { return [] }
        append(scanner.prefix + closer + "\n", at: bytes.count - 1, of: self)
        let message = "this block is never closed, so it takes the rest of this text"
        return [Diagnostic(.fenceUnclosed, message, at: span(at: opening))]
    }
}
