/// A chapter, with the results of the checks and of outside programs. A page is rendered from it.
package struct ChapterContent: Sendable {
    package var chapter: Chapter
    /// One for each of the chapter's code blocks.
    package var samples: [CodeSample]
    /// One list for each sample.
    package var tokens: [[Token]]
    package var declaredTypes: [DeclaredType]
    package var patterns: [VerifiedPattern]
    /// By sample. A DOT sample's drawing replaces it, and a class diagram follows its sample.
    package var drawings: [Int: Drawing]
    /// By sample: its class diagram with all members, if the one in `drawings` leaves some out.
    package var fullDiagrams: [Int: Drawing] = [:]
    package var smells: [VerifiedSmell] = []
    package var traces: [TraceCalls] = []
    /// One well-formed `<math>` element for each formula that could be read.
    package var mathML: [Formula: String] = [:]
    /// By sample: the change that it makes as a step.
    package var steps: [Int: StepChange] = [:]
    /// By sample: the name and the URL of each file that it includes.
    package var sourceLinks: [Int: [(name: String, url: String)]] = [:]

    package init(
        chapter: Chapter, samples: [CodeSample] = [], tokens: [[Token]] = [],
        declaredTypes: [DeclaredType] = [],
        patterns: [VerifiedPattern] = [], drawings: [Int: Drawing] = [:]
    ) {
        self.chapter = chapter
        self.samples = samples
        self.tokens = tokens
        self.declaredTypes = declaredTypes
        self.patterns = patterns
        self.drawings = drawings
    }
}
