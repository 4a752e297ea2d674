/// A smell that an author named with `smell=`, and the lines in which the check found it.
package struct VerifiedSmell: Hashable, Codable, Sendable {
    package var name: String
    /// The samples of the program that was searched.
    package var samples: [Int]
    /// Empty if the program does not have the smell.
    package var lines: [SourceLine]
    /// Whether a listing shows one of the lines.
    package var isShown: Bool

    package init(name: String, samples: [Int], lines: [SourceLine], isShown: Bool) {
        self.name = name
        self.samples = samples
        self.lines = lines
        self.isShown = isShown
    }
}

extension [VerifiedSmell] {
    package func isSearched(for name: String, in sample: Int) -> Bool {
        contains { $0.name == name && $0.samples.contains(sample) }
    }

    /// The smells that a page names. One that could not be searched for is named where the author
    /// wrote it.
    package func names(shownIn samples: [CodeSample]) -> [String] {
        filter(\.isShown).map(\.name)
            + samples.indices.flatMap { index in
                samples[index].attributes.smellNames.filter { !isSearched(for: $0, in: index) }
            }
    }
}
