/// Where an old page, or one section of it, is now.
package struct PageMove: Encodable, Sendable {
    /// The section's old id.
    package var fragment: String?
    package var target: LinkTarget?
    /// As the author wrote it, for a move out of the book.
    package var url: String

    package init(fragment: String? = nil, target: LinkTarget?, url: String) {
        self.fragment = fragment
        self.target = target
        self.url = url
    }
}
