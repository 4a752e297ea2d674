import BookModel
import SequenceAlgorithms

/// Reads a chapter's code blocks, knowing no language but through its front end. It never runs a
/// parser.
///
/// `ProgramFinder` then makes programs of the samples, and `SyntaxCheck` gives their findings,
/// tokens and facts.
package struct SampleReader {
    /// Real languages whose names are one typo away from a language that is checked.
    private static let lookalikes: Set = [
        "fsharp", "qsharp", "cython", "jython", "ipython", "rpython", "typoscript",
    ]

    private let frontEnds: FrontEnds
    private let unlabelled: CheckSettings.Unlabelled
    private let checkedLanguages: Set<String>
    private var guess: any LanguageGuess
    private var comments = CommentAttributes()
    private var names = SampleNames()
    private var samples: [CodeSample] = []
    private var findings: [Diagnostic] = []

    /// Gives each block its language, attributes, hidden lines and elisions.
    package static func read(_ blocks: [CodeBlock], checks: CheckSettings, frontEnds: FrontEnds)
        -> (samples: [CodeSample], findings: [Diagnostic])
    {
        var reader = SampleReader(checks: checks, frontEnds: frontEnds)
        reader.samples.reserveCapacity(blocks.count)
        for block in blocks { reader.read(block) }
        var samples = reader.samples
        // A mistake in a section's comment is found once for each of its samples.
        let findings =
            reader.findings.distinct() + reader.comments.findings
            + reader.names.resolveDiffs(in: &samples)
        return (samples, findings)
    }

    private init(checks: CheckSettings, frontEnds: FrontEnds) {
        self.frontEnds = frontEnds
        unlabelled = checks.unlabelled ?? .guess
        checkedLanguages = frontEnds.checked(under: checks)
        guess = frontEnds.guess
    }

    private mutating func read(_ block: CodeBlock) {
        var sample = CodeSample(
            language: "text", code: block.code, hiddenLines: block.hiddenLines, block: block)
        let info = FenceInfo(block.info.text)
        if let label = info.label {
            sample.language = label
        } else if block.form == .fenced, !sample.isOverLimit {
            let guessed = unlabelled == .guess ? guess.label(for: block.code.text) : nil
            sample.language = guessed ?? (unlabelled == .swift ? frontEnds.primary.name : "text")
            sample.isLanguageGuessed = guessed != nil
        }
        let frontEnd = frontEnds[sample.language]
        sample.languageName = frontEnd?.language.name ?? sample.language
        if frontEnd == nil, let label = info.label {
            reportMisspelling(of: label, at: info.labelRange, in: block)
        }
        if frontEnd == nil { sample.removeTerminalCodes() }
        if !sample.isOverLimit { sample.readHiddenLines(frontEnd: frontEnd) }
        let marks = sample.isOverLimit ? nil : MarkedLines(takingFrom: &sample)
        let words = comments.words(of: &sample, own: info.words, isReadable: frontEnd != nil)
        if !words.isEmpty {
            let isStrict = sample.languageName == frontEnds.primary.name
            let reader = AttributeReader(
                words, of: sample, language: frontEnd?.language,
                isChecked: checkedLanguages.contains(sample.languageName), isStrict: isStrict)
            sample.attributes = reader.attributes
            findings += reader.findings + names.add(reader, at: samples.count, isStrict: isStrict)
        }
        if let marks {
            marks.add(to: &sample.attributes)
            findings += marks.findings
        }
        if sample.isOverLimit {
            sample.attributes.isIgnored = true
            findings.append(.overSampleLimit("this sample is", at: block.span))
        } else {
            sample.elisions = frontEnd?.elisions(in: sample.code.text) ?? []
            guess.follow(sample)
        }
        samples.append(sample)
    }

    /// A short name is one typo away from too many others.
    private mutating func reportMisspelling(
        of label: String, at range: Range<Int>, in block: CodeBlock
    ) {
        let meant = checkedLanguages.filter { name in
            name.utf8.count > 4 && abs(name.utf8.count - label.utf8.count) <= 1
                && label.editDistance(to: name) == 1
        }
        guard let name = meant.min(), !Self.lookalikes.contains(label) else { return }
        findings.append(
            Diagnostic(
                .fenceAttribute,
                "the label '\(label)' is not '\(name)', so this sample is not checked",
                at: block.info.span(of: range), fix: Fix("did you mean '\(name)'?")))
    }
}

extension Diagnostic {
    static func overSampleLimit(_ subject: String, at span: SourceSpan) -> Diagnostic {
        Diagnostic(
            .limit, "\(subject) too large to check: the limit is \(Limits.sampleBytes >> 10) KiB",
            at: span,
            fix: Fix("show a part of the code, and link to the rest"))
    }
}
