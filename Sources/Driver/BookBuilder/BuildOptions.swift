import BookModel
import Host

/// What the command line says about how a book is checked.
package struct BuildOptions: Sendable {
    /// Called from any thread, with what is being done and how far it has got.
    package typealias Progress = @Sendable (_ activity: String, _ done: Int, _ total: Int) -> Void

    /// Which outside programs are run, such as Graphviz and Pygments.
    package enum ToolUse: Sendable {
        case all
        /// Only where the answer can be a finding about the author's text.
        case forFindings
        case none
    }

    package var includesDrafts = false
    package var usesCache = true
    /// If false, the cache is only read.
    package var writesCache = true
    package var tools = ToolUse.all
    /// If set, only the rules that match one of these are reported.
    package var onlyRules: [Rule]?
    /// Replaces the one in `book.yml`.
    package var baseURL: String?
    package var workers = Workers()
    package var progress: Progress = { _, _, _ in }
    /// Asked before each chapter. Once it is true, the check of the book ends with an error.
    package var isCancelled: @Sendable () -> Bool = { false }

    package init() {}
}
