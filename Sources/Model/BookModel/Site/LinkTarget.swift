/// Where a reference leads. URLs are paths in the site, not yet percent-encoded.
package enum LinkTarget: Hashable, Encodable, Sendable {
    /// `title` is the heading's if there is an anchor, and otherwise the page's.
    case page(url: String, anchor: String?, title: String)
    /// `suffix` is the query and the fragment as written.
    case file(url: String, suffix: String)
    /// Found by DocC's naming, which may give it a variant for dark mode and each a pixel density.
    case image(url: String, darkURL: String?, scale: Int, darkScale: Int)
    /// Already reported. The label is shown without a link, and an image is replaced by its
    /// alternative text.
    case missing
}
