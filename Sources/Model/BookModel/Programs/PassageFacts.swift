/// What one parse declared: that of a sample, or of the samples that continue one another.
package struct PassageFacts: Equatable, Sendable {
    /// Indices into the chapter's samples.
    package var samples: [Int]
    package var facts: Facts
    /// Set for the facts of a `ComposedSource`. It has the samples of the earlier steps, whose code
    /// is in these facts as far as it still applies.
    package var replaces: [Int]?

    package init(samples: [Int], facts: Facts, replaces: [Int]? = nil) {
        self.samples = samples
        self.facts = facts
        self.replaces = replaces
    }
}
