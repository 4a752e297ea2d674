/// A published edition of the book.
package struct BookVersion: Hashable, Encodable, Sendable {
    package var name: String
    /// Of its home page's folder: a web URL, or a path from this site's root. It is empty or ends
    /// in a slash.
    package var url: String

    package init(name: String, url: String) {
        self.name = name
        self.url = url
    }
}
