/// How one chapter's Markdown is read.
struct ReadingMode {
    /// False for strict CommonMark.
    var hasExtensions = true
    var escapesHTML = false
    /// Markdown may stand inside any element, and indentation makes no code.
    var isMDX = false
    var options = ProseOptions()
}
