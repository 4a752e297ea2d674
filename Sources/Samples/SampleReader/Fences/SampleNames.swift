import BookModel

/// Connects each `diff=` of a chapter with the sample whose `name=` it gives.
struct SampleNames {
    /// Looking for the nearest name compares with them all, which is too slow to do for thousands.
    private static let mostSuggestions = 20

    private var named: [String: (sample: Int, span: SourceSpan)] = [:]
    private var diffs: [(sample: Int, base: Located<String>)] = []

    mutating func add(_ reader: AttributeReader, at index: Int, isStrict: Bool)
        -> [Diagnostic]
    {
        if let diff = reader.diff { diffs.append((index, diff)) }
        guard let name = reader.name else { return [] }
        guard let earlier = named[name.value] else {
            named[name.value] = (index, name.span)
            return []
        }
        guard isStrict else { return [] }
        return [
            Diagnostic(
                .fenceAttribute, "another sample of this chapter is already named '\(name.value)'",
                at: name.span,
                notes: [Diagnostic.Note("the first one is here", at: earlier.span)],
                fix: Fix("rename one, or use group=\(name.value) if they are one program"))
        ]
    }

    func resolveDiffs(in samples: inout [CodeSample]) -> [Diagnostic] {
        var findings: [Diagnostic] = []
        for (index, base) in diffs {
            guard let target = named[base.value]?.sample else {
                let suggestion =
                    findings.count < Self.mostSuggestions
                    ? base.value.suggestion(among: named.keys) : nil
                let fix = suggestion ?? "put name=\(base.value) on the sample that this one changes"
                let message = "no sample of this chapter is named '\(base.value)'"
                findings.append(Diagnostic(.fenceAttribute, message, at: base.span, fix: Fix(fix)))
                continue
            }
            if target == index {
                findings.append(
                    Diagnostic(
                        .fenceAttribute, "a sample cannot be a change to itself", at: base.span))
            } else {
                samples[index].attributes.diffBase = target
            }
        }
        return findings
    }
}
