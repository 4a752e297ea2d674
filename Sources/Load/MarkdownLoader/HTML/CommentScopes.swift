import BookModel

/// Tracks which code blocks each `AttributeComment` applies to, as a chapter is read in order.
struct CommentScopes {
    private struct Section {
        var level: Int
        /// How many containers are open around its heading.
        var depth: Int
        var comments: [MappedText]
        var hasCode = false
    }

    private(set) var findings: [Diagnostic] = []
    /// The comments since the last block.
    private var pending: [MappedText] = []
    /// Only those that have comments, outermost first.
    private var sections: [Section] = []

    mutating func add(_ comment: MappedText) {
        if !comment.text.isEmpty { pending.append(comment) }
    }

    mutating func apply(to block: inout CodeBlock) {
        block.comments = pending.reversed()
        block.sectionComments = sections.flatMap(\.comments).reversed()
        pending = []
        for index in sections.indices { sections[index].hasCode = true }
    }

    mutating func openSection(level: Int, depth: Int) {
        closeSections { $0.level >= level && $0.depth >= depth }
        if !pending.isEmpty {
            sections.append(Section(level: level, depth: depth, comments: pending))
        }
        pending = []
    }

    /// For any block that is neither code nor a heading.
    mutating func rejectPending() {
        findings += pending.map { .misplacedAttributeComment(at: $0.wholeSpan) }
        pending = []
    }

    /// A section ends with the container that its heading is in. The chapter itself has depth 1.
    mutating func closeContainer(depth: Int) {
        rejectPending()
        closeSections { $0.depth >= depth }
    }

    private mutating func closeSections(where ends: (Section) -> Bool) {
        while let section = sections.last, ends(section) {
            sections.removeLast()
            // To waive a claim asks for nothing, so it is no mistake in a section of prose.
            for comment in section.comments where !section.hasCode && comment.text != "pattern=none"
            {
                findings.append(
                    .unusedSectionComment(comment, because: "its section has no sample"))
            }
        }
    }
}
