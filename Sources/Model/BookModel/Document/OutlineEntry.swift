/// A line of an author's list of chapters, before the files that it names have been looked for.
package struct OutlineEntry: Hashable, Codable, Sendable {
    package enum Kind: Hashable, Codable, Sendable {
        case chapter(destination: String)
        /// `[Later]()`, which has no page yet.
        case draft
        /// A title over the entries that follow it.
        case part
        case separator
    }

    package var kind: Kind
    package var label: String
    package var isNumbered: Bool
    package var span: SourceSpan
    package var children: [OutlineEntry]

    package init(
        kind: Kind, label: String = "", isNumbered: Bool = false, span: SourceSpan,
        children: [OutlineEntry] = []
    ) {
        self.kind = kind
        self.label = label
        self.isNumbered = isNumbered
        self.span = span
        self.children = children
    }
}
