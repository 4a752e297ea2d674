import BookModel
import ByteText
import Host
import SampleRunner

/// What a sample and its translation are compared by.
struct SampleShape: Hashable, Codable, Sendable {
    var language: String
    /// Of its code without what a translator may change: its comments, its strings, its spacing and
    /// its `...`.
    var hash: String
    /// What `test` asks of it, as in `run` or `compile fails`. Empty if nothing.
    var test = ""
    /// Of its whole program with the strings, which decide what it prints.
    var programHash = ""
    /// The hash of its `output` fence.
    var output: Located<String>?

    /// Output, drawings, plain text and code that could not be highlighted are not compared.
    static func all(in chapter: AnalysedChapter) -> [Located<SampleShape>] {
        guard let loaded = chapter.source.reload() else { return [] }
        let (samples, programs) = (loaded.samples, loaded.findPrograms().programs)
        let outputs = OutputPairing(samples, programs: programs, blocks: loaded.chapter.blocks)
        let coloured = Array(zip(samples, chapter.analysis.detail.tokens))
        var shapes = coloured.map { sample, tokens in
            SampleShape(
                language: sample.languageName,
                hash: hash(of: sample, tokens, without: [.comment, .string]))
        }
        for program in programs.programs {
            let members = program.samples.filter(coloured.indices.contains)
            let whole = ContentHash(
                of: members.map { hash(of: coloured[$0].0, coloured[$0].1, without: [.comment]) })
            // The correct members of a group are also in the program of each member that fails.
            for index in members where program.failing ?? index == index {
                shapes[index].programHash = whole.hex
                shapes[index].test = test(of: program)
                shapes[index].output = outputs[index].map { fence in
                    let words = samples[fence].block.code.text.split(whereSeparator: \.isWhitespace)
                    return Located(
                        ContentHash(of: words.map(String.init)).hex, at: samples[fence].span)
                }
            }
        }
        return zip(coloured, shapes).compactMap { coloured, shape in
            let (sample, tokens) = coloured
            let isRead = !tokens.isEmpty || FrontEnds.installed[sample.languageName] != nil
            return sample.isCode && isRead ? Located(shape, at: sample.span) : nil
        }
    }

    private static func test(of program: Program) -> String {
        program.depth == .syntax
            ? "" : program.depth.rawValue + (program.failing == nil ? "" : " fails")
    }

    private static func hash(
        of sample: CodeSample, _ tokens: [Token], without kinds: Set<Token.Kind>
    ) -> String {
        var code = Array(sample.code.text.utf8)
        for range in tokens.filter({ kinds.contains($0.kind) }).map(\.range)
            + sample.elisions.map(\.range)
        {
            for index in range.clamped(to: code.indices) { code[index] = UInt8(ascii: " ") }
        }
        code.removeAll(where: \.isWhitespace)
        return ContentHash(code).hex
    }
}

extension SampleShape: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(language)
        packer.add(hash)
        packer.add(test)
        packer.add(programHash)
        packer.add(output)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            language: unpacker.next(), hash: unpacker.next(), test: unpacker.next(),
            programHash: unpacker.next(),
            output: unpacker.next())
    }
}

extension AnalysedChapter {
    /// Made once Pygments has answered, and kept with the analysis from then on.
    var withShapes: AnalysedChapter {
        var (analysis, summary) = (analysis, summary)
        summary.shapes = SampleShape.all(in: self)
        analysis.summary = summary
        return AnalysedChapter(
            source: source, analysis: analysis, summary: summary, jobs: jobs, finalKey: finalKey,
            needsShapes: false)
    }
}
