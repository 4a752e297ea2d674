/// What one pass over a chapter reads.
struct ReadingMode {
    enum Level {
        case commonMark
        /// With GitHub's, mdBook's and Jekyll's syntax. The ids that headings get at this level
        /// never change.
        case plain
        /// Also containers, the other tools' directives, and prose that is not quite Markdown.
        case full
    }

    var level: Level
    var escapesHTML = false
    /// Markdown may stand inside any element, and indentation makes no code.
    var isMDX = false
    var options = ProseOptions()

    var hasExtensions: Bool { level != .commonMark }
    var isFull: Bool { level == .full }
    var plain: ReadingMode { ReadingMode(level: .plain, escapesHTML: escapesHTML) }
}
