import Host

package struct BuildOptions: Sendable {
    /// Called from any thread, with what is being done and how far it has got.
    package typealias Progress = @Sendable (_ activity: String, _ done: Int, _ total: Int) -> Void

    package var includesDrafts = false
    package var usesCache = true
    /// Replaces the one in `book.yml`.
    package var baseURL: String?
    package var memory: BuildMemory?
    package var workers = Workers()
    package var progress: Progress = { _, _, _ in }

    package init() {}
}
