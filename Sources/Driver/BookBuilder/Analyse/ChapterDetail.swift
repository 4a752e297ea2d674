import BookModel
import Host

/// What only a chapter's own page needs, and is costly to make: the work of the parsers and of
/// outside programs.
///
/// Each result is stored under the hash of its input, so an edit to the chapter redoes only the
/// samples that it touched.
struct ChapterDetail: Sendable {
    /// By sample: the key of its tokens.
    var tokenKeys: [ContentHash?] = []
    /// By sample: the key of the drawing that replaces or follows it.
    var drawingKeys: [ContentHash?] = []
    /// By sample: the key of its class diagram with all members, if the other has fewer.
    var fullDiagramKeys: [ContentHash?] = []
    /// In the order of the chapter's formulas.
    var formulaKeys: [ContentHash] = []
    /// Packed. A key that is not here has had no answer.
    var answers: [ContentHash: [UInt8]] = [:]
    var patterns: [VerifiedPattern] = []
    var smells: [VerifiedSmell] = []
    var traces: [TraceCalls] = []

    func answer<Answer: Unpackable>(for key: ContentHash?) -> Answer? {
        key.flatMap { answers[$0] }.map { Answer(unpacking: $0[...]) }
    }

    var tokens: [[Token]] { tokenKeys.map { answer(for: $0) ?? [] } }

    func drawings(for keys: [ContentHash?]) -> [Int: Drawing] {
        Dictionary(
            uniqueKeysWithValues: keys.enumerated().compactMap { sample, key in
                answer(for: key).map { (sample, $0) }
            })
    }

    func mathML(of formulas: [Located<Formula>]) -> [Formula: String] {
        zip(formulas, formulaKeys).reduce(into: [:]) { found, pair in
            let mathML: String? = answer(for: pair.1)
            found[pair.0.value] = mathML
        }
    }
}

extension ChapterDetail: Unpackable {
    func pack(into packer: inout Packer) {
        packer.add(tokenKeys)
        packer.add(drawingKeys)
        packer.add(fullDiagramKeys)
        packer.add(formulaKeys)
        packer.add(Array(answers.keys))
        for answer in answers.values { packer.add(bytes: answer) }
        packer.add(json: patterns.isEmpty ? nil : patterns)
        packer.add(json: smells.isEmpty ? nil : smells)
        packer.add(json: traces.isEmpty ? nil : traces)
    }

    init(from unpacker: inout Unpacker) {
        self.init(
            tokenKeys: unpacker.next(), drawingKeys: unpacker.next(),
            fullDiagramKeys: unpacker.next(), formulaKeys: unpacker.next())
        for key in [ContentHash](from: &unpacker) { answers[key] = Array(unpacker.nextBytes()) }
        patterns = unpacker.nextJSON() ?? []
        smells = unpacker.nextJSON() ?? []
        traces = unpacker.nextJSON() ?? []
    }
}
