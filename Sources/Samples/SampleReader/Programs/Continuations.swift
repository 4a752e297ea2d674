import BookModel
import BracketMatching
import ByteText
import SequenceAlgorithms

/// Finds the samples that leave brackets open, and the later ones that close them.
package struct Continuations {
    /// The brackets of a sample that it does not pair itself.
    private struct Unpaired {
        var sample: Int
        var closers: [UInt8]
        var openers: [UInt8]
        /// It also has brackets that no other sample could pair.
        var hasMismatch: Bool
    }

    private let samples: [CodeSample]
    private let frontEnd: any FrontEnd
    private let unpaired: [Unpaired]
    /// By sample: the next one of the same group, or of no group.
    private var following: [Int: Int] = [:]

    /// The runs of two or more `candidates` that are parsed as one. They are in one language, and
    /// are indices into `samples`.
    package static func runs(
        among candidates: [Int], of samples: [CodeSample], frontEnd: any FrontEnd
    ) -> [[Int]] {
        guard candidates.count > 1 else { return [] }
        let unpaired = candidates.compactMap { index -> Unpaired? in
            guard let masked = frontEnd.maskedIfUnbalanced(samples[index]) else { return nil }
            let brackets = Brackets(masked: masked)
            guard !brackets.isSelfContained else { return nil }
            return Unpaired(
                sample: index, closers: brackets.unopened.map { masked[$0] },
                openers: brackets.unclosed.map { masked[$0] },
                hasMismatch: !brackets.mismatched.isEmpty)
        }
        guard unpaired.count > 1 else { return [] }
        var search = Continuations(samples: samples, frontEnd: frontEnd, unpaired: unpaired)
        var latest: [String?: Int] = [:]
        for index in candidates {
            if let previous = latest.updateValue(index, forKey: samples[index].attributes.group) {
                search.following[previous] = index
            }
        }
        return search.runs()
    }

    /// A group is one program whatever stands between its samples, so each group is searched
    /// before the whole chapter is.
    private func runs() -> [[Int]] {
        let groups = Dictionary(grouping: unpaired) { samples[$0.sample].attributes.group }
            .filter { $0.key != nil }.values.sorted { $0[0].sample < $1[0].sample }
        let unbalanced = Set(unpaired.map(\.sample))
        var (runs, taken) = ([[Int]](), Set<Int>())
        for scope in groups + [unpaired] {
            for chain in Self.chains(among: scope.filter { !taken.contains($0.sample) }) {
                for run in self.runs(in: chain, skipping: unbalanced) {
                    runs.append(run.filter { taken.insert($0).inserted })
                }
            }
        }
        return runs
    }

    /// The samples whose brackets pair with one another. Each chain has two or more, in order.
    private static func chains(among samples: [Unpaired]) -> [[Unpaired]] {
        var open: [(bracket: UInt8, owner: Int)] = []
        var openBraces = 0
        var chains: [ClosedRange<Int>] = []
        for (position, sample) in samples.enumerated() {
            var earliest = position
            for closer in sample.closers {
                // As within a sample, a brace closes whatever was left open inside it.
                while closer == "}", openBraces > 0, let last = open.last, last.bracket != "{" {
                    open.removeLast()
                }
                guard open.last?.bracket.closer == closer else { continue }
                earliest = open.removeLast().owner
                if closer == "}" { openBraces -= 1 }
            }
            open += sample.openers.map { ($0, position) }
            openBraces += sample.openers.count { $0 == "{" }
            guard earliest < position else { continue }
            while let last = chains.last, last.upperBound >= earliest {
                earliest = min(earliest, chains.removeLast().lowerBound)
            }
            chains.append(earliest...position)
        }
        return chains.map { Array(samples[$0]) }
    }

    /// Asks the parser which samples of a chain really are one.
    private func runs(in chain: [Unpaired], skipping unbalanced: Set<Int>) -> [[Int]] {
        let links = chain.map(\.sample)
        if let filled = filling(links, skipping: unbalanced) { return [filled] }
        guard isWithinLimit(links), !parses(links), endsByCoincidence(chain) else { return [links] }
        return Self.chains(among: chain.dropLast()).map { shorter in
            filling(shorter.map(\.sample), skipping: unbalanced) ?? shorter.map(\.sample)
        }
    }

    /// The links with the samples between them, if those parse there. They are usually more of the
    /// body, but may show how it is used. So the indented ones are also tried without the others.
    private func filling(_ links: [Int], skipping unbalanced: Set<Int>) -> [Int]? {
        let between = sequence(first: links[0]) { following[$0] }
            .prefix { $0 < links[links.count - 1] }.filter { !unbalanced.contains($0) }
        let choices = [between, between.filter(isIndented)].distinct().filter { !$0.isEmpty }
        return choices.map { (links + $0).sorted() }.first { isWithinLimit($0) && parses($0) }
    }

    /// Whether a chain that does not parse is better read as two mistakes: a bracket too few, and
    /// later one too many.
    private func endsByCoincidence(_ chain: [Unpaired]) -> Bool {
        let (last, earlier) = (chain[chain.count - 1], chain.dropLast().map(\.sample))
        if earlier.last == last.sample - 1, samples[last.sample].block.followsCodeDirectly {
            return false
        }
        if !last.closers.contains(where: { $0 == "}" }) || parses([last.sample]) { return true }
        if isIndented(last.sample) { return false }
        return last.hasMismatch
            || frontEnd.parses([samples[last.sample]], insideBlocks: last.closers.count)
                && parses(earlier)
    }

    private func parses(_ run: [Int]) -> Bool {
        frontEnd.parses(run.map { samples[$0] }, insideBlocks: 0)
    }

    private func isIndented(_ sample: Int) -> Bool {
        samples[sample].code.text.utf8.first?.isBlank == true
    }

    private func isWithinLimit(_ run: [Int]) -> Bool {
        run.reduce(0) { $0 + samples[$1].code.text.utf8.count } <= Limits.sampleBytes
    }
}
