/// Facts with their names looked up: each type once, with its extensions, and what its members do
/// to whom.
package struct TypeGraph: Sendable {
    /// In the order of their first declaration, with the top-level code and the outside types that
    /// are extended.
    package let types: [ResolvedType]
    package let dialect: CodeDialect
    private let indices: [String: Int]

    package init(types: [ResolvedType], dialect: CodeDialect = CodeDialect()) {
        self.types = types
        self.dialect = dialect
        indices = Dictionary(zip(types.map(\.name), types.indices)) { first, _ in first }
    }

    /// Nil for a type that the code only refers to.
    package subscript(name: String) -> ResolvedType? {
        indices[name].map { types[$0] }
    }
}

/// One type of a graph, put together from all that declares or extends it.
package struct ResolvedType: Sendable {
    /// With the members and supertypes of its extensions. Its kind is `.extension` if those are all
    /// that is shown.
    package let declaration: Declaration
    /// Its supertypes and theirs, nearest first.
    package let ancestors: [String]
    /// The protocols that it adopts in an extension.
    package let laterSupertypes: [String]
    package let members: [ResolvedMember]
    private let memberIndices: [String: Int]

    package init(
        declaration: Declaration, ancestors: [String], laterSupertypes: [String],
        members: [ResolvedMember]
    ) {
        self.declaration = declaration
        self.ancestors = ancestors
        self.laterSupertypes = laterSupertypes
        self.members = members
        memberIndices = Dictionary(zip(members.map(\.written.name), members.indices)) { first, _ in
            first
        }
    }

    package var name: String { declaration.name }
    package var kind: Declaration.Kind { declaration.kind }

    /// The first of that name.
    package func member(named name: String) -> ResolvedMember? {
        memberIndices[name].map { members[$0] }
    }
}
