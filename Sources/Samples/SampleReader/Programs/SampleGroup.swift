import BookModel
import ByteText

/// Samples of one language that belong together, by their `group=` or because they continue one
/// another.
struct SampleGroup {
    /// With the ignored ones, which add no code but still say what is asked of the group.
    private(set) var members: [Int]
    private let samples: [CodeSample]

    /// In the order of their first members. `runs` are the samples that continue one another.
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

    /// The deepest that any of `speakers` asks for.
    func askedDepth(among speakers: [Int]) -> CheckDepth? {
        CheckDepth.allCases.last { depth in
            speakers.contains { samples[$0].attributes.depth == depth }
        }
    }

    /// A sketch with placeholders is not meant to compile.
    func unaskedDepth(of code: [Int], default depth: CheckDepth?) -> CheckDepth {
        guard let depth, depth != .syntax else { return .syntax }
        return code.contains { samples[$0].code.text.hasBytes("<#") } ? .syntax : depth
    }

    /// A default never runs a sample that fails: one that does not parse meets it by not compiling.
    func depth(ofFailing passage: [Int], default depth: CheckDepth?) -> CheckDepth {
        if let asked = askedDepth(among: passage) ?? askedDepth(among: members) { return asked }
        let code = passage + shown.filter { !samples[$0].attributes.fails }
        return unaskedDepth(of: code, default: depth) == .syntax ? .syntax : .compile
    }
}

extension SampleAttributes {
    /// The attributes that ask for a check, as they are written.
    var requests: [String] {
        var words: [String] = []
        if pattern != nil { words.append("pattern") }
        if !smells.isEmpty { words.append("smell") }
        if drawsDiagram { words.append("diagram") }
        if fails { words.append("fails") }
        if let depth { words.append(depth.rawValue) }
        return words
    }
}
