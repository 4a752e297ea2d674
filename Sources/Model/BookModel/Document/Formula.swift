/// Maths, as the author wrote it.
package struct Formula: Hashable, Codable, Sendable {
    package var tex: String
    /// It is shown on a line of its own.
    package var isDisplay: Bool

    package init(tex: String, isDisplay: Bool) {
        self.tex = tex
        self.isDisplay = isDisplay
    }
}
