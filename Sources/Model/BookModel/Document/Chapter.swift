/// What a `ChapterFormat` has loaded.
package struct Chapter: Equatable, Sendable {
    /// Relative to the book's folder.
    package var file: String
    /// For a chapter of source files, the path that names it: a folder, or a file without its
    /// extension.
    package var sourceName: String?
    package var frontMatter = FrontMatter()
    /// The opening heading that gives the title, which is then not among `blocks`.
    package var titleHeading: Heading?
    package var blocks: [Block] = []
    /// In the order of their first mention, and then those that nothing mentions.
    package var footnotes: [[Block]] = []
    /// In the order of the source, with those in footnotes.
    package var codeBlocks: [CodeBlock] = []
    /// Every id that the page will have, in order.
    package var anchors: [Anchor] = []
    /// Every link and image in order, with those in raw HTML.
    package var references: [Located<Reference>] = []
    package var formulas: [Located<Formula>] = []
    package var inclusions: [Inclusion] = []
    /// DocC's `## Topics`: a part for each group, followed by its chapters.
    package var topics: [OutlineEntry] = []

    package init(file: String) {
        self.file = file
    }

    /// The title that the chapter gives itself.
    package var title: String? {
        frontMatter.title ?? titleHeading?.content.plainText
    }
}

package struct Anchor: Hashable, Codable, Sendable {
    package var id: String
    /// The heading's plain text; an anchor in raw HTML has none.
    package var heading: String?

    package init(id: String, heading: String? = nil) {
        self.id = id
        self.heading = heading
    }
}

/// Lines of another file that a chapter includes.
package struct Inclusion: Hashable, Codable, Sendable {
    /// Relative to the book's folder.
    package var file: String
    package var lines: ClosedRange<Int>
    package var directive: SourceSpan

    package init(file: String, lines: ClosedRange<Int>, directive: SourceSpan) {
        self.file = file
        self.lines = lines
        self.directive = directive
    }
}
