import ByteText

/// One line of one of the author's files. A check names a line in this way, and a page finds it
/// again in whichever listing shows it.
package struct SourceLine: Hashable, Codable, Sendable {
    package var file: String
    package var number: Int

    /// The line on which `span` starts.
    package init(_ span: SourceSpan) {
        file = span.file
        number = span.start.line
    }
}

extension CodeSample {
    /// Where each line of the code was written.
    package var sourceLines: [SourceLine] {
        let bytes = Array(code.text.utf8)
        // The indentation may have been added when a program was composed.
        return bytes.lines(in: bytes.indices).map {
            SourceLine(
                code.span(at: min(bytes.skippingSpaces(from: $0.lowerBound), $0.upperBound - 1)))
        }
    }

    /// Whether any of the lines is in this sample and not hidden.
    package func shows(anyOf lines: Set<SourceLine>) -> Bool {
        sourceLines.enumerated().contains { lines.contains($1) && !hiddenLines.contains($0) }
    }
}
