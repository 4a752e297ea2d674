import BookModel
import ByteText

extension CodeSample {
    /// For what was pasted from a terminal, where they were colours.
    mutating func removeTerminalCodes() {
        guard code.text.hasBytes("\u{1B}") else { return }
        code = code.replacing(Array(code.text.utf8).terminalCodes.map { ($0, "") })
    }

    /// Notes which lines are hidden, and takes the marks that hide them out of the code.
    mutating func readHiddenLines(frontEnd: (any FrontEnd)?) {
        let hasHashes =
            frontEnd?.language.hidesLinesWithHash == true
            && ["# ", "#\n", "##"].contains(where: code.text.hasBytes)
        // Prose about the markers has to be able to show them.
        let hasMarkers =
            code.text.hasBytes("snippet.")
            && !["markdown", "md", "text", "output"].contains(language)
        guard hasHashes || hasMarkers else { return }
        let bytes = Array(code.text.utf8)
        var quoted = (frontEnd?.quotedRanges(in: bytes) ?? [])[...]
        var (kept, hidden) = (MappedText(), Set<Int>())
        var keptLines = 0
        // A marker applies to its own file. One in the chapter also applies to what it includes.
        var hidingFiles = Set<String>()
        for (number, line) in code.lineRanges.enumerated() {
            let start = bytes.skippingSpaces(from: line.lowerBound)
            quoted = quoted.drop { $0.upperBound <= start }
            let isCode = quoted.first.map { $0.lowerBound >= start } ?? true
            let file = code.span(at: start).file
            if hasMarkers, isCode, let hides = bytes.snippetMarkerHides(at: start) {
                if hides { hidingFiles.insert(file) } else { hidingFiles.remove(file) }
                continue
            }
            let isMarked =
                hasHashes && isCode && (bytes.has("# ", at: start) || bytes.has("#\n", at: start))
            if isMarked {
                kept.append(code[line.lowerBound..<start])
                kept.append(code[start + (bytes[start + 1] == .space ? 2 : 1)..<line.upperBound])
            } else if hasHashes, isCode, bytes.escapesHash(at: start) {
                kept.append(code[line.lowerBound..<start])
                kept.append(code[start + 1..<line.upperBound])
            } else {
                kept.append(code[line])
            }
            let isHiding = hidingFiles.contains(file) || hidingFiles.contains(span.file)
            if isMarked || isHiding || hiddenLines.contains(number) { hidden.insert(keptLines) }
            keptLines += 1
        }
        (code, hiddenLines) = (kept, hidden)
    }
}

extension [UInt8] {
    /// `##` stands for a `#` that is shown. Before a quote or a slash, the hashes are part of a
    /// Swift literal.
    fileprivate func escapesHash(at start: Int) -> Bool {
        has("##", at: start) && !self[at: runEnd(from: start)].isOne(of: "\"/")
    }

    /// True for `// snippet.hide`, false for `// snippet.show`.
    fileprivate func snippetMarkerHides(at start: Int) -> Bool? {
        guard has("//", at: start) else { return nil }
        let end = skippingBack(from: lineEnd(from: start), while: \.isBlank)
        let word = string(Swift.min(skippingSpaces(from: start + 2), end)..<end)
        return word == "snippet.hide" ? true : word == "snippet.show" ? false : nil
    }
}
