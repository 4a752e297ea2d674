import BookModel
import ByteText
import SwiftScanner

/// Decides which samples really are one, where brackets alone say that they might be.
struct ChainJudge {
    typealias Chain = [Continuations.LooseEnds]

    /// By sample: the next one of the same group, or of none, that a chain may take in.
    private var following: [Int: Int] = [:]
    private let samples: [CodeSample]
    private let loose: Set<Int>

    init(_ candidates: [Int], of samples: [CodeSample], loose: Chain) {
        self.samples = samples
        self.loose = Set(loose.map(\.input.index))
        var latest: [String?: Int] = [:]
        for index in candidates {
            if let previous = latest.updateValue(index, forKey: samples[index].attributes.group) {
                following[previous] = index
            }
        }
    }

    /// What is to be judged as one. A sample that is in none of them is judged by itself.
    func runs(in chain: Chain) -> [[Int]] {
        let links = chain.map(\.input)
        guard links.byteCount <= Limits.sampleBytes else { return [links.map(\.index)] }
        var judgements = [join(chain)]
        if !judgements[0].verdict.isSound, let last = chain.last, isCoincidence(last, endOf: chain)
        {
            judgements = Continuations.chains(among: chain.dropLast()).map(join)
        }
        return judgements.map { $0.passage.parts.map(\.index) }
    }

    /// The samples in between are usually more of the body, but may show how it is used, or
    /// something else again.
    private func join(_ chain: Chain) -> Judgement {
        let links = chain.map(\.input)
        let between = inputs(between: links)
        let indented = between.filter { $0.bytes.first?.isBlank == true }
        for extra in indented.count == between.count ? [between] : [between, indented]
        where !extra.isEmpty {
            let parts = (links + extra).sorted { $0.index < $1.index }
            guard parts.byteCount <= Limits.sampleBytes else { continue }
            let judgement = Judgement(parts)
            if judgement.verdict.isSound { return judgement }
        }
        return Judgement(links)
    }

    private func inputs(between links: [ParserInput]) -> [ParserInput] {
        guard let first = links.first, let last = links.last else { return [] }
        return sequence(first: first.index) { following[$0] }.prefix { $0 < last.index }
            .filter { !loose.contains($0) }.map { ParserInput.parsing(samples[$0], at: $0).input }
    }

    /// Whether a join that does not parse is better read as two mistakes: a bracket too few, and
    /// later one too many.
    private func isCoincidence(_ last: Continuations.LooseEnds, endOf chain: Chain) -> Bool {
        guard let previous = chain.dropLast().last else { return false }
        let isNext = last.input.index == previous.input.index + 1
        if isNext, last.input.sample.block.followsCodeDirectly { return false }
        guard last.closers.contains(where: \.isBrace) else { return true }
        if Verdict(last.input.bytes).fault == nil { return true }
        let opened = String(repeating: "do {\n", count: last.closers.count).utf8 + last.input.bytes
        let startsInside = last.input.bytes.first?.isBlank == true
        return !startsInside && Verdict(Array(opened)).isSound
            && Judgement(chain.dropLast().map(\.input)).verdict.isSound
    }
}

extension [ParserInput] {
    var byteCount: Int { reduce(0) { $0 + $1.bytes.count } }
}
