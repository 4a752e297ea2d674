import BookModel

/// Types that are a collection themselves, such as Go's `type Strip []Load` or a Python subclass of
/// `list`.
extension DraftFacts {
    private static let field = "elements"

    /// Gives each such type an implied field that holds its elements, so that it looks like a type
    /// that has a collection.
    mutating func declareElementsOfCollections() {
        let dialect = dialect
        for (index, type) in declarations.enumerated() {
            let isNamedCollection = type.aliased?.isMany == true && !type.members.isEmpty
            guard isNamedCollection || type.goesThroughItself else { continue }
            let ownNames = Set(type.members.map(\.name))
            for place in type.members.indices {
                declarations[index].members[place].redirectElements(to: Self.field) {
                    !ownNames.contains($0) && dialect.method($0, .adds)
                }
            }
            var elements = Member(implied: Self.field, kind: .storedProperty, at: type.span)
            elements.type = type.aliased
            declarations[index].members.append(elements)
            if isNamedCollection {
                (declarations[index].kind, declarations[index].aliased) = (.class, nil)
            }
        }
    }
}

extension Declaration {
    /// Whether it inherits from a standard collection, and its methods use its elements.
    fileprivate var goesThroughItself: Bool {
        supertypes.contains { ["list", "dict", "set", "Array", "ArrayList"].contains($0.value) }
            && members.contains { $0.actions.contains(where: \.path.startsAtOwnElement) }
    }
}

extension Member {
    fileprivate mutating func redirectElements(to field: String, adds: (String) -> Bool) {
        redirect(.`self`, to: field, where: adds)
        rewritePaths { path in
            path.startsAtOwnElement
                ? ValuePath(.`self`, steps: [.member(field)] + path.steps) : path
        }
    }
}

extension ValuePath {
    fileprivate var startsAtOwnElement: Bool { root == .`self` && steps.first == .element }
}
