import BookModel

/// A passage with its verdict, as findings at the author's lines.
struct Judgement {
    let passage: Passage
    let verdict: Verdict

    init(_ parts: [ParserInput], bare: Parse? = nil) {
        passage = Passage(parts)
        verdict = Verdict(passage.bytes, bare: bare)
    }

    /// Each with the index of the sample that it is about.
    var findings: [(sample: Int, finding: Diagnostic)] {
        var faults = verdict.faults
        var findings: [(sample: Int, finding: Diagnostic)] = []
        for (part, start) in zip(passage.parts, passage.starts) where !verdict.isForeign {
            let repairs = RepairFindings(part)
            for line in repairs.lines {
                // A fault on a repaired line shows that the repair was a bad guess; it is not a
                // second mistake.
                let count = faults.count
                faults.removeAll {
                    $0.rule == .sampleSyntax
                        && (line.range.lowerBound...line.range.upperBound).contains(
                            $0.range.lowerBound - start)
                }
                if let finding = repairs.finding(
                    for: line.repairs, areProven: faults.count == count)
                {
                    findings.append((part.index, finding))
                }
            }
        }
        return findings
            + faults.map { fault in
                (
                    passage.parts[passage.layout.part(at: fault.range.lowerBound)].index,
                    fault.finding(in: passage)
                )
            }
    }
}
