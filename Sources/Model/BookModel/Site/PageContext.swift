/// All that a page knows about the rest of its book.
package struct PageContext: Equatable, Sendable {
    /// The page's path in the site, not yet percent-encoded.
    package var url: String
    package var title: String
    package var number: String?
    /// The title of the part that the page is in.
    package var part: String?
    package var previous: ContentsEntry?
    package var next: ContentsEntry?
    /// The contents of a small book. In a large one, only the entries around this page, or the site
    /// would be quadratic.
    package var neighbourhood: [ContentsEntry]
    package var editURL: String?
    /// A reference that is not here leads out of the book, and is written as it is.
    package var targets: [Reference: LinkTarget]
    /// For a chapter, one for each of the book's languages: nil where that language has no such
    /// page.
    package var alternates: [PageAlternate?] = []

    package init(
        url: String, title: String, number: String? = nil, part: String? = nil,
        previous: ContentsEntry? = nil,
        next: ContentsEntry? = nil, neighbourhood: [ContentsEntry] = [], editURL: String? = nil,
        targets: [Reference: LinkTarget] = [:]
    ) {
        self.url = url
        self.title = title
        self.number = number
        self.part = part
        self.previous = previous
        self.next = next
        self.neighbourhood = neighbourhood
        self.editURL = editURL
        self.targets = targets
    }
}
