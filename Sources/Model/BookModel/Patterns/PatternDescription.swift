/// What the catalogue says about a pattern.
package struct PatternDescription: Hashable, Sendable {
    /// A relation from one role to another.
    package struct RoleRelation: Hashable, Sendable {
        /// Strongest first.
        package enum Kind: Comparable, Sendable {
            case descends, holds, uses
        }

        package var source: String
        package var kind: Kind
        package var target: String
        /// The source has several of the target.
        package var isMany = false

        package init(_ source: String, _ kind: Kind, _ target: String) {
            self.source = source
            self.kind = kind
            self.target = target
        }
    }

    package var name: String
    package var title: String
    package var category: String
    package var intent: String
    package var roles: [String]
    /// The names of other patterns.
    package var related: [String]
    /// The relations that its usual form requires.
    package var relations: [RoleRelation] = []
    /// The roles that several types may play in its usual form.
    package var pluralRoles: Set<String> = []
    /// The most specific rule of its usual form, as in "the subject notifies each contract".
    package var keyRule: String?

    package init(
        name: String, title: String, category: String, intent: String, roles: [String],
        related: [String]
    ) {
        self.name = name
        self.title = title
        self.category = category
        self.intent = intent
        self.roles = roles
        self.related = related
    }
}
