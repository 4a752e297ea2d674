import BookModel
import SwiftScanner

/// Finds the samples that leave brackets open and the later ones that close them, in one pass.
enum Continuations {
    /// The brackets of a sample that it does not pair itself.
    struct LooseEnds {
        var input: ParserInput
        var closers: [Lexeme]
        var openers: [Lexeme]

        init?(_ input: ParserInput) {
            let scan = Scan(input.bytes)
            let brackets = Brackets(scan.code)
            guard !brackets.isSelfContained, ForeignText(scan) == nil else { return nil }
            self.input = input
            closers = brackets.unopened.map { scan.code[$0] }
            openers = brackets.unclosed.map { scan.code[$0] }
        }
    }

    /// See `FrontEnd.continuations`. A group is one program whatever stands between its samples, so
    /// each is searched before the whole chapter is.
    static func runs(among candidates: [Int], of samples: [CodeSample]) -> [[Int]] {
        let unbalanced = candidates.filter {
            !Brackets.areBalanced(in: Array(samples[$0].code.text.utf8))
        }
        guard unbalanced.count > 1 else { return [] }
        let loose = unbalanced.compactMap { index -> LooseEnds? in
            let (input, parse) = ParserInput.parsing(samples[index], at: index)
            return parse?.isClean == true ? nil : LooseEnds(input)
        }
        let judge = ChainJudge(candidates, of: samples, loose: loose)
        let groups = Dictionary(grouping: loose, by: \.input.sample.attributes.group).filter {
            $0.key != nil
        }.values
        var (runs, taken) = ([[Int]](), Set<Int>())
        for lane in groups.sorted(by: { $0[0].input.index < $1[0].input.index }) + [loose] {
            for chain in chains(among: lane.filter { !taken.contains($0.input.index) }) {
                for run in judge.runs(in: chain) {
                    runs.append(run.filter { taken.insert($0).inserted })
                }
            }
        }
        return runs
    }

    /// Each chain has two samples or more, in order.
    static func chains(among samples: [LooseEnds]) -> [[LooseEnds]] {
        var open: [(bracket: Lexeme, owner: Int)] = []
        var openBraces = 0
        var chains: [ClosedRange<Int>] = []
        for (position, sample) in samples.enumerated() {
            var earliest = position
            for closer in sample.closers {
                // As within a sample, a brace closes whatever else was forgotten inside it.
                while closer.isBrace, openBraces > 0, open.last?.bracket.isBrace == false {
                    open.removeLast()
                }
                guard let last = open.last, last.bracket.partner == closer.text else { continue }
                earliest = open.removeLast().owner
                if closer.isBrace { openBraces -= 1 }
            }
            open += sample.openers.map { ($0, position) }
            openBraces += sample.openers.count(where: \.isBrace)
            guard earliest < position else { continue }
            while let last = chains.last, last.upperBound >= earliest {
                earliest = min(earliest, chains.removeLast().lowerBound)
            }
            chains.append(earliest...position)
        }
        return chains.map { Array(samples[$0]) }
    }
}
