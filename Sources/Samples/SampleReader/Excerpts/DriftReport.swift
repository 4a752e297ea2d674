import BookModel
import ByteText

/// Turns the drift of one excerpt into findings, with the edits for `check --fix`.
struct DriftReport {
    private static let longestQuote = 40
    private static let longestLine = 160

    let excerpt: DividedCode
    let samples: [CodeSample]
    /// How the sources were named, for a message.
    let place: String
    /// The text before a position on its line, in the chapter's own file.
    let textBefore: (SourceSpan) -> String?

    private var code: LexedCode { excerpt.code }

    /// Nil if the line is hidden, since hidden lines are written only to make a sample compile.
    func finding(for drift: Excerpt.Drift) -> Diagnostic? {
        let item = drift.item
        let position = drift.difference?.position ?? name(of: item)
        let span = span(of: min(position, item.lexemes.upperBound - 1), in: excerpt)
        guard !isHidden(span) else { return nil }
        let subject =
            item.name.map { "'" + (drift.scope + [$0]).joined(separator: ".") + "'" } ?? "this code"
        guard let difference = drift.difference, let match = drift.match else {
            return missing(drift, subject: subject, at: span)
        }
        let source = match.source.code
        let own = quote(position, in: excerpt, end: item.lexemes.upperBound)
        let detail =
            if let other = difference.sourcePosition {
                "it has \(own) where the source has "
                    + quote(other, in: source, end: match.item.lexemes.upperBound)
            } else if code[position].kind == .annotation {
                "the source does not have the annotation \(own)"
            } else {
                "the source does not have this statement here"
            }
        let sourceLexeme =
            difference.sourcePosition.map { min($0, match.item.lexemes.upperBound - 1) }
            ?? match.item.header.lowerBound
        let edits = drift.isOnlyMatch ? edits(for: item, difference, from: match) : []
        return Diagnostic(
            .sampleDrift, "\(subject) differs from its source: \(detail)", at: span,
            notes: [note("the source has", at: sourceLexeme, in: source)],
            fix: Fix(
                edits.isEmpty
                    ? "copy it from the source, write '...' for a part that is left out, "
                        + "or add source=none"
                    : "copy it from the source",
                edits: edits))
    }

    private func missing(_ drift: Excerpt.Drift, subject: String, at span: SourceSpan) -> Diagnostic
    {
        let advice = "correct it or remove it, or add source=none if this is not an excerpt"
        guard let type = drift.match else {
            return Diagnostic(
                .sampleDrift, "\(subject) is not in \(place)", at: span, fix: Fix(advice))
        }
        let nearest = drift.item.name?.nearest(in: type.item.members.compactMap(\.name))
        let member = type.item.members.first { nearest != nil && $0.name == nearest }
        return Diagnostic(
            .sampleDrift, "\(subject) is not in its source", at: span,
            notes: [
                note(
                    "the source has", at: (member ?? type.item).header.lowerBound,
                    in: type.source.code)
            ],
            fix: Fix(nearest.map { "did you mean '\($0)'?" } ?? advice))
    }

    /// Rewrites the member. If the author put comments or dots in it, rewrites only the statement
    /// that differs, so that they are not lost.
    private func edits(
        for item: CodeItem, _ difference: CodeComparison.Difference, from match: Excerpt.Match
    )
        -> [Fix.Edit]
    {
        var choices: [(own: Range<Int>, source: Range<Int>)] = []
        let isInAnnotations = difference.position < item.header.lowerBound
        let (start, sourceStart) =
            isInAnnotations
            ? (item.lexemes.lowerBound, match.item.lexemes.lowerBound)
            : (item.header.lowerBound, match.item.header.lowerBound)
        if !item.isContainer, !item.isListEntry, !isInAnnotations,
            item.header.upperBound < item.lexemes.upperBound || item.kind == .variable
        {
            choices.append(
                (start..<item.lexemes.upperBound, sourceStart..<match.item.lexemes.upperBound))
        }
        if item.isListEntry {
            choices.append(
                (
                    code.withoutTerminator(item.lexemes),
                    match.source.code.code.withoutTerminator(match.item.lexemes)
                ))
        } else if case (let own, let source?)? = difference.statement {
            choices.append((own, source))
        } else if difference.position <= item.header.upperBound, item.kind != .variable {
            choices.append(
                (start..<item.header.upperBound, sourceStart..<match.item.header.upperBound))
        }
        guard let choice = choices.first(where: { !hasAuthorsText(in: $0.own) }) else { return [] }
        return edit(replacing: choice.own, with: choice.source, of: match.source.code).map { [$0] }
            ?? []
    }

