package struct FrontMatter: Equatable, Sendable {
    package var title: String?
    package var description: String?
    /// In RFC 3339 form, with its offset: `2015-09-26T00:00:00Z`.
    package var date: String?
    package var authors: [String] = []
    package var tags: [String] = []
    /// Other names for what the chapter is about, for the search and the subject index.
    package var keywords: [String] = []
    package var publication = Publication()
    /// From `order`, `weight` or `sidebar_position`.
    package var order: Double?
    package var pattern: Located<String>?
    /// The role assignment for `pattern`, written as in the fence attribute.
    package var roles: Located<String>?
    package var checks = CheckSettings()
    /// Every key whose value is a scalar, known or not, for a book's own templates.
    package var fields: [String: String] = [:]
    /// Every key whose value is a list, with the scalars in it.
    package var lists: [String: [String]] = [:]
    /// `language:`, if it is the tag of a human language.
    package var language: String?
    /// Where each key that has a value is written.
    package var places: [String: SourceSpan] = [:]

    package init() {}

    package var isDraft: Bool { publication.isDraft }
}
