import BookModel

/// What the checks learnt about a chapter's samples, arranged so that writing one sample searches
/// none of the others.
struct SampleAnnotations {
    private struct Place: Hashable {
        var sample: Int
        var offset: Int
    }

    private let declarationsByName: [String: [DeclaredType]]
    private let anchorsByPlace: [Place: String]
    private let patternsByLastSample: [Int?: [VerifiedPattern]]

    init(_ content: ChapterContent) {
        declarationsByName = Dictionary(grouping: content.declaredTypes, by: \.name)
        anchorsByPlace = Dictionary(
            content.declaredTypes.lazy.map {
                (Place(sample: $0.sample, offset: $0.offset), $0.anchor)
            },
            uniquingKeysWith: { first, _ in first })
        patternsByLastSample = Dictionary(grouping: content.patterns, by: \.samples.last)
    }

    func anchor(declaredAt offset: Int, in sample: Int) -> String? {
        anchorsByPlace[Place(sample: sample, offset: offset)]
    }

    func anchor(ofType name: String, in language: String, seenFrom sample: Int) -> String? {
        declarationsByName[name]?.declaration(of: name, in: language, seenFrom: sample)?.anchor
    }

    func patterns(shownAfter sample: Int) -> [VerifiedPattern] {
        patternsByLastSample[sample] ?? []
    }
}
