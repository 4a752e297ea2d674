/// A reason to keep a chapter out of the site. The raw values are the keys under `keep-back:`.
package enum KeepBackReason: String, CaseIterable, Codable, Sendable {
    /// Hugo's `headless: true` or `build.render: never`.
    case headless
    /// It lies beside or below an `index.md`, which makes it one of that page's files in Hugo.
    case bundled
    /// `draft: true`.
    case draft
    /// `published: false`.
    case unpublished
    case future, expired
}

/// What front matter says about whether its chapter is published.
package struct Publication: Equatable, Codable, Sendable {
    /// Hugo's `cascade`: defaults for the chapters in a folder and below it.
    package struct Cascade: Equatable, Codable, Sendable {
        /// The chapters that it is for, as patterns from the content folder.
        package var patterns: [String]
        package var defaults: Publication

        package init(patterns: [String], defaults: Publication) {
            (self.patterns, self.defaults) = (patterns, defaults)
        }
    }

    /// For each reason that the front matter mentions, whether it applies. A false one overrides a
    /// default.
    package var holds: [KeepBackReason: Bool] = [:]
    /// In RFC 3339 form, but without an offset if none was written.
    package var start: String?
    package var expiry: String?
    package var cascades: [Cascade] = []
    /// A `draft` that is neither true nor false. It is reported though the chapter is kept back.
    package var fault: Diagnostic?

    package init() {}

    /// Whether the front matter alone keeps the chapter back.
    package var isDraft: Bool { holds.values.contains(true) }
}
