/// Which of a chapter's samples belong together. It is decided once, and every stage of every
/// command takes it.
package struct ChapterPrograms: Equatable, Sendable {
    /// What is parsed as one, in order: a sample, or the samples that continue one another. A
    /// sample is in one passage if a front end can read it, and otherwise in none.
    package var passages: [[Int]] = []
    /// The programs that the fences define, in the order of their first samples.
    package var programs: [Program] = []
    /// For each checked language, one program of all the samples that are not counter-examples. A
    /// claim in the chapter's front matter is checked on these.
    package var wholes: [Program] = []

    package init() {}

    /// The samples that are checked, and not only highlighted.
    package var checkedSamples: Set<Int> {
        Set(programs.lazy.filter(\.isChecked).flatMap(\.samples))
    }
}
