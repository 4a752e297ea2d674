import BookModel

/// Compares a translated chapter's samples with those of its original.
struct StaleSamples {
    /// Those of each that the other has not, in order.
    private let changed: [Located<SampleShape>]
    private let lacking: [Located<SampleShape>]
    /// Those with the same code, each with the original's.
    private var pairs: [(sample: Located<SampleShape>, counterpart: Located<SampleShape>)] = []
    private let file: String

    init(in translated: AnalysedChapter, original: AnalysedChapter) {
        func samples(of one: AnalysedChapter, notIn other: AnalysedChapter) -> [Located<
            SampleShape
        >] {
            let known = Set(other.summary.shapes.map(\.value.hash))
            return one.summary.shapes.filter { !known.contains($0.value.hash) }
        }
        changed = samples(of: translated, notIn: original)
        lacking = samples(of: original, notIn: translated)
        file = translated.file
        // Where the same code stands several times, the first is paired with the first.
        var originals = Dictionary(grouping: original.summary.shapes.reversed(), by: \.value.hash)
        for sample in translated.summary.shapes {
            if let counterpart = originals[sample.value.hash]?.popLast() {
                pairs.append((sample, counterpart))
            }
        }
    }

    var findings: [Diagnostic] {
        codeFindings
            + pairs.compactMap { Self.checkFinding($0.sample, counterpart: $0.counterpart) }
    }

    /// A sample with the original's code that is tested less, or that claims another output for the
    /// same strings.
    private static func checkFinding(
        _ sample: Located<SampleShape>, counterpart: Located<SampleShape>
    )
        -> Diagnostic?
    {
        let (own, original) = (sample.value, counterpart.value)
        if !original.test.isEmpty, own.test != original.test,
            (own.test, original.test) != ("run", "compile")
        {
            return Diagnostic(
                .translationStale,
                "the original's sample is marked '\(original.test)', and this one is not",
                at: sample.span,
                notes: [Diagnostic.Note("the original's sample", at: counterpart.span)],
                fix: Fix("copy the original's attributes"))
        }
        guard let expected = original.output, own.output?.value != expected.value else {
            return nil
        }
        let notes = [Diagnostic.Note("the original's output", at: expected.span)]
        guard let output = own.output else {
            guard original.test.hasPrefix("run") else { return nil }
            return Diagnostic(
                .translationStale,
                "the original's sample has an 'output' fence, and this one has none",
                at: sample.span, notes: notes, fix: Fix("copy the original's output"))
        }
        guard own.programHash == original.programHash else { return nil }
        return Diagnostic(
            .translationStale,
            "this output differs from the original's, though the code and its strings are the same",
            at: output.span, notes: notes,
            fix: Fix("copy the original's output, or translate the strings too"))
    }

    private var codeFindings: [Diagnostic] {
        var unpaired = lacking
        var findings = changed.map { sample in
            let counterpart = unpaired.firstIndex { $0.value.language == sample.value.language }.map
            {
                unpaired.remove(at: $0)
            }
            guard let counterpart else {
                return Diagnostic(
                    .translationStale, "the original has no sample with this code", at: sample.span,
                    fix: Fix("remove it, or add it to the original"))
            }
            return Diagnostic(
                .translationStale,
                "this sample differs from the original's in more than comments and strings",
                at: sample.span,
                notes: [Diagnostic.Note("the original's sample", at: counterpart.span)],
                fix: Fix("copy the original's code, and translate its comments and strings"))
        }
        if let first = unpaired.first {
            let count = unpaired.count == 1 ? "a sample" : "\(unpaired.count) samples"
            findings.append(
                Diagnostic(
                    .translationStale, "the original has \(count) that this translation lacks",
                    at: SourceSpan(file: file),
                    notes: [Diagnostic.Note("the first that it lacks", at: first.span)]))
        }
        return findings
    }
}
