/// The author's own HTML, cut at the attribute values that a renderer may have to change.
package struct RawHTML: Equatable, Sendable {
    package enum Part: Equatable, Sendable {
        case markup(String)
        /// The decoded value of an `href` or a `src`. Its quotes are in the markup around it.
        case url(Reference)
        /// The decoded value of an `id`, or of an anchor's `name`.
        case anchor(String)
    }

    package var parts: [Part]
    /// What a reader sees of it, for search.
    package var plainText: String

    package init(parts: [Part], plainText: String = "") {
        self.parts = parts
        self.plainText = plainText
    }
}
