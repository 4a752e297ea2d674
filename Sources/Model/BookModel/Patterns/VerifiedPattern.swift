/// A claim that held, as a page shows it.
package struct VerifiedPattern: Hashable, Codable, Sendable {
    package struct Role: Hashable, Codable, Sendable {
        package var name: String
        package var types: [String]

        package init(name: String, types: [String]) {
            self.name = name
            self.types = types
        }
    }

    package var name: String
    package var title: String
    package var roles: [Role]
    /// The samples that make it up, in order. It is shown beside the last.
    package var samples: [Int]

    package init(name: String, title: String, roles: [Role], samples: [Int]) {
        self.name = name
        self.title = title
        self.roles = roles
        self.samples = samples
    }
}
