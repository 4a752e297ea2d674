import BookModel

/// What a chapter's HTML is written for.
package struct ContentOptions: Sendable {
    package enum Medium: Sendable {
        /// Exactly what the CommonMark and GFM specifications show.
        case commonMark
        case browser
        /// XHTML with EPUB's footnotes, and nothing that has to be opened, revealed or switched.
        /// The author's raw HTML passes through as it is, so it alone may not be well-formed.
        case epub
        /// For a browser to print: nothing is hidden, and nothing scrolls.
        case paper

        /// Whether a line of code that is too long wraps, since it cannot scroll.
        var wrapsCode: Bool { self == .epub || self == .paper }
    }

    package var medium: Medium
    /// Stands before every id and every link to one, so that chapters can share a document.
    package var idPrefix: String
    /// Whether a verified pattern's name links to the catalogue.
    package var linksToCatalogue: Bool
    /// Whether smells and class diagrams link to the page that explains them.
    package var linksToKey = false
    /// Gives a link's or an image's percent-encoded URL in place of the relative one; nil leaves
    /// only its text. The dark variant of an image is asked for separately.
    package var href: (@Sendable (LinkTarget) -> String?)?

    package init(
        medium: Medium, idPrefix: String = "", linksToCatalogue: Bool = false,
        href: (@Sendable (LinkTarget) -> String?)? = nil
    ) {
        self.medium = medium
        self.idPrefix = idPrefix
        self.linksToCatalogue = linksToCatalogue
        self.href = href
    }
}
