/// Which of a chapter's samples belong together. It is decided once, and every stage of every
/// command takes it.
package struct ChapterPrograms: Equatable, Sendable {
    /// What is parsed as one, in order: a sample, or the samples that continue one another. A
    /// sample is in one passage if a front end can read it, and otherwise in none.
    package var passages: [[Int]] = []
    /// What the fences make, in the order of their first samples.
    package var programs: [Program] = []
    /// For each checked language, all of the code that is meant to be right and good. They carry
    /// the chapter's claim.
    package var wholes: [Program] = []

    package init() {}

    /// The samples that are judged, and not only coloured.
    package var checkedSamples: Set<Int> {
        Set(programs.lazy.filter(\.isChecked).flatMap(\.samples))
    }
}
