import BookModel

/// Samples of one language that belong together, by their `group=` or because they continue one
/// another.
struct SampleGroup {
    /// With the ignored ones, which add no code but still say what is asked of the group.
    private(set) var members: [Int]
    private let samples: [CodeSample]

    /// In the order of their first members. `runs` are the samples that continue one another, or
    /// that a section joins.
    static func all(in samples: [CodeSample], joining runs: [[Int]]) -> [SampleGroup] {
        // By sample: an earlier one of its group, or itself.
        var links = Array(samples.indices)
        func first(of sample: Int) -> Int {
            var sample = sample
            while links[sample] != sample {
                (links[sample], sample) = (links[links[sample]], links[sample])
            }
            return sample
        }
        let named = Dictionary(
            grouping: samples.indices.filter { samples[$0].attributes.group != nil }
        ) { index in
            [samples[index].languageName, samples[index].attributes.group]
        }
        for together in named.values + runs {
            for (one, other) in zip(together, together.dropFirst()) {
                let (left, right) = (first(of: one), first(of: other))
                links[max(left, right)] = min(left, right)
            }
        }
        var members = [[Int]](repeating: [], count: samples.count)
        for index in samples.indices { members[first(of: index)].append(index) }
        return members.filter { !$0.isEmpty }.map { SampleGroup(members: $0, samples: samples) }
    }

    var first: CodeSample { samples[members[0]] }

    /// The members that are code.
    var shown: [Int] { members.filter { !samples[$0].attributes.isIgnored } }

    /// Whether a fence asks for more than colours, so that the group is read whatever the settings
    /// say.
    var asksForCheck: Bool { members.contains { !samples[$0].attributes.requests.isEmpty } }

    /// The deepest that any of `requesters` asks for.
    func askedDepth(among requesters: [Int]) -> CheckDepth? {
        CheckDepth.allCases.last { depth in
            requesters.contains { samples[$0].attributes.depth == depth }
        }
    }

}

extension SampleAttributes {
    /// The attributes that ask for a check, as they are written.
    var requests: [String] {
        var words: [String] = []
        if pattern != nil { words.append("pattern") }
        if !smells.isEmpty { words.append("smell") }
        if drawsDiagram { words.append("diagram") }
        if after != nil { words.append("after") }
        if let source, source.value != "none" { words.append("source") }
        if fails { words.append("fails") }
        if let depth { words.append(depth.rawValue) }
        return words
    }
}
