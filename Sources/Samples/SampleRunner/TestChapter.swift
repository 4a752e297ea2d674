import BookModel

/// A chapter, as far as testing its samples goes.
package struct TestChapter: Sendable {
    package var file: String
    package var title: String
    package var samples: [CodeSample]
    package var programs: ChapterPrograms
    /// The book's, overridden by the chapter's.
    package var checks: CheckSettings
    let outputs: OutputPairing

    /// `blocks` are the chapter's, which tell what stands in tabs.
    package init(
        file: String, title: String, blocks: [Block], samples: [CodeSample],
        programs: ChapterPrograms,
        checks: CheckSettings
    ) {
        outputs = OutputPairing(samples, programs: programs, blocks: blocks)
        self.file = file
        self.title = title
        self.samples = samples
        self.programs = programs
        self.checks = checks
    }
}
