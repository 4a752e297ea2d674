/// The destination of a link or an image in a chapter.
package struct Reference: Hashable, Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case link
        /// Anything that the page shows in place, so also a video or a script.
        case image
    }

    package var kind: Kind
    package var destination: String

    package init(_ kind: Kind, _ destination: String) {
        self.kind = kind
        self.destination = destination
    }
}
