/// A diagram as one safe `<svg>` element that is also well-formed XML, cut where a page has to fill
/// in ids.
package struct Drawing: Hashable, Sendable {
    package enum Part: Hashable, Sendable {
        case markup(String)
        /// Stands before each of the drawing's own ids and their uses, so that two drawings never
        /// share one.
        case idPrefix
        /// The whole value of an `href` that leads to this id in the chapter.
        case anchorLink(String)
    }

    package var parts: [Part]

    package init(parts: [Part]) {
        self.parts = parts
    }
}
