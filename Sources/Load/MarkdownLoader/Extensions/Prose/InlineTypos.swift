import BookModel
import ByteText

extension MarkdownExtension {
    static let inlineTypos = MarkdownExtension(
        inlineRule: InlineRule(triggers: Array("]*".utf8), apply: InlineTypos.check))
}

/// Reports text that was probably meant as a link, a footnote or bold text, but did not parse.
private struct InlineTypos {
    /// The most bytes of a link's text or URL that are looked at.
    private static let longestPart = 300

    private let mapped: MappedBytes
    private let footnotes: Footnotes
    private var findings: [Diagnostic] = []
    private var openingStars: Int?

    private var bytes: [UInt8] { mapped.bytes }

    static func check(_ pieces: [InlinePiece], in converter: inout InlineConverter) -> [InlinePiece]
    {
        guard !converter.isInLink else { return pieces }
        let mapped = converter.mapped
        var typos = InlineTypos(mapped: mapped, footnotes: converter.footnotes)
        for piece in pieces where !piece.isEscaped {
            guard case .text = piece.kind else { continue }
            for offset in piece.range {
                switch mapped.bytes[offset] {
                case "]": typos.checkLink(closingAt: offset)
                case "*" where mapped.bytes[at: offset - 1] != "*": typos.checkStars(at: offset)
                default: break
                }
            }
        }
        converter.findings += typos.findings
        return pieces
    }

    private init(mapped: MappedBytes, footnotes: Footnotes) {
        self.mapped = mapped
        self.footnotes = footnotes
    }

    private mutating func checkLink(closingAt bracket: Int) {
        let first = bytes.skippingBack(from: bracket, to: max(0, bracket - Self.longestPart)) {
            !$0.isOne(of: "[]")
        }
        let (start, words) = (first - 1, first..<bracket)
        guard bytes[at: start] == "[", bytes[at: start - 1] != "\\" else { return }
        if bytes[first] == "^" { return checkFootnote(at: start) }
        // After a name or another bracket, it is a subscript.
        guard !bytes[at: start - 1].isAlphanumeric, !bytes[at: start - 1].isOne(of: "_])[>") else {
            return
        }
        let rest = bracket + 1
        if bytes[at: rest] == "[" {
            checkReference(words: words, labelAt: rest + 1)
        } else if bytes[at: rest] == "(", case let url = part(from: rest + 1, to: ")"),
            bytes[at: url.upperBound] == ")", case let text = bytes.string(url),
            text.trimmed.contains(" "),
            !text.contains(", ")
        {
            report(
                .markupShown, "this is not a link, because its URL has a space",
                at: start..<url.upperBound + 1, fix: "put the URL between < and >")
        } else if [" (http", "（http", "（.", "（/"].contains(where: { bytes.has($0, at: rest) }) {
            report(
                .markupShown, "this is not a link, because no plain '(' comes right after its ']'",
                at: start..<rest,
                fix: "write it as [words](URL)")
        }
    }

    private mutating func checkReference(words: Range<Int>, labelAt first: Int) {
        let written = part(from: first, to: "]")
        let label = written.isEmpty ? words : written
        guard bytes[at: written.upperBound] == "]",
            !bytes[at: written.upperBound + 1].isOne(of: "[(+*{"),
            bytes[at: first] != "^"
        else { return }
        // Not `[0][1]`, `[A-Z][a-z]` or the tags in `[Bug][iOS] A fix`.
        let isWords =
            bytes[words].count { $0.isLetter || $0 >= 0x80 } >= 3
            && bytes[words.lowerBound + 1] != "-"
        let isTag =
            !bytes[words].contains(where: \.isBlank)
            && bytes[written].contains(where: \.isUppercase)
        guard isWords && !isTag || bytes[at: words.lowerBound - 2] == "!" else { return }
        let name = bytes.string(label).replacing("\n", with: " ")
        report(
            .linkBroken, "the reference '[\(name)]' has no definition, so it is shown as text",
            at: words.lowerBound - 1..<written.upperBound + 1,
            fix: "define it on a line of its own, as [label]: URL")
    }

    private mutating func checkFootnote(at start: Int) {
        guard let (label, end) = Footnotes.label(at: start, in: bytes), !footnotes.defines(label)
        else { return }
        guard Int(label) != nil || !isCharacterClass(label, at: start..<end) else { return }
        report(
            .linkBroken, "the footnote '[^\(label)]' has no definition, so it is shown as text",
            at: start..<end,
            fix: "define it on a line of its own, as [^\(label)]: text")
    }

    /// `[^abc]` is also a regular expression.
    private func isCharacterClass(_ label: String, at range: Range<Int>) -> Bool {
        let (before, after) = (bytes[at: range.lowerBound - 1], bytes[at: range.upperBound])
        let isName =
            label.utf8.allSatisfy { $0.isInName || $0.isOne(of: " .:") }
            && label.contains(where: \.isLetter)
        let isRanges = label.wholeMatch(of: /(?:\w-\w)+[\w .:-]?/) != nil
        let isRepeated = after.isOne(of: "+{$/") || (after == "*" && footnotes.isEmpty)
        if !isName || isRanges || isRepeated || before.isOne(of: "/^(|\\") { return true }
        // A mention follows its word directly. A class has no reason to list a character twice.
        return (range.lowerBound == 0 || before.isWhitespace) && Set(label).count == label.count
    }

    /// Not `2 ** 8`, `**kwargs` or `**/*.md`.
    private mutating func checkStars(at start: Int) {
        guard bytes.runEnd(from: start) == start + 2 else { return }
        let (before, after) = (bytes[at: start - 1], bytes[at: start + 2])
        guard before != "/", after != "/" else { return }
        let isOpening = !after.isWhitespace && before.isWhitespace
        if let opening = openingStars,
            !isOpening || bytes[opening + 2].isUppercase || bytes[opening + 2] >= 0x80
        {
            openingStars = nil
            report(
                .markupShown, "this is not bold, so its stars are shown", at: opening..<start + 2,
                fix:
                    "put the stars right next to the words, and spaces and punctuation outside them"
            )
        } else {
            openingStars =
                after.isWhitespace || (before.isAlphanumeric && !after.isPunctuation) ? nil : start
        }
    }

    private func part(from start: Int, to closer: Unicode.Scalar) -> Range<Int> {
        start..<bytes.skipping(from: start, to: start + Self.longestPart) {
            $0 != closer && $0 != "\n"
        }
    }

    private mutating func report(_ rule: Rule, _ message: String, at range: Range<Int>, fix: String)
    {
        findings.append(Diagnostic(rule, message, at: mapped.span(of: range), fix: Fix(fix)))
    }
}
