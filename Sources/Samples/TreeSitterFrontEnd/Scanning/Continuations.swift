import BookModel

/// Finds the samples that leave brackets open, and the later ones that close them.
struct Continuations {
    /// The brackets that a sample does not pair itself.
    private struct LooseEnds {
        var sample: Int
        var closers: [UInt8]
        var openers: [UInt8]
    }

    let language: LoadedLanguage
    let samples: [CodeSample]

    func runs(among candidates: [Int]) -> [[Int]] {
        let suspects = candidates.filter {
            let code = samples[$0].code.text.utf8
            return code.count <= Limits.sampleBytes && !Brackets.arePlainlyBalanced(in: code)
        }
        guard suspects.count > 1 else { return [] }
        var loose = suspects.compactMap(looseEnds)
        var runs: [[Int]] = []
        // A group is one program whatever stands between its samples, so each is searched before
        // the chapter is.
        let groups = Set(loose.compactMap { samples[$0.sample].attributes.group }).sorted()
        for group in groups.map(Optional.some) + [nil] {
            let chains = Self.chains(
                among: loose.filter { group == nil || samples[$0.sample].attributes.group == group }
            )
            let chained = Set(chains.joined())
            loose.removeAll { chained.contains($0.sample) }
            runs += chains
        }
        var taken = Set(runs.joined())
        return runs.map { run in
            let filled = filling(run, from: candidates.filter { !taken.contains($0) })
            taken.formUnion(filled)
            return filled
        }
    }

    /// With the samples between its parts, if they all fit there.
    private func filling(_ run: [Int], from others: [Int]) -> [Int] {
        let group = samples[run[0]].attributes.group
        let between = others.filter {
            $0 > run[0] && $0 < run[run.count - 1] && samples[$0].attributes.group == group
        }
        guard !between.isEmpty else { return run }
        let whole = (run + between).sorted()
        let code = JoinedSamples(whole.map { samples[$0] }).bytes
        return code.count <= Limits.sampleBytes && Verdict(on: code, in: language).faults.isEmpty
            ? whole : run
    }

    private func looseEnds(of sample: Int) -> LooseEnds? {
        let bytes = Outline(Array(samples[sample].code.text.utf8), rules: language.rules).bytes
        let brackets = Brackets(bytes)
        guard !brackets.unopened.isEmpty || !brackets.unclosed.isEmpty else { return nil }
        return LooseEnds(
            sample: sample, closers: brackets.unopened.map { bytes[$0] },
            openers: brackets.unclosed.map { bytes[$0] })
    }

    private static func chains(among loose: [LooseEnds]) -> [[Int]] {
        var open: [(bracket: UInt8, owner: Int)] = []
        var chains: [ClosedRange<Int>] = []
        for (position, ends) in loose.enumerated() {
            var earliest = position
            for closer in ends.closers where open.last?.bracket.closer == closer {
                earliest = open.removeLast().owner
            }
            open += ends.openers.map { ($0, position) }
            guard earliest < position else { continue }
            while let last = chains.last, last.upperBound >= earliest {
                earliest = min(earliest, chains.removeLast().lowerBound)
            }
            chains.append(earliest...position)
        }
        return chains.map { loose[$0].map(\.sample) }
    }
}
