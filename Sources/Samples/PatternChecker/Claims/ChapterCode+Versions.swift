import BookModel

extension ChapterCode {
    /// Each version is checked as a whole, so a chapter with very many would be slow.
    private static let mostRedeclarations = 12

    /// The samples as they stood before each one that declares a type or a function again, latest
    /// first.
    ///
    /// Each version is given twice: with the later samples that only add to it, and without them.
    func earlierVersions(of samples: [Int]) -> [[Int]] {
        var firstPlaces: [String: SourceSpan] = [:]
        var redeclaring: [Int] = []
        for sample in samples {
            let names = facts(of: [sample]).declarations.flatMap(\.declaredNames)
            if names.contains(where: { firstPlaces[$0.value] ?? $0.span != $0.span }) {
                redeclaring.append(sample)
            }
            firstPlaces.merge(names.map { ($0.value, $0.span) }) { first, _ in first }
        }
        return redeclaring.prefix(Self.mostRedeclarations).reversed().flatMap { point in
            [
                samples.filter { $0 < point || !redeclaring.contains($0) },
                samples.filter { $0 < point },
            ]
        }
    }
}

extension Declaration {
    fileprivate var declaredNames: [Located<String>] {
        switch kind {
        case .extension: []
        case .topLevel:
            members.filter { $0.kind != .statements }.map { Located($0.name, at: $0.span) }
        default: [Located(name, at: span)]
        }
    }
}
