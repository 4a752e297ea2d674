import BookModel

package enum Dialect: Equatable, Sendable {
    /// The specification and nothing else: no extensions, directives, front matter, title or
    /// heading ids.
    case commonMark
    case book(rawHTML: BookSettings.RawHTMLPolicy)

    var hasExtensions: Bool { self != .commonMark }
    var escapesHTML: Bool { self == .book(rawHTML: .escape) }
}
