import BookModel

/// Hands each passage of a chapter to its front end, and decides what `ignore` and `fails` make of
/// the answer.
package struct SyntaxCheck {
    private let samples: [CodeSample]
    private let passages: [[Int]]
    private let frontEnds: FrontEnds
    private let checked: Set<Int>
    /// The samples whose `fails` is about the parser, and not about the compiler.
    private let mustNotParse: Set<Int>

    package init(_ samples: [CodeSample], programs: ChapterPrograms, frontEnds: FrontEnds) {
        self.samples = samples
        passages = programs.passages
        self.frontEnds = frontEnds
        checked = programs.checkedSamples
        mustNotParse = Set(
            programs.programs.filter {
                $0.isChecked && $0.depth == .syntax && !$0.isStep(among: samples)
            }.compactMap(\.failing))
    }

    /// `knownClean` and `knownFacts` give the tokens and facts of code that passed before, to save
    /// a parse.
    package func run(
        wantsFacts: Bool, knownClean: (CodeSample) -> [Token]? = { _ in nil },
        knownFacts: (CodeSample) -> Facts? = { _ in nil }
    ) -> SyntaxReport {
        var report = SyntaxReport(sampleCount: samples.count)
        for passage in passages {
            let (first, sample) = (passage[0], samples[passage[0]])
            let wantsFacts = wantsFacts && checked.contains(first)
            let tokens =
                passage.count == 1 && !mustNotParse.contains(first) ? knownClean(sample) : nil
            let facts = wantsFacts && tokens != nil ? knownFacts(sample) : nil
            if let tokens, !wantsFacts || facts != nil {
                record(
                    Reading(tokens: [tokens], facts: facts, parsesAsWritten: false), of: passage,
                    in: &report)
            } else if passage.reduce(0, { $0 + samples[$1].code.text.utf8.count })
                > Limits.sampleBytes
            {
                for index in passage { report.hasFaults[index] = true }
                guard checked.contains(first) else { continue }
                report.findings.append(
                    .overSampleLimit("this sample and its continuations are", at: sample.span))
            } else if let frontEnd = frontEnds[sample.languageName] {
                record(
                    frontEnd.read(passage, of: samples, wantsFacts: wantsFacts), of: passage,
                    in: &report)
            }
        }
        return report
    }

    private func record(_ reading: Reading, of passage: [Int], in report: inout SyntaxReport) {
        for (index, tokens) in zip(passage, reading.tokens) { report.tokens[index] = tokens }
        for index in passage { report.hasFaults[index] = !reading.findings.isEmpty }
        report.isClean[passage[0]] = passage.count == 1 && reading.findings.isEmpty
        let splits = zip(passage, passage.dropFirst()).filter {
            $1 == $0 + 1 && samples[$1].block.followsCodeDirectly
        }
        .map { (sample: $1, finding: Diagnostic.split(between: samples[$0], and: samples[$1])) }
        if let facts = reading.facts {
            report.facts.append(PassageFacts(samples: passage, facts: facts))
        }
        for (index, finding) in splits + reading.findings
        where checked.contains(index) && !samples[index].attributes.fails {
            report.findings.append(finding)
        }
        if reading.parsesAsWritten, mustNotParse.contains(passage[0]) {
            report.findings.append(.notFailing(samples[passage[0]]))
        }
    }
}

extension Diagnostic {
    fileprivate static func notFailing(_ sample: CodeSample) -> Diagnostic {
        Diagnostic(
            .sampleNotFailing, "this sample is marked 'fails', but it parses", at: sample.span,
            fix: Fix(
                "remove 'fails', or write 'compile fails' "
                    + "if it is the compiler that should reject it"
            ),
            isGuess: sample.isLanguageGuessed)
    }
}
