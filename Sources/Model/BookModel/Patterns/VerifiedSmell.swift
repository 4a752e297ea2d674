/// A smell that an author named with `smell=`, and the lines in which the check found it.
package struct VerifiedSmell: Hashable, Codable, Sendable {
    package var name: String
    /// The samples of the program that was searched.
    package var samples: [Int]
    /// Empty if the program does not have the smell.
    package var lines: [SourceLine]

    package init(name: String, samples: [Int], lines: [SourceLine]) {
        self.name = name
        self.samples = samples
        self.lines = lines
    }
}

extension [VerifiedSmell] {
    package func isSearched(for name: String, in sample: Int) -> Bool {
        contains { $0.name == name && $0.samples.contains(sample) }
    }

    /// The smells that a page names. One that was searched for is named only if a listing shows one
    /// of its lines. `listings` has the code that the page shows for each sample.
    package func names(shownIn listings: [CodeSample], of samples: [CodeSample]) -> [String] {
        samples.indices.flatMap { index in
            samples[index].attributes.smellNames.filter { name in
                !isSearched(for: name, in: index)
                    || contains { smell in
                        smell.name == name
                            && smell.samples.contains {
                                listings[$0].shows(anyOf: Set(smell.lines))
                            }
                    }
            }
        }
    }
}
