/// How one chapter's Markdown is read.
struct ReadingMode {
    /// False for strict CommonMark.
    var hasExtensions = true
    var escapesHTML = false
    /// Markdown may stand inside any element, and indentation makes no code.
    var isMDX = false
    /// What each abbreviation of the chapter stands for, by its first byte.
    var abbreviations: [UInt8: [String: String]] = [:]
    var options = ProseOptions()
}
