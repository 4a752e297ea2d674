import SequenceAlgorithms

/// The facts of a chapter's samples, to be joined for any selection of them.
package struct ChapterFacts: Sendable {
    private let all: [PassageFacts]
    private var passageOfSample: [Int: Int] = [:]
    /// By sample: the composed programs that end with it, the largest first.
    private var composed: [Int: [Int]] = [:]

    package init(_ all: [PassageFacts]) {
        self.all = all
        for (index, part) in all.enumerated() {
            if part.replaces == nil {
                for sample in part.samples { passageOfSample[sample] = index }
            } else if let last = part.samples.last {
                composed[last, default: []].append(index)
            }
        }
        composed = composed.mapValues {
            $0.sorted { all[$0].samples.count > all[$1].samples.count }
        }
    }

    /// Identifies the facts of these samples. Where they include all of a composed program, that
    /// takes the place of its samples and of its earlier steps.
    package func parts(of samples: [Int]) -> [Int] {
        var (left, parts) = (Set(samples), [Int]())
        for sample in samples.reversed() where left.contains(sample) {
            if let program = composed[sample]?.first(where: { left.isSuperset(of: all[$0].samples) }
            ) {
                left.subtract(all[program].samples + (all[program].replaces ?? []))
                parts.append(program)
            } else if let passage = passageOfSample[sample] {
                parts.append(passage)
            }
        }
        return parts.reversed().distinct()
    }

    package func facts(of samples: [Int]) -> Facts {
        Facts(joining: parts(of: samples).map { all[$0].facts })
    }
}
