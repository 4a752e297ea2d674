/// GitHub and Material for MkDocs name, in an image's fragment, the one colour scheme that it is
/// for.
package enum ColourScheme {
    /// The class that hides the image in the other scheme.
    package static func className(ofImageAt url: String) -> String? {
        ["dark", "light"].first {
            url.hasSuffix("#gh-\($0)-mode-only") || url.hasSuffix("#only-\($0)")
        }
        .map { "pb-only-" + $0 }
    }
}
