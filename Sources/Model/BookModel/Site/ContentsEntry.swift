/// A line of the book's contents.
package struct ContentsEntry: Hashable, Sendable {
    package enum Kind: String, Sendable {
        case chapter
        /// A title with no page: a chapter yet to be written, or a folder without a README.
        case label
        /// A title over the entries that follow it. It has no children.
        case part
        case separator
    }

    package var kind: Kind
    package var title: String
    /// The page's path in the site, not yet percent-encoded.
    package var url: String?
    /// Where a label leads out of the book.
    package var externalURL: String?
    /// Such as `2.3`.
    package var number: String?
    package var children: [ContentsEntry]

    package init(
        kind: Kind, title: String = "", url: String? = nil, number: String? = nil,
        children: [ContentsEntry] = []
    ) {
        self.kind = kind
        self.title = title
        self.url = url
        self.number = number
        self.children = children
    }
}
