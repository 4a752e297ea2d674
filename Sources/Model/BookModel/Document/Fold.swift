/// A collapsible section, which a page shows as `<details>`.
package struct Fold: Equatable, Sendable {
    /// Unique in its chapter. A link to it opens the fold.
    package var id: String
    /// Set if it is an aside too, and the kind's name is then the default title.
    package var kind: AsideKind?
    package var title: [Inline]
    package var isOpen: Bool
    package var blocks: [Block]

    package init(
        id: String, kind: AsideKind? = nil, title: [Inline], isOpen: Bool = false, blocks: [Block]
    ) {
        self.id = id
        self.kind = kind
        self.title = title
        self.isOpen = isOpen
        self.blocks = blocks
    }
}
