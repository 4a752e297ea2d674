import BookModel
import ByteText

extension ComposedSource.Base {
    /// Where the lines of its code were written. A line's end and its indentation may have been
    /// added when the code was composed, so they do not count.
    var lines: Set<SourceSpan> {
        let bytes = Array(code.code.text.utf8)
        let texts = code.code.lineRanges.map(bytes.trimming).filter { !$0.isEmpty }
        let offsets = texts.flatMap { [$0.lowerBound, $0.upperBound - 1] }
        return Set(offsets.map { code.code.span(at: $0).firstLine })
    }

    /// Moves the findings about code or output that a step inherits to the step, which caused them.
    func moving(_ findings: [Diagnostic], to step: SourceSpan) -> [Diagnostic] {
        let inherited = lines
        return findings.map { finding in
            var moved = finding
            moved.span = step
            moved.notes.removeAll { $0.span == step }
            if outputs.contains(where: { $0.span == finding.span }) {
                moved.message = "this step does not print what '\(name)' printed"
                moved.notes.append(Diagnostic.Note("the output that it inherits", at: finding.span))
                moved.fix = Fix("if that is intended, give the step an 'output' fence of its own")
            } else if inherited.contains(finding.span.firstLine) {
                moved.notes.insert(
                    Diagnostic.Note(
                        "in the code that this step inherits from '\(name)'", at: finding.span),
                    at: 0)
            } else {
                return finding
            }
            return moved
        }
    }
}

extension SourceSpan {
    /// Without the columns.
    var firstLine: SourceSpan { SourceSpan(file: file, line: start.line) }
}
