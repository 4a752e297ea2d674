import BookModel
import SequenceAlgorithms

/// Makes the code of a program from its own samples and the prelude.
struct GroupComposer {
    private let samples: [CodeSample]
    private let checks: CheckSettings
    private let frontEnds: FrontEnds
    private let tokens: [[Token]]?
    private var passageOfSample: [Int: [Int]] = [:]

    /// `tokens` are those of the syntax check, if there has been one.
    init(
        _ samples: [CodeSample], programs: ChapterPrograms, checks: CheckSettings,
        frontEnds: FrontEnds, tokens: [[Token]]?
    ) {
        (self.samples, self.checks, self.frontEnds, self.tokens) = (
            samples, checks, frontEnds, tokens
        )
        for passage in programs.passages { passageOfSample[passage[0]] = passage }
    }

    /// Nil if it would be just the samples as they are written.
    func source(of program: Program) -> ComposedSource? {
        guard let frontEnd = frontEnds[program.language], !program.samples.isEmpty else {
            return nil
        }
        let written = program.samples.map { samples[$0] }
        let resolved = resolvingRedeclarations(in: program, frontEnd: frontEnd)
        let prelude = prelude(before: written[0], frontEnd: frontEnd)
        guard resolved != nil || prelude != nil else { return nil }
        return ComposedSource(prelude: prelude, samples: resolved ?? written)
    }

    private func prelude(before first: CodeSample, frontEnd: any FrontEnd) -> CodeSample? {
        let given = checks.preludes.last {
            frontEnds[$0.language.value]?.language.name == frontEnd.language.name
        }
        guard let given, !given.code.value.isEmpty else { return nil }
        // YAML has several ways to write lines, so all of them stand at the start of the value.
        var code = MappedText()
        for line in given.code.value.split(separator: "\n", omittingEmptySubsequences: false) {
            code.append(line + "\n", file: given.code.span.file, at: given.code.span.start)
        }
        var prelude = CodeSample(
            language: first.language, code: code, hiddenLines: Set(code.lineRanges.indices),
            elisions: frontEnd.elisions(in: code.text), block: first.block)
        prelude.languageName = first.languageName
        return prelude
    }

    /// A sample that `fails` replaces nothing, because the repetition may be its mistake. Nor
    /// does a whole source file, which may be in a package of its own.
    private func resolvingRedeclarations(in program: Program, frontEnd: any FrontEnd)
        -> [CodeSample]?
    {
        let passages = program.samples.compactMap { passageOfSample[$0] }.filter { passage in
            !passage.contains { $0 == program.failing || samples[$0].block.sourceFile != nil }
                && passage.reduce(0) { $0 + samples[$1].code.text.utf8.count } <= Limits.sampleBytes
        }
        guard passages.count > 1, let rules = frontEnd.nameRules else { return nil }
        let divided = passages.map { passage in
            DividedCode(
                passage.map { samples[$0] },
                tokens: tokens.map { tokens in passage.map { tokens[$0] } }
                    ?? frontEnd.read(passage, of: samples, wantsFacts: false).tokens,
                rules: rules)
        }
        let written = program.samples.map { samples[$0] }
        let changed = Redeclarations.resolve(in: divided) { text in
            DividedCode(
                parsing: written[0].replacingCode(with: text, from: [], frontEnd: frontEnd),
                frontEnd: frontEnd)
        }
        guard !changed.isEmpty else { return nil }
        var composed: [Int: CodeSample] = [:]
        for (position, text) in changed {
            let parts = passages[position].map { samples[$0] }
                .replacingCode(with: text, from: written, frontEnd: frontEnd)
            composed.merge(zip(passages[position], parts)) { $1 }
        }
        return program.samples.map { composed[$0] ?? samples[$0] }
    }
}
