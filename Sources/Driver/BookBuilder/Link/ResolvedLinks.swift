import BookModel

/// Where the links and images of one page lead.
struct ResolvedLinks: Sendable {
    /// A reference that leads out of the book has no target.
    var targets: [Reference: LinkTarget] = [:]
    var findings: [Diagnostic] = []
    /// The files that they lead to, each with the first link to it.
    var copies: [CopiedFile: SourceSpan] = [:]
    /// The chapters in which a fragment was looked for.
    var anchoredChapters: Set<Int> = []
}