    private func hasAuthorsText(in lexemes: Range<Int>) -> Bool {
        let bytes = excerpt.bytes(of: lexemes)
        return lexemes.contains { code[$0].kind == .elision }
            || code.comments.contains { $0.range.overlaps(bytes) }
            || lexemes.contains {
                code[$0].startsLine && code.isLoneString($0..<$0 + 1) && code[$0 - 1].kind == .brace
            }
    }

    /// Nil unless the lines stand in the chapter itself, one after another and none hidden.
    private func edit(replacing own: Range<Int>, with other: Range<Int>, of source: DividedCode)
        -> Fix.Edit?
    {
        let range = excerpt.bytes(of: own)
        let span = excerpt.text.span(of: range)
        let lines = code.bytes.lines(in: range).map { excerpt.text.span(at: $0.lowerBound) }
        let isPlain = lines.enumerated().allSatisfy { number, line in
            line.file == span.file && line.start.line == span.start.line + number && !isHidden(line)
        }
        // What Markdown puts before each line, such as `> ` in a quotation.
        let lineStart = excerpt.text.span(at: code.bytes.line(at: range.lowerBound).lowerBound)
        guard isPlain, span.end.line == lines.last?.start.line, let prefix = textBefore(lineStart)
        else {
            return nil
        }
        let text = source.text(
            source.bytes(of: other), indentedBy: excerpt.indentation(at: range.lowerBound)
        ).text
        let written = text.split(separator: "\n", omittingEmptySubsequences: false)
        // These would end the fence, or be read as an include.
        let isUnsafe =
            text.contains("{{#")
            || written.contains { line in
                ["```", "~~~"].contains(where: line.drop { $0 == " " || $0 == "\t" }.hasPrefix)
            }
        guard !isUnsafe else { return nil }
        let blankPrefix = String(prefix.reversed().drop { $0 == " " || $0 == "\t" }.reversed())
        let later = written.dropFirst().map { $0.isEmpty ? blankPrefix : prefix + $0 }
        return Fix.Edit(span, replacement: ([String(written[0])] + later).joined(separator: "\n"))
    }

    private func name(of item: CodeItem) -> Int {
        item.header.first { code.word(at: $0, is: item.name ?? "") } ?? item.lexemes.lowerBound
    }

    private func isHidden(_ span: SourceSpan) -> Bool {
        samples.contains { sample in
            guard !sample.hiddenLines.isEmpty else { return false }
            return sample.code.lineRanges.enumerated().contains { number, line in
                let place = sample.code.span(at: line.lowerBound)
                return sample.hiddenLines.contains(number) && place.file == span.file
                    && place.start.line == span.start.line
            }
        }
    }

    /// The end of an indented block, or of the code, is shown at the last lexeme before it.
    private func span(of lexeme: Int, in code: DividedCode) -> SourceSpan {
        let written = (1...max(1, lexeme)).last { !code.code[$0].range.isEmpty } ?? lexeme
        return code.text.span(of: code.bytes(of: written..<written + 1))
    }

    private func quote(_ lexeme: Int, in code: DividedCode, end: Int) -> String {
        guard lexeme < end, !code.code[lexeme].range.isEmpty else { return "nothing more" }
        let text = code.code.bytes.string(code.bytes(of: lexeme..<lexeme + 1))
        let start = text.prefix(Self.longestQuote).prefix { !$0.isNewline }
        return "'" + start + (start.endIndex < text.endIndex ? "…'" : "'")
    }

    private func note(_ message: String, at lexeme: Int, in source: DividedCode) -> Diagnostic.Note
    {
        let written = (1...max(1, lexeme)).last { !source.code[$0].range.isEmpty } ?? lexeme
        let bytes = source.code.bytes
        let line = bytes.string(
            bytes.trimming(bytes.line(at: source.code[written].range.lowerBound)))
        return Diagnostic.Note(
            "\(message): \(line.prefix(Self.longestLine))", at: span(of: lexeme, in: source))
    }
}
