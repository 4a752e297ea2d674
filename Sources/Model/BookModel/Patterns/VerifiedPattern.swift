import SequenceAlgorithms

/// A claim that held, as a page shows it.
package struct VerifiedPattern: Hashable, Codable, Sendable {
    package struct Role: Hashable, Codable, Sendable {
        package var name: String
        package var types: [String]
        /// The lines that have the names of its types. They get the role's label.
        package var declarations: [SourceLine] = []
        /// The lines that meet the pattern's rules about this role.
        package var evidence: [SourceLine] = []

        package init(name: String, types: [String]) {
            self.name = name
            self.types = types
        }
    }

    package var name: String
    package var title: String
    package var roles: [Role]
    /// The samples that the claim is about, in order.
    package var samples: [Int]
    /// Those of the samples that show a line of a role.
    package var listings: [Int]
    /// The sample after which the page lists the roles.
    package var shownAfter: Int?

    package init(name: String, title: String, roles: [Role], samples: [Int]) {
        self.name = name
        self.title = title
        self.roles = roles
        self.samples = samples
        listings = samples
        shownAfter = samples.last
    }

    /// The declarations and the evidence of all roles.
    package var lines: Set<SourceLine> { Set(roles.flatMap { $0.declarations + $0.evidence }) }
}

/// Gives each role of a chapter one colour, which its labels and its class diagrams share.
package struct RoleColours: Sendable {
    /// As many as marks.css has.
    private static let count = 6

    private let roles: [String]

    package init(for patterns: [VerifiedPattern]) {
        roles = patterns.flatMap(\.roles).map(\.name).distinct()
    }

    package func className(of role: String) -> String {
        "pb-role-\((roles.firstIndex(of: role) ?? 0) % Self.count + 1)"
    }
}
